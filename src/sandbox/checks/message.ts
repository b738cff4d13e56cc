import { z } from "zod";
import { flatten } from "../components.ts";
import { ensure, Refusal } from "../errors.ts";
import { Flag, type Message, Part } from "../types.ts";
import { checkTogether, messageComponents } from "./components.ts";
import { parseBody, snowflake, text } from "./parse.ts";

const SETTABLE_FLAGS = Flag.SuppressEmbeds | Flag.Ephemeral | Flag.Silent | Flag.V2;

const embed = z.looseObject({
  title: text(0, 256).optional(),
  description: text(0, 4096).optional(),
  author: z.looseObject({ name: text(1, 256) }).optional(),
  footer: z.looseObject({ text: text(1, 2048) }).optional(),
  fields: z
    .looseObject({ name: text(1, 256), value: text(1, 1024) })
    .array()
    .max(25)
    .optional(),
});

function embedLength({ title, description, author, footer, fields = [] }: z.infer<typeof embed>): number {
  return [
    title,
    description,
    author?.name,
    footer?.text,
    ...fields.map(({ name, value }) => name + value),
  ].join("").length;
}

const allowedMentions = z
  .strictObject({
    parse: z.enum(["users", "roles", "everyone"]).array().optional(),
    users: snowflake.array().max(100).optional(),
    roles: snowflake.array().max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== "everyone" && allowed[kind]?.length),
    "A kind in parse may not also have a list of ids",
  );

const messageBody = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: embed
    .array()
    .max(10)
    .refine(
      (embeds) => embeds.reduce((sum, each) => sum + embedLength(each), 0) <= 6000,
      "Embeds hold over 6000 characters",
    )
    .nullish(),
  components: messageComponents.nullish(),
  attachments: z
    .object({ id: z.coerce.string(), filename: z.string().optional(), description: text(0, 1024).nullish() })
    .array()
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, "A bot cannot set these flags")
    .nullish(),
  message_reference: z.looseObject({ message_id: snowflake }).nullish(),
  nonce: z.union([text(0, 25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
  tts: z.boolean().optional(),
});

export type MessageBody = z.infer<typeof messageBody>;

export function parseMessageBody(body: unknown): MessageBody {
  return parseBody(messageBody, body ?? {});
}

/** The rules for a message as it will stand, which an edit can break through the fields it leaves alone. */
export function checkMessage({ flags, content, embeds, components, attachments }: Message): void {
  const parts = flatten(components);
  const hasLegacyContent = content.trim() !== "" || embeds.length > 0;
  if (flags & Flag.V2) {
    ensure(!hasLegacyContent, "content and embeds cannot be used with IS_COMPONENTS_V2");
    ensure(parts.length <= 40, `${parts.length} components; the limit is 40`);
    if (parts.length === 0) throw new Refusal("emptyMessage");
  } else {
    ensure(
      components.every((part) => part.type === Part.Row),
      "These components need the IS_COMPONENTS_V2 flag",
    );
    ensure(components.length <= 5, "More than 5 action rows");
    if (!hasLegacyContent && parts.length + attachments.length === 0) throw new Refusal("emptyMessage");
  }
  ensure(attachments.length <= 10, "More than 10 attachments");
  checkTogether(parts);
}
