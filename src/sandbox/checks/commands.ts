import { z } from "zod";
import { ensure, Refusal } from "../errors.ts";
import { type Choice, type Command, type CommandOption, OptionType } from "../types.ts";
import { areDistinct, between, parseBody, text } from "./parse.ts";

export const SLASH_COMMAND = 1;
const SLASH_NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const CHOOSABLE: number[] = [OptionType.String, OptionType.Integer, OptionType.Number];

const localizations = z.record(z.string(), z.string()).nullish();
const localized = { name_localizations: localizations, description_localizations: localizations };
const choices = z
  .strictObject({
    name: text(1, 100),
    value: z.union([text(0, 100), z.number()]),
    name_localizations: localizations,
  })
  .array()
  .max(25);

const option: z.ZodType<CommandOption> = z.strictObject({
  ...localized,
  type: between(OptionType.Subcommand, OptionType.Attachment),
  name: z.string(),
  description: text(1, 100),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choices.optional(),
  options: z.lazy(() => option.array().max(25)).optional(),
  channel_types: z.int().array().optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: between(0, 6000).optional(),
  max_length: between(1, 6000).optional(),
});

const command = z.object({
  ...localized,
  type: between(SLASH_COMMAND, 3).default(SLASH_COMMAND),
  name: text(1, 32),
  description: text(0, 100).default(""),
  options: option.array().max(25).optional(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  contexts: between(0, 2).array().min(1).nullish(),
  integration_types: between(0, 1).array().min(1).optional(),
  dm_permission: z.boolean().nullish(),
  nsfw: z.boolean().optional(),
});

type Definition = Omit<Command, "id">;

export function isSubcommand({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.Group;
}

function checkNode({ name, options = [] }: Definition): void {
  ensure(SLASH_NAME.test(name) && name === name.toLowerCase(), `"${name}" is not a valid name`);
  ensure(areDistinct(options.map((each) => each.name)), `${name}: an option name is used twice`);
  ensure(
    options.every(isSubcommand) || !options.some(isSubcommand),
    `${name}: subcommands mixed with options`,
  );
  for (const [index, each] of options.entries()) {
    ensure(
      !each.required || index === 0 || options[index - 1]?.required,
      `${name}: required options come first`,
    );
    checkOption(each);
    checkNode(each);
  }
}

function checkOption({ type, name, options = [], choices = [], autocomplete }: CommandOption): void {
  const nestsRightly = options.every((child) =>
    type === OptionType.Group
      ? child.type === OptionType.Subcommand
      : type === OptionType.Subcommand && !isSubcommand(child),
  );
  ensure(nestsRightly, `${name}: options are nested wrongly`);
  ensure(!(autocomplete && choices.length), `${name}: choices and autocomplete exclude each other`);
  ensure(
    CHOOSABLE.includes(type) || !(autocomplete || choices.length),
    `${name}: this type offers no choices`,
  );
  ensure(
    choices.every(({ value }) => (typeof value === "string") === (type === OptionType.String)),
    `${name}: a choice has the wrong type`,
  );
}

function lengthOf({
  name,
  description,
  options = [],
  choices = [],
}: Definition & { choices?: Choice[] }): number {
  const own = [name, description, ...choices.map((choice) => choice.name + choice.value)].join("").length;
  return options.reduce((sum, each) => sum + lengthOf(each), own);
}

export function parseCommands(body: unknown): Definition[] {
  const commands = parseBody(command.array(), body);
  for (const [type, limit] of [
    [SLASH_COMMAND, 100],
    [2, 15],
    [3, 15],
  ] as const) {
    if (commands.filter((each) => each.type === type).length > limit) throw new Refusal("tooManyCommands");
  }
  ensure(areDistinct(commands.map(({ type, name }) => `${type} ${name}`)), "A command name is used twice");
  for (const each of commands.filter(({ type }) => type === SLASH_COMMAND)) {
    ensure(each.description, `${each.name}: a slash command needs a description`);
    ensure(lengthOf(each) <= 8000, `${each.name}: over 8000 characters`);
    checkNode(each);
  }
  return commands;
}

export function parseChoices(body: unknown): Choice[] {
  return parseBody(z.strictObject({ choices }), body).choices;
}
