import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import OpenAI, { APIError } from "openai";
import type { ChatCompletionCreateParamsNonStreaming } from "openai/resources/chat/completions";
import pRetry from "p-retry";
import type { Message } from "../game/player.ts";

const RETRIES = 2;
const FIRST_BACKOFF_MS = 500;
const LONGEST_RETRY_AFTER_MS = 30_000;
const RETRIED_STATUSES = [408, 409, 429];
const CHARACTERS_A_TOKEN = 4;

export interface ClientOptions {
  baseUrl: string;
  /** Local servers need none. */
  apiKey: string | undefined;
  model: string;
  reasoningEffort: ChatCompletionCreateParamsNonStreaming["reasoning_effort"] | undefined;
  tokenField: "max_completion_tokens" | "max_tokens";
  maxTokens: number;
  timeoutMs: number;
  signal: AbortSignal;
}

export type Complete = (
  messages: Message[],
  fields?: readonly string[],
) => Promise<{ text: string; tokens: number }>;

function responseFormat(
  fields: readonly string[],
): NonNullable<ChatCompletionCreateParamsNonStreaming["response_format"]> {
  const properties = Object.fromEntries(fields.map((field) => [field, { type: "string" }]));
  const schema = { type: "object", properties, required: fields, additionalProperties: false };
  return { type: "json_schema", json_schema: { name: "reply", strict: true, schema } };
}

function mayPass(error: Error): boolean {
  if (!(error instanceof APIError) || error.status === undefined) return true;
  return (
    error.code !== "insufficient_quota" && (error.status >= 500 || RETRIED_STATUSES.includes(error.status))
  );
}

function retryAfterMs(error: Error): number {
  const seconds = error instanceof APIError ? Number(error.headers?.get("retry-after")) : 0;
  return Math.min((seconds || 0) * 1000, LONGEST_RETRY_AFTER_MS);
}

/** Not `AbortSignal.any` over `AbortSignal.timeout`: Node may collect that timeout, and then it never fires. */
async function withDeadline<T>(
  ms: number,
  stopping: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, ms);
  stopping.addEventListener("abort", abort);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener("abort", abort);
  }
}

/**
 * Chat Completions, which compatible servers speak too. The timeout and the retries are ours: openai 6
 * does not time out a stalled body, waits out any Retry-After, and retries an exhausted quota.
 */
export function makeClient(options: ClientOptions): Complete {
  const {
    baseUrl,
    apiKey = "none",
    model,
    reasoningEffort,
    tokenField,
    maxTokens,
    timeoutMs,
    signal,
  } = options;
  const openai = new OpenAI({ baseURL: baseUrl, apiKey, maxRetries: 0, timeout: timeoutMs, logLevel: "off" });
  // Each request under way listens, and an evaluation makes dozens at once.
  setMaxListeners(0, signal);

  const completeOnce: Complete = async (messages, fields) => {
    const request = {
      model,
      messages,
      store: false,
      [tokenField]: maxTokens,
      ...(reasoningEffort && { reasoning_effort: reasoningEffort }),
      ...(fields && { response_format: responseFormat(fields) }),
    };
    const completion = await withDeadline(timeoutMs, signal, (deadline) =>
      openai.chat.completions.create(request, { signal: deadline }),
    );
    const message = completion?.choices?.[0]?.message;
    if (!message)
      throw new Error(`The provider's answer holds no message: ${JSON.stringify(completion)?.slice(0, 200)}`);
    const text = String(message.content ?? message.refusal ?? "");
    const characters = messages.reduce((sum, { content }) => sum + content.length, text.length);
    const counted = Math.ceil(Number(completion.usage?.total_tokens));
    return { text, tokens: counted > 0 ? counted : Math.ceil(characters / CHARACTERS_A_TOKEN) };
  };

  return (messages, fields) =>
    pRetry(() => completeOnce(messages, fields), {
      retries: RETRIES,
      minTimeout: FIRST_BACKOFF_MS,
      signal,
      async shouldRetry({ error }) {
        if (mayPass(error)) await sleep(retryAfterMs(error), undefined, { signal });
        return mayPass(error);
      },
    });
}
