import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import type { Actor } from "./actor.ts";
import { parseModal } from "./checks/components.ts";
import { parseBody } from "./checks/parse.ts";
import { MemberError, Refusal } from "./errors.ts";
import { readBody, sendAnswer } from "./http.ts";
import { allow } from "./inputs.ts";
import { type Named, type Outcome, type PageAction, pageAction, type Scene } from "./page-protocol.ts";
import type { Reply } from "./reply.ts";
import type { PageHandler, StandIn } from "./stand-in.ts";
import type { Upload } from "./types.ts";
import type { Guild } from "./world.ts";

const BUILT = new URL("../../dist/sandbox/", import.meta.url);
const ASSET = /^\/(page\/[a-z-]+|types)\.(js|css|html|svg)$/;
const CONTENT_TYPES: Record<string, string> = {
  js: "text/javascript",
  css: "text/css",
  html: "text/html",
  svg: "image/svg+xml",
};
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

export function makePageHandler(standIn: StandIn, guild: Guild): PageHandler {
  const viewers = new Map<ServerResponse, Actor>();
  const show = (actor: Actor, response: ServerResponse): unknown =>
    response.write(`data: ${JSON.stringify(sceneOf(actor))}\n\n`);
  const showAll = (): void => viewers.forEach(show);
  standIn.messages.changes.on("save", showAll).on("delete", showAll);
  standIn.commands.changes.on("overwrite", showAll);

  function actorOf({ searchParams }: URL): Actor {
    const member = guild.members.get(searchParams.get("member") ?? "") ?? [...guild.members.values()][0];
    const channel = guild.channels.find(({ id }) => id === searchParams.get("channel")) ?? guild.channels[0];
    allow(member && channel, "The guild needs a member and a channel.");
    return standIn.as(member, channel);
  }

  async function act(
    actor: Actor,
    action: PageAction,
    files: Record<string, Upload>,
  ): Promise<Reply | undefined> {
    const { messages } = standIn;
    switch (action.kind) {
      case "run":
        return actor.run(action.name, { ...action.options, ...files });
      case "autocomplete":
        return actor.autocomplete(action.name, action.focused, action.typed, action.options);
      case "press":
        return actor.press(messages.get(action.messageId), action.customId);
      case "choose":
        return actor.choose(messages.get(action.messageId), action.values, action.customId);
      case "submit":
        return actor.submit(
          { ...parseModal(action.modal), source: messages.find(action.messageId) },
          { ...action.fields, ...files },
        );
      case "dismiss":
        actor.dismiss(messages.get(action.messageId));
        return undefined;
    }
  }

  return async (request, response, url) => {
    if (request.method === "GET" && url.pathname === "/events") {
      response
        .writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" })
        .write("retry: 500\n\n");
      response.on("close", () => viewers.delete(response));
      viewers.set(response, actorOf(url));
      return void show(actorOf(url), response);
    }
    if (request.method === "GET")
      return sendAsset(response, url.pathname === "/" ? "/page/index.html" : url.pathname);
    if (request.method !== "POST" || url.pathname !== "/act") return sendAnswer(response, { status: 404 });
    if (request.headers.origin !== `http://${request.headers.host}`) {
      return sendAnswer(response, { status: 403, body: { error: "Wrong Origin." } satisfies Outcome });
    }
    try {
      const { body, files } = await readBody(request);
      const reply = await act(actorOf(url), parseBody(pageAction, body), Object.fromEntries(files));
      sendAnswer(response, {
        status: 200,
        body: { modal: reply?.modal, choices: reply?.choices } satisfies Outcome,
      });
    } catch (error) {
      if (!(error instanceof MemberError || error instanceof Refusal)) throw error;
      sendAnswer(response, { status: 400, body: { error: error.message } satisfies Outcome });
    }
  };
}

function sceneOf(actor: Actor): Scene {
  const { guild } = actor.channel;
  const named = ({ id, name }: Named): Named => ({ id, name });
  return {
    bot: named(guild.bot),
    member: named(actor.member),
    channel: named(actor.channel),
    members: [...guild.members.values()].map(named),
    channels: guild.channels.map(named),
    roles: guild.roles.map(named),
    commands: actor.commands(),
    messages: actor.messages(),
  };
}

async function sendAsset(response: ServerResponse, path: string): Promise<void> {
  const contentType = CONTENT_TYPES[ASSET.exec(path)?.[2] ?? ""];
  const bytes = contentType && (await readFile(new URL(`.${path}`, BUILT)).catch(() => undefined));
  if (!bytes) return sendAnswer(response, { status: 404 });
  response.writeHead(200, {
    "content-type": `${contentType}; charset=utf-8`,
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
  });
  response.end(bytes);
}
