import { z } from "zod";
import { flatten } from "../components.ts";
import { ensure } from "../errors.ts";
import { type Component, type Modal, Part } from "../types.ts";
import { areDistinct, between, parseBody, text } from "./parse.ts";

const LINK_STYLE = 5;
// biome-ignore lint/complexity/useRegexLiterals: the compiler's target predates the v flag
const UNICODE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");

const id = between(0, 2 ** 31 - 1).optional();
const custom_id = text(1, 100);
const flag = z.boolean().optional();
const media = z.object({ url: text(1, 2048).regex(/^(https?|attachment):\/\//) });
const picture = { media, description: text(1, 1024).nullish(), spoiler: flag };
const emoji = z
  .object({ name: z.string() })
  .refine(({ name }) => UNICODE_EMOJI.test(name) || UNICODE_EMOJI.test(`${name}\uFE0F`), "Invalid emoji")
  .nullish();

const button = z
  .strictObject({
    type: z.literal(Part.Button),
    id,
    style: between(1, LINK_STYLE),
    label: text(1, 80).optional(),
    emoji,
    custom_id: custom_id.optional(),
    url: z.url().max(512).optional(),
    disabled: flag,
  })
  .refine((part) => part.label || part.emoji, "A button needs a label or an emoji")
  .refine(
    (part) => (part.style === LINK_STYLE ? part.url && !part.custom_id : part.custom_id && !part.url),
    "A link button has a url and no custom_id; any other has the reverse",
  );

const option = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji,
  default: flag,
});
const input = { id, custom_id, required: flag };
const selection = {
  ...input,
  placeholder: text(0, 150).optional(),
  min_values: between(0, 25).optional(),
  max_values: between(1, 25).optional(),
  disabled: flag,
};
const select = z.strictObject({
  ...selection,
  type: z.literal(Part.Select),
  options: option.array().min(1).max(25),
});
const entitySelect = z.strictObject({
  ...selection,
  type: z.literal([Part.UserSelect, Part.RoleSelect, Part.MentionableSelect, Part.ChannelSelect]),
  channel_types: z.int().array().optional(),
  default_values: z.looseObject({}).array().max(25).optional(),
});

const row = z.strictObject({
  type: z.literal(Part.Row),
  id,
  components: z
    .discriminatedUnion("type", [button, select, entitySelect])
    .array()
    .min(1)
    .max(5)
    .refine(
      (parts) => parts.length === 1 || parts.every((part) => part.type === Part.Button),
      "A select must be alone in its row",
    ),
});
const textDisplay = z.strictObject({ type: z.literal(Part.Text), id, content: text(1, 4000) });
const thumbnail = z.strictObject({ type: z.literal(Part.Thumbnail), id, ...picture });
const blocks = [
  row,
  textDisplay,
  z.strictObject({
    type: z.literal(Part.Section),
    id,
    components: textDisplay.array().min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, thumbnail]),
  }),
  z.strictObject({
    type: z.literal(Part.Gallery),
    id,
    items: z.strictObject(picture).array().min(1).max(10),
  }),
  z.strictObject({ type: z.literal(Part.Separator), id, divider: flag, spacing: between(1, 2).optional() }),
  z.strictObject({
    type: z.literal(Part.File),
    id,
    file: z.object({ url: z.string().startsWith("attachment://") }),
    spoiler: flag,
  }),
] as const;
const container = z.strictObject({
  type: z.literal(Part.Container),
  id,
  accent_color: between(0, 0xffffff).nullish(),
  spoiler: flag,
  components: z.discriminatedUnion("type", blocks).array().min(1),
});

export const messageComponents: z.ZodType<Component[]> = z
  .discriminatedUnion("type", [...blocks, container])
  .array();

const textInput = z.strictObject({
  ...input,
  type: z.literal(Part.TextInput),
  style: between(1, 2),
  min_length: between(0, 4000).optional(),
  max_length: between(1, 4000).optional(),
  value: text(0, 4000).optional(),
  placeholder: text(0, 100).optional(),
});
const upToTen = { min_values: between(0, 10).optional(), max_values: between(1, 10).optional() };
const label = z.strictObject({
  type: z.literal(Part.Label),
  id,
  label: text(1, 45),
  description: text(1, 100).nullish(),
  component: z.discriminatedUnion("type", [
    textInput,
    select,
    entitySelect,
    z.strictObject({
      ...input,
      ...upToTen,
      type: z.literal(Part.FileUpload),
      file_types: z.string().array().optional(),
    }),
    z.strictObject({ ...input, type: z.literal(Part.RadioGroup), options: option.array().min(2).max(10) }),
    z.strictObject({
      ...input,
      ...upToTen,
      type: z.literal(Part.CheckboxGroup),
      options: option.array().min(1).max(10),
    }),
    z.strictObject({ id, custom_id, type: z.literal(Part.Checkbox), default: flag }),
  ]),
});
const modal: z.ZodType<Modal> = z.strictObject({
  custom_id,
  title: text(1, 45),
  components: z.discriminatedUnion("type", [label, textDisplay]).array().min(1).max(5),
});

/** The rules that span components, which messages and modals share. */
export function checkTogether(parts: Component[]): void {
  ensure(areDistinct(parts.map((part) => part.custom_id)), "A custom_id is used twice");
  ensure(areDistinct(parts.map((part) => part.id || undefined)), "A component id is used twice");
  const textLength = parts.reduce((sum, part) => sum + (part.content?.length ?? 0), 0);
  ensure(textLength <= 4000, `Text Displays hold ${textLength} characters in all; the limit is 4000`);
  for (const part of parts) {
    const most =
      part.max_values ?? (part.type === Part.CheckboxGroup ? part.options?.length : undefined) ?? 1;
    ensure((part.min_values ?? 1) <= most, "min_values is above max_values");
    ensure((part.min_length ?? 0) <= (part.max_length ?? 4000), "min_length is above max_length");
    if (!part.options) continue;
    ensure(areDistinct(part.options.map(({ value }) => value)), "An option value is used twice");
    ensure(most <= part.options.length, "max_values is above the number of options");
    ensure(
      part.options.filter((each) => each.default).length <= most,
      "More default options than max_values",
    );
  }
}

export function parseModal(body: unknown): Modal {
  const parsed = parseBody(modal, body);
  const parts = flatten(parsed.components);
  checkTogether(parts);
  for (const part of parts) {
    ensure(!part.disabled, "Nothing in a modal may be disabled");
    ensure(part.min_values !== 0 || part.required === false, "min_values 0 needs required false");
    ensure((part.value?.length ?? 0) <= (part.max_length ?? 4000), "A prefilled value is above max_length");
  }
  return parsed;
}
