import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { WebSocket } from "ws";
import { z } from "zod";
import { BOT_ID, shardOf } from "./ids.ts";
import { guildPayload, userPayload } from "./payloads.ts";
import type { Guild, World } from "./world.ts";

const Op = {
  Dispatch: 0,
  Heartbeat: 1,
  Identify: 2,
  Resume: 6,
  InvalidSession: 9,
  Hello: 10,
  Ack: 11,
} as const;
const GUILDS_INTENT = 1;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const MAX_GUILDS_A_SHARD = 2500;
const REPLAYABLE_EVENTS = 1000;
const RESUMABLE_MS = 120_000;

const packet = z.object({ op: z.int(), d: z.unknown() });
const identity = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumption = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  id: string;
  intents: number;
  shard: [index: number, count: number];
  socket?: WebSocket;
  sequence: number;
  recent: string[];
  expiry?: NodeJS.Timeout;
}

interface Settings {
  url: string;
  token: string;
  world: World;
  reportViolation: (violation: string) => void;
}

export class Gateway {
  /** Every IDENTIFY that was accepted. */
  readonly identified: Pick<Session, "intents" | "shard">[] = [];
  private readonly sessions = new Map<string, Session>();
  private readonly changes = new EventEmitter();

  constructor(private readonly settings: Settings) {}

  accept(socket: WebSocket): void {
    let session: Session | undefined;
    let sentAt: number[] = [];
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => session?.socket === socket && this.detach(session, code));
    socket.on("message", (data: Buffer) => {
      sentAt = [...sentAt.filter((time) => time > performance.now() - 60_000), performance.now()];
      if (sentAt.length > 120) return this.expel(socket, 4008, "Rate limited.");
      if (data.length > 4096) return this.expel(socket, 4002, "Payload over 4096 bytes.");
      try {
        const { op, d } = packet.parse(JSON.parse(String(data)));
        if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.Ack }));
        else if (op !== Op.Identify && op !== Op.Resume)
          session ?? this.expel(socket, 4003, "Not authenticated.");
        else if (session) this.expel(socket, 4005, "Already authenticated.");
        else session = op === Op.Identify ? this.identify(socket, d) : this.resume(socket, d);
      } catch {
        this.expel(socket, 4002, "Error while decoding payload.");
      }
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  dispatch(guild: Guild, event: string, data: object): void {
    for (const session of this.sessions.values()) {
      const isWanted = event === "INTERACTION_CREATE" || session.intents & GUILDS_INTENT;
      if (isWanted && shardOf(guild.id, session.shard[1]) === session.shard[0]) send(session, event, data);
    }
  }

  /** Resolves once every shard has `copies` open connections. */
  async connected(copies = 1): Promise<void> {
    const isCovered = (open: Session[]): boolean =>
      open.some(({ shard: [, count] }) =>
        Array.from({ length: count }).every(
          (_, index) => open.filter(({ shard }) => shard[0] === index && shard[1] === count).length >= copies,
        ),
      );
    while (!isCovered(this.openSessions())) await once(this.changes, "change");
  }

  async disconnected(): Promise<void> {
    while (this.openSessions().length > 0) await once(this.changes, "change");
  }

  /** Closes every connection. After the default code a client resumes, and is sent what it missed. */
  drop(code = 4000): void {
    for (const session of this.openSessions()) {
      session.socket?.close(code);
      this.detach(session, code);
    }
  }

  private openSessions(): Session[] {
    return [...this.sessions.values()].filter(({ socket }) => socket);
  }

  private identify(socket: WebSocket, data: unknown): Session | undefined {
    const { url, world } = this.settings;
    const { token, intents, shard } = identity.parse(data);
    if (!this.authenticate(socket, token)) return undefined;
    if (shard[0] < 0 || shard[0] >= shard[1]) return this.expel(socket, 4010, "Invalid shard.");
    if (intents & PRIVILEGED_INTENTS) return this.expel(socket, 4014, "Disallowed intent(s).");
    const guilds = [...world.guilds.values()].filter(({ id }) => shardOf(id, shard[1]) === shard[0]);
    if (guilds.length > MAX_GUILDS_A_SHARD) return this.expel(socket, 4011, "Sharding required.");

    const session: Session = { id: randomUUID(), intents, shard, socket, sequence: 0, recent: [] };
    this.sessions.set(session.id, session);
    this.identified.push({ intents, shard });
    send(session, "READY", {
      v: 10,
      user: userPayload({ id: BOT_ID, name: world.botName }),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: url,
      shard,
      application: { id: BOT_ID, flags: 0 },
    });
    for (const guild of guilds) {
      if (intents & GUILDS_INTENT && !guild.unavailable) send(session, "GUILD_CREATE", guildPayload(guild));
    }
    this.changes.emit("change");
    return session;
  }

  private resume(socket: WebSocket, data: unknown): Session | undefined {
    const { token, session_id, seq } = resumption.parse(data);
    if (!this.authenticate(socket, token)) return undefined;
    const session = this.sessions.get(session_id);
    if (!session || session.sequence - seq > session.recent.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return undefined;
    }
    clearTimeout(session.expiry);
    session.socket = socket;
    for (const missed of session.recent.slice(session.recent.length - (session.sequence - seq)))
      socket.send(missed);
    send(session, "RESUMED", {});
    this.changes.emit("change");
    return session;
  }

  private authenticate(socket: WebSocket, token: string): boolean {
    const isValid = token.replace(/^Bot /, "") === this.settings.token;
    if (!isValid) socket.close(4004, "Authentication failed.");
    return isValid;
  }

  private detach(session: Session, code: number): void {
    session.socket = undefined;
    const isOver = code === 1000 || code === 1001;
    if (isOver) this.sessions.delete(session.id);
    else session.expiry = setTimeout(() => this.sessions.delete(session.id), RESUMABLE_MS).unref();
    this.changes.emit("change");
  }

  private expel(socket: WebSocket, code: number, reason: string): undefined {
    this.settings.reportViolation(`Gateway closed with ${code}: ${reason}`);
    socket.close(code, reason);
  }
}

function send(session: Session, event: string, data: object): void {
  const text = JSON.stringify({ op: Op.Dispatch, t: event, s: ++session.sequence, d: data });
  if (session.recent.push(text) > REPLAYABLE_EVENTS) session.recent.shift();
  session.socket?.send(text);
}
