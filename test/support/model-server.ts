import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * A scripted Chat Completions server on loopback. `script(body, index)` gives the reply's text, or
 * `{ status, error, headers }`, `{ refusal }`, `{ raw }` for a whole 200 body, or `{ stall: "headers" | "body" }`.
 */
export async function startModelServer(script) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ path: request.url, headers: request.headers, body });
    const scripted = await script(body, requests.length - 1);
    const {
      status = 200,
      headers,
      stall,
      error,
      raw,
      ...message
    } = typeof scripted === "string" ? { content: scripted } : scripted;
    if (stall === "headers") return;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    if (stall === "body") return void response.write("{");
    const completion = {
      choices: [
        { index: 0, finish_reason: "stop", message: { role: "assistant", content: null, ...message } },
      ],
      usage: { total_tokens: 100 },
    };
    response.end(
      JSON.stringify(
        raw ?? (status === 200 ? completion : { error: { message: "Scripted failure", ...error } }),
      ),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}

/** How many moves a player has made in the round that a request is about. */
export function turnOf({ messages }) {
  const start = messages.findIndex(({ content }) => content.includes("A new round"));
  return messages.slice(start).filter(({ role }) => role === "assistant").length;
}
