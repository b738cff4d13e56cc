import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { parseMarkdown } from "../../src/sandbox/page/markdown-tree.ts";
import { startSandbox } from "../../src/sandbox/sandbox.ts";
import { logIn } from "./rig.ts";

async function start(stateFile?) {
  const sandbox = await startSandbox({ botName: "Bot", stateFile });
  onTestFinished(sandbox.close);
  return sandbox;
}

test("a foreign Host or Origin is refused", async () => {
  const { pageUrl } = await start();
  const [response] = await once(get(`${pageUrl}events`, { headers: { host: "other.example" } }), "response");
  expect(response.statusCode).toBe(403);
  const act = async (headers) =>
    (await fetch(`${pageUrl}act`, { method: "POST", headers, body: "{}" })).status;
  expect(await act({ origin: "http://other.example" })).toBe(403);
  expect(await act({})).toBe(403);
  expect(await act({ origin: new URL(pageUrl).origin })).toBe(400);
  for (const headers of [{ host: "other.example" }, { origin: "http://other.example" }]) {
    expect((await once(new WebSocket(pageUrl, { headers }), "error"))[0].message).toContain("403");
  }
});

test("messages and files are in the state file without a clean shutdown", async () => {
  const folder = mkdtempSync(join(tmpdir(), "sandbox-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const first = await start(join(folder, "state.json"));
  const client = await logIn(first.standIn);
  await client.channels.cache.get(first.channelId).send({ content: "kept", files: [Buffer.from("bytes")] });
  const { standIn, channelId } = await start(join(folder, "state.json"));
  const [message] = standIn.messages.all();
  expect(message).toMatchObject({ content: "kept", channel_id: channelId });
  expect(String(standIn.bytesOf(message.attachments[0]))).toBe("bytes");
});

const outline = (tree) =>
  tree
    .map((node) =>
      node.kind ? `${node.kind}(${node.children ? outline(node.children) : node.value})` : node,
    )
    .join("");

test.each([
  ["## A\n-# b", "heading(A)subtext(b)"],
  ["***a*** ~~b~~ ||c||", "line(strong(em(a)) s(b) spoiler(c))"],
  ["snake_case_word `**a**`", "line(snake_case_word code(**a**))"],
  ["> - a\n```\nb\n```", "blockquote(item(a))pre(b)"],
  ["<@1> <t:5:R> </daily set:2>", "line(user(1) time(5:R) command(daily set))"],
  ["[a](javascript:b)", "line([a](javascript:b))"],
])("markdown %j", (source, expected) => {
  expect(outline(parseMarkdown(source))).toBe(expected);
});

test("escaped text stays text", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (text) => {
      expect(parseMarkdown(text.replace(/[^a-z\d ]/gi, "\\$&"))).toEqual([
        { kind: "line", children: [text] },
      ]);
    }),
  );
});
