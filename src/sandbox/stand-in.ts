import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { Actor } from "./actor.ts";
import { makeApplicationRoutes, makeInteractionRoutes } from "./application-routes.ts";
import { makeChannelRoutes } from "./channel-routes.ts";
import { Commands } from "./commands.ts";
import type { Faults } from "./faults.ts";
import { Gateway } from "./gateway.ts";
import { isAddressedToUs, sendAnswer, sendFile } from "./http.ts";
import { BOT_ID, Clock } from "./ids.ts";
import { Interactions } from "./interactions.ts";
import { Messages } from "./messages.ts";
import { waitFor } from "./reply.ts";
import { type Call, Rest } from "./rest.ts";
import type { Attachment, Message } from "./types.ts";
import { type Channel, type Member, World } from "./world.ts";

const MAX_VIOLATIONS = 1000;

interface Options {
  /** A free one by default. */
  port?: number;
  token?: string;
  botName?: string;
  /** Dates messages and ids, and ages tokens and nonces. The deadline and the rate limit run on real time. */
  now?: () => number;
  deadlineMs?: number;
  nonceLifeMs?: number;
  rateLimit?: boolean;
  /** Past this many, the oldest message is deleted. */
  maxMessages?: number;
}

export type PageHandler = (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;

/** Starts a strict stand-in for Discord's gateway and REST API on 127.0.0.1, with no guilds yet. */
export async function startStandIn(options: Options = {}): Promise<StandIn> {
  const server = createServer({ keepAliveTimeout: 120_000 }).listen({
    port: options.port ?? 0,
    host: "127.0.0.1",
    backlog: 4096,
  });
  await once(server, "listening");
  return new StandIn(server, options);
}

export class StandIn {
  readonly applicationId = BOT_ID;
  readonly origin: string;
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  /** What the bot did wrong, a sentence each. */
  readonly violations: string[] = [];
  readonly world: World;
  readonly gateway: Gateway;
  readonly commands: Commands;
  readonly messages: Messages;
  readonly faults: Faults;
  /** Answers whatever is neither the API nor an attachment. */
  page?: PageHandler;
  private readonly interactions: Interactions;
  private readonly rest: Rest;
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 2 ** 16 });

  constructor(
    private readonly server: Server,
    options: Options,
  ) {
    const { token = `stand-in.${randomUUID()}`, botName = "Bot", now = Date.now } = options;
    const { deadlineMs = 3000, nonceLifeMs = 120_000, rateLimit = true, maxMessages = 50_000 } = options;
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    const url = `ws://${host}/gateway`;
    const clock = new Clock(now);
    const reportViolation = (violation: string): void => {
      if (this.violations.length < MAX_VIOLATIONS) this.violations.push(violation);
    };
    this.origin = `http://${host}`;
    this.apiUrl = `${this.origin}/api`;
    this.token = token;
    this.world = new World(botName, (...event) => this.gateway.dispatch(...event));
    this.gateway = new Gateway({ url, token, world: this.world, reportViolation });
    this.commands = new Commands(clock);
    this.messages = new Messages(clock, this.origin, maxMessages);
    const { world, gateway, commands, messages } = this;
    this.interactions = new Interactions({ clock, gateway, messages, deadlineMs, reportViolation });
    const routes = {
      ...makeInteractionRoutes(this.interactions, messages, botName),
      ...makeChannelRoutes({ world, messages, clock, nonceLifeMs }),
      ...makeApplicationRoutes(world, commands, url),
    };
    this.rest = new Rest({ routes, token, rateLimit, reportViolation });
    this.faults = this.rest.faults;

    server.on("request", (request, response) => {
      this.serve(request, response).catch((error) => {
        if (request.complete) reportViolation(`The stand-in failed on ${request.url}: ${error?.stack}`);
        if (response.headersSent) response.destroy();
        else sendAnswer(response, { status: 500 });
      });
    });
    server.on("upgrade", (request, socket, head) => {
      // Browsers send Origin and bots do not: no web page has any business on the gateway.
      if (!isAddressedToUs(request) || request.headers.origin) {
        socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
      } else this.sockets.handleUpgrade(request, socket, head, (webSocket) => gateway.accept(webSocket));
    });
  }

  as(member: Member, channel: Channel): Actor {
    return new Actor(member, channel, {
      commands: this.commands,
      interactions: this.interactions,
      messages: this.messages,
    });
  }

  /** Hears of each REST request as it is answered. Returns the function that stops listening. */
  onRequest(listener: (request: Call & { status: number }) => void): () => void {
    this.rest.requests.on("answered", listener);
    return () => this.rest.requests.off("answered", listener);
  }

  /** The newest message that matches, or else the first that is made or edited to match. */
  async waitForMessage(isWanted: (message: Message) => boolean): Promise<Message> {
    const { changes } = this.messages;
    return (
      this.messages.all().findLast(isWanted) ??
      waitFor<Message>("matching message", (deliver) => {
        const listener = (message: Message): unknown => isWanted(message) && deliver(message);
        changes.on("save", listener);
        return () => changes.off("save", listener);
      })
    );
  }

  bytesOf({ id, filename }: Attachment): Buffer {
    const file = this.messages.files.get(id);
    if (!file) throw new Error(`${filename} is no longer kept.`);
    return Buffer.from(file.data);
  }

  async close(): Promise<void> {
    this.interactions.close();
    for (const socket of this.sockets.clients) socket.terminate();
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isAddressedToUs(request))
      return sendAnswer(response, { status: 403, body: { message: "Wrong Host." } });
    const url = new URL(this.origin + request.url);
    const [, area, id = ""] = url.pathname.split("/");
    if (area === "api") {
      if (request.headers.origin)
        return sendAnswer(response, { status: 403, body: { message: "The API is for bots." } });
      return sendAnswer(response, await this.rest.answer(request, url));
    }
    const file = area === "attachments" && this.messages.files.get(id);
    if (file) return sendFile(response, file);
    return this.page ? this.page(request, response, url) : sendAnswer(response, { status: 404 });
  }
}
