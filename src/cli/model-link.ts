import { APIConnectionError, APIConnectionTimeoutError, APIError } from "openai";
import pLimit from "p-limit";
import type { LanguageModel } from "../game/player.ts";
import { messageOf, Problem } from "./problem.ts";
import { makeProvider } from "./provider.ts";
import { hasLanguageModel, type Settings } from "./settings.ts";

const FAILURES_IN_A_ROW_TO_STOP = 5;
const LONGEST_CAUSE = 300;
/** Asking again cannot help, until a setting is put right. */
const ADVICE: Record<number, string> = {
  401: "Check OPENAI_API_KEY.",
  403: "Check OPENAI_API_KEY and OPENAI_MODEL.",
  404: "Check OPENAI_BASE_URL and OPENAI_MODEL.",
};

/** A command's line to the language model. It has no budget, and closes once the provider is plainly no use. */
export interface ModelLink {
  name: string;
  /** The settings that can change what the model answers. */
  identity: string;
  tokens: number;
  /** The latest failure's cause. */
  failure?: string;
  /** Why every request now fails at once. */
  stopped?: string;
  ask: LanguageModel;
}

export class ProviderFailure extends Problem {}

export function openModelLink(settings: Settings, requestsAtOnce: number): ModelLink {
  if (!hasLanguageModel(settings)) {
    throw new Problem("No language model is set up. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a local one.");
  }
  const closing = new AbortController();
  const { name, complete } = makeProvider(settings, closing.signal);
  const inTurn = pLimit(requestsAtOnce);
  let failuresInARow = 0;

  function noteFailure(error: unknown): string {
    link.failure = causeOf(error, settings);
    const isHopeless = ++failuresInARow >= FAILURES_IN_A_ROW_TO_STOP;
    const advice = adviceFor(error) ?? (isHopeless && `That was ${failuresInARow} failures in a row.`);
    if (advice) {
      link.stopped = `The language model's provider failed (${link.failure}). ${advice}`;
      closing.abort();
    }
    return link.stopped ?? link.failure;
  }

  const link: ModelLink = {
    name,
    identity: JSON.stringify([
      name,
      settings.OPENAI_BASE_URL,
      settings.OPENAI_REASONING_EFFORT,
      settings.OPENAI_TOKEN_FIELD,
      settings.OPENAI_MAX_TOKENS,
    ]),
    tokens: 0,
    ask: (messages, fields) =>
      inTurn(async () => {
        try {
          const { text, tokens } = await complete(messages, fields);
          link.tokens += tokens;
          failuresInARow = 0;
          return text;
        } catch (error) {
          throw new ProviderFailure(link.stopped ?? noteFailure(error));
        }
      }),
  };
  return link;
}

function adviceFor(error: unknown): string | undefined {
  if (!(error instanceof APIError) || error instanceof APIConnectionTimeoutError) return undefined;
  if (error instanceof APIConnectionError) return "Check OPENAI_BASE_URL, and that its server is running.";
  return error.code === "insufficient_quota" ? "The account's quota is used up." : ADVICE[error.status];
}

/** Some providers quote the key that they refuse. */
function causeOf(error: unknown, { OPENAI_API_KEY: key, OPENAI_TIMEOUT_SECONDS: seconds }: Settings): string {
  const message = messageOf(error).replace(/\s+/g, " ").replace(/\.$/, "");
  if (/aborted|timed out/.test(message)) return `no answer within ${seconds} s`;
  return (key ? message.replaceAll(key, "[key]") : message).slice(0, LONGEST_CAUSE);
}
