import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, it, onTestFinished } from "vitest";
import { makeProvider } from "../../src/cli/provider.ts";
import { parseSettings } from "../../src/cli/settings.ts";
import { startModelServer } from "../support/model-server.ts";

const HELLO = [{ role: "user", content: "Hello there" }];

async function setUp(script, settings = {}) {
  const server = await startModelServer(script);
  const stopping = new AbortController();
  const provider = makeProvider(parseSettings({ OPENAI_BASE_URL: server.url, ...settings }), stopping.signal);
  return { ...server, stopping, complete: provider.complete };
}

describe("the OpenAI client", () => {
  it("needs only an address, and sends nothing that a model or server is known to refuse", async () => {
    const { complete, requests } = await setUp(() => "Hi");
    expect(await complete(HELLO, ["move"])).toEqual({ text: "Hi", tokens: 100 });
    const schema = {
      type: "object",
      properties: { move: { type: "string" } },
      required: ["move"],
      additionalProperties: false,
    };
    expect(requests[0].path).toBe("/v1/chat/completions");
    expect(requests[0].body).toEqual({
      model: "gpt-6-luna",
      messages: HELLO,
      store: false,
      max_tokens: 8000,
      response_format: { type: "json_schema", json_schema: { name: "reply", strict: true, schema } },
    });
  });

  it("follows the settings", async () => {
    const settings = {
      OPENAI_API_KEY: "sk-test",
      OPENAI_TOKEN_FIELD: "max_completion_tokens",
      OPENAI_REASONING_EFFORT: "low",
    };
    const { complete, requests } = await setUp(() => "Hi", settings);
    await complete(HELLO);
    expect(requests[0]).toMatchObject({
      headers: { authorization: "Bearer sk-test" },
      body: { max_completion_tokens: 8000, reasoning_effort: "low" },
    });
  });

  it.each([
    ["401", { status: 401 }, 1],
    ["an exhausted quota", { status: 429, error: { code: "insufficient_quota" } }, 1],
    ["429", { status: 429, headers: { "retry-after": "0.01" } }, 3],
    ["500", { status: 500 }, 3],
    ["200 with an error", { raw: { error: { message: "Overloaded" } } }, 3],
    ["no answer", { stall: "headers" }, 3],
    ["a body that stalls", { stall: "body" }, 3],
  ])("rejects on %s", async (_, reply, tries) => {
    const { complete, requests } = await setUp(() => reply, reply.stall && { OPENAI_TIMEOUT_SECONDS: "1" });
    await expect(complete(HELLO)).rejects.toThrow();
    expect(requests).toHaveLength(tries);
  });

  it("times out a stalled body although garbage is collected meanwhile", { timeout: 30_000 }, async () => {
    setFlagsFromString("--expose-gc");
    const collecting = setInterval(runInNewContext("gc"), 200);
    onTestFinished(() => clearInterval(collecting));
    const { complete } = await setUp((_, index) => (index === 0 ? { stall: "body" } : "Hi"), {
      OPENAI_TIMEOUT_SECONDS: "1",
    });
    expect((await complete(HELLO)).text).toBe("Hi");
  });

  it("recovers from a passing fault", async () => {
    const { complete } = await setUp((_, index) => (index === 0 ? { status: 500 } : "Hi"));
    expect((await complete(HELLO)).text).toBe("Hi");
  });

  it("estimates the tokens that a server does not count", async () => {
    const { complete } = await setUp(() => ({ raw: { choices: [{ message: { content: "Hello" } }] } }));
    expect((await complete(HELLO)).tokens).toBe(4);
  });

  it("stops waiting out a long Retry-After when the bot stops", async () => {
    const { complete, stopping, requests } = await setUp(() => {
      setTimeout(() => stopping.abort(), 50);
      return { status: 429, headers: { "retry-after": "3600" } };
    });
    await expect(complete(HELLO)).rejects.toThrow(/abort/i);
    expect(requests).toHaveLength(1);
  });
});
