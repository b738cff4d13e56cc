import { readFileSync, statSync } from "node:fs";
import { parse } from "dotenv";
import { z } from "zod";
import { decodeText } from "../packs/decode.ts";
import { Problem } from "./problem.ts";
import { remark } from "./terminal.ts";

const ENV_FILE = ".env";
/** "2.000" is left out, as it is two in some countries and two thousand in others. */
const DIGITS = /^(\d+|\d{1,3}([,_ ]\d{3})+)$/;

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): z.ZodType<number> {
  const error = `must be a whole number ${most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`}`;
  return z
    .string()
    .regex(DIGITS, `${error}, in digits`)
    .transform((text) => Number(text.replace(/\D/g, "")))
    .pipe(z.number(error).min(least, error).max(most, error));
}

function oneOf<const Values extends readonly string[]>(values: Values): z.ZodType<Values[number]> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(", ")}`));
}

const httpUrl = z
  .url({ protocol: /^https?$/, error: "must be an http:// or https:// address" })
  .transform((url) => url.replace(/\/+$/, ""));

const secret = z
  .string()
  .regex(/^[!-~]+$/, "must not hold spaces or special characters; copy it again")
  .regex(/^[^"'<].*(?<!["'>])$/, "has a stray quote or bracket at one end; remove it");

const schema = z
  .object({
    NODE_ENV: z.string().optional(),
    DISCORD_TOKEN: z
      .string()
      .transform((token) => token.replace(/^Bot /i, ""))
      .pipe(secret)
      .optional(),
    DISCORD_API_URL: httpUrl.default("https://discord.com/api"),
    DATABASE_PATH: z.string().default("wordspar.sqlite"),
    LOG_LEVEL: oneOf(["debug", "info", "warn", "error", "silent"]).default("info"),
    SANDBOX_PORT: wholeNumber(0, 65535).optional(),
    SHARD_COUNT: wholeNumber(1).optional(),
    SHARD_IDS: z
      .string()
      .regex(/^\d+( *, *\d+)*$/, "must be shard numbers with commas between them, such as 0,1")
      .transform((ids) => [...new Set(ids.split(",").map(Number))].sort((first, second) => first - second))
      .optional(),
    OPENAI_API_KEY: secret.optional(),
    OPENAI_BASE_URL: httpUrl.optional(),
    OPENAI_MODEL: z.string().max(80, "must have at most 80 characters").default("gpt-6-luna"),
    OPENAI_REASONING_EFFORT: oneOf(["none", "minimal", "low", "medium", "high", "xhigh", "max"]).optional(),
    OPENAI_TOKEN_FIELD: oneOf(["max_completion_tokens", "max_tokens"]).optional(),
    OPENAI_MAX_TOKENS: wholeNumber(1).default(8000),
    OPENAI_TIMEOUT_SECONDS: wholeNumber(1, 3600).default(120),
    MODEL_TOKENS_PER_DAY: wholeNumber(0).default(2_000_000),
    MODEL_ROUNDS_PER_SERVER: wholeNumber(0).default(30),
    MODEL_ROUNDS_PER_MEMBER: wholeNumber(0).default(5),
  })
  .refine(
    ({ SHARD_IDS: ids, SHARD_COUNT: count = 0 }) => !Array.isArray(ids) || ids.every((id) => id < count),
    {
      path: ["SHARD_IDS"],
      error: "needs SHARD_COUNT, and each id must be below it",
    },
  );

export type Settings = z.infer<typeof schema>;

export function hasLanguageModel({ OPENAI_API_KEY, OPENAI_BASE_URL }: Settings): boolean {
  return OPENAI_API_KEY !== undefined || OPENAI_BASE_URL !== undefined;
}

/** An empty setting counts as not set. */
export function parseSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Problem(`${String(issue?.path[0])} ${issue?.message}.`);
}

function readEnvFile(): Record<string, string> {
  // A folder of this name is a Python environment.
  if (!statSync(ENV_FILE, { throwIfNoEntry: false })?.isFile()) return {};
  const text = decodeText(readFileSync(ENV_FILE));
  if (!text.ok) throw new Problem(`${ENV_FILE} is not UTF-8 text. Save it as UTF-8.`);
  return Object.fromEntries(
    Object.entries(parse(text.value)).map(([name, value]) => [name.toUpperCase(), value]),
  );
}

/** From the environment and, for what that does not name, from `.env` in the working directory. */
export function readSettings(): Settings {
  const fromFile = readEnvFile();
  const unknown = Object.keys(fromFile).filter((name) => !(name in schema.shape));
  if (unknown.length > 0)
    remark(`Ignored in ${ENV_FILE}, as Wordspar has no such setting: ${unknown.join(", ")}.`);
  return parseSettings({ ...fromFile, ...process.env });
}
