import pLimit from "p-limit";
import { makeClient } from "../llm/client.ts";
import { makeLanguagePlayer } from "../llm/player.ts";
import type { Provider } from "../rounds/services.ts";
import type { Settings } from "./settings.ts";

const OPENAI_URL = "https://api.openai.com/v1";
const REQUESTS_AT_ONCE = 4;

/** The language model of the settings. `signal` cancels its requests. */
export function makeProvider(settings: Settings, signal: AbortSignal): Provider {
  const baseUrl = settings.OPENAI_BASE_URL ?? OPENAI_URL;
  // OpenAI's reasoning models refuse max_tokens, and Ollama knows nothing else.
  const usualTokenField = baseUrl === OPENAI_URL ? "max_completion_tokens" : "max_tokens";
  return {
    name: settings.OPENAI_MODEL,
    complete: makeClient({
      baseUrl,
      apiKey: settings.OPENAI_API_KEY,
      model: settings.OPENAI_MODEL,
      reasoningEffort: settings.OPENAI_REASONING_EFFORT,
      tokenField: settings.OPENAI_TOKEN_FIELD ?? usualTokenField,
      maxTokens: settings.OPENAI_MAX_TOKENS,
      timeoutMs: settings.OPENAI_TIMEOUT_SECONDS * 1000,
      signal,
    }),
    inTurn: pLimit(REQUESTS_AT_ONCE),
    makePlayer: makeLanguagePlayer,
    limits: {
      tokens: settings.MODEL_TOKENS_PER_DAY,
      serverRounds: settings.MODEL_ROUNDS_PER_SERVER,
      memberRounds: settings.MODEL_ROUNDS_PER_MEMBER,
    },
  };
}
