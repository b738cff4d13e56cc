import { randomUUID } from "node:crypto";
import { z } from "zod";
import { parseChoices } from "./checks/commands.ts";
import { parseModal } from "./checks/components.ts";
import { parseMessageBody } from "./checks/message.ts";
import { parseBody } from "./checks/parse.ts";
import { ensure, MemberError, Refusal } from "./errors.ts";
import type { Gateway } from "./gateway.ts";
import type { Clock } from "./ids.ts";
import { INTERACTION_TYPES, interactionPayload, originOf } from "./interaction-payload.ts";
import { type Draft, type Messages, numberComponents } from "./messages.ts";
import { Later, type Reply } from "./reply.ts";
import { Flag, type Message } from "./types.ts";
import type { Channel, Member } from "./world.ts";

const TOKEN_LIFE_MS = 15 * 60_000;
const CALLBACKS: Record<number, Reply["type"]> = {
  4: "message",
  5: "deferred",
  6: "deferredUpdate",
  7: "update",
  8: "autocomplete",
  9: "modal",
};

const callbackBody = z.strictObject({ type: z.int(), data: z.unknown().optional() });

/** What a member did. */
export interface Action {
  kind: keyof typeof INTERACTION_TYPES;
  member: Member;
  channel: Channel;
  /** The command or the custom id. */
  name: string;
  source?: Message;
}

export interface Interaction extends Action {
  id: string;
  createdAt: number;
  sentAt: number;
  /** Present until the bot acknowledges. */
  pending?: { resolve: (reply: Reply) => void; timer: NodeJS.Timeout; refusal?: string };
  originalId?: string;
  edits: Later<Message>;
  followUps: Later<Message>;
}

interface Settings {
  clock: Clock;
  gateway: Gateway;
  messages: Messages;
  deadlineMs: number;
  reportViolation: (violation: string) => void;
}

/** The interactions whose tokens are alive. */
export class Interactions {
  private readonly byToken = new Map<string, Interaction>();

  constructor(private readonly settings: Settings) {}

  /** Resolves when the bot has acknowledged, and rejects if the deadline passes first. */
  send(action: Action, data: object): Promise<Reply> {
    const { clock, gateway, deadlineMs, reportViolation } = this.settings;
    for (const [token, oldest] of this.byToken) {
      if (!this.hasExpired(oldest)) break;
      this.byToken.delete(token);
    }
    const token = randomUUID();
    const interaction: Interaction = {
      ...action,
      id: clock.nextId(),
      createdAt: clock.now(),
      sentAt: performance.now(),
      edits: new Later("edit"),
      followUps: new Later("follow-up"),
    };
    this.byToken.set(token, interaction);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const problem = `The ${action.kind} "${action.name}" was not acknowledged within ${deadlineMs} ms`;
        const refusal = interaction.pending?.refusal;
        this.byToken.delete(token);
        reportViolation(problem);
        reject(new MemberError(refusal ? `${problem}: ${refusal}` : problem));
      }, deadlineMs);
      interaction.pending = { resolve, timer };
      gateway.dispatch(
        action.channel.guild,
        "INTERACTION_CREATE",
        interactionPayload(interaction, token, data),
      );
    });
  }

  acknowledge(id: string, token: string, body: unknown, files: Draft["files"]): Reply {
    const interaction = this.byToken.get(token);
    if (interaction?.id !== id) throw new Refusal("unknownInteraction");
    const { pending, edits, followUps } = interaction;
    if (!pending) throw new Refusal("alreadyAcknowledged");
    try {
      const latencyMs = performance.now() - interaction.sentAt;
      const response = this.respond(interaction, body, files);
      const isDeferred = response.type === "deferred" || response.type === "deferredUpdate";
      const reply: Reply = {
        ...response,
        latencyMs,
        edited: (index = 0) => edits.at(index),
        followUp: (index = 0) => followUps.at(index),
        settled: async () => (response.message && !isDeferred ? response.message : edits.at(0)),
      };
      clearTimeout(pending.timer);
      Object.assign(interaction, { pending: undefined, source: undefined, originalId: response.message?.id });
      pending.resolve(reply);
      return reply;
    } catch (error) {
      if (error instanceof Refusal) pending.refusal = error.message;
      throw error;
    }
  }

  typeOf(token: string): number | undefined {
    const interaction = this.byToken.get(token);
    return interaction && INTERACTION_TYPES[interaction.kind];
  }

  /** The acknowledged interaction that a webhook token belongs to. */
  open(token: string): Interaction {
    const interaction = this.byToken.get(token);
    if (!interaction || this.hasExpired(interaction)) throw new Refusal("expiredToken");
    if (interaction.pending || interaction.kind === "autocomplete") throw new Refusal("unknownWebhook");
    return interaction;
  }

  messageOf(interaction: Interaction, messageId: string): Message {
    const message = this.settings.messages.get(
      messageId === "@original" ? interaction.originalId : messageId,
    );
    const isOwn =
      message.id === interaction.originalId || message.interaction_metadata?.id === interaction.id;
    if (!isOwn) throw new Refusal("unknownMessage");
    return message;
  }

  edit(interaction: Interaction, messageId: string, draft: Draft): Message {
    const message = this.settings.messages.edit(
      interaction.channel,
      this.messageOf(interaction, messageId),
      draft,
    );
    if (message.id === interaction.originalId) interaction.edits.add(message);
    return message;
  }

  followUp(interaction: Interaction, draft: Draft): Message {
    const { messages } = this.settings;
    // Straight after a deferral, Discord takes a follow-up as the edit, whatever its ephemeral flag says.
    const isLoading = (messages.find(interaction.originalId)?.flags ?? 0) & Flag.Loading;
    const message = isLoading
      ? this.edit(interaction, "@original", draft)
      : messages.create(interaction.channel, draft, originOf(interaction));
    interaction.followUps.add(message);
    return message;
  }

  close(): void {
    for (const { pending } of this.byToken.values()) clearTimeout(pending?.timer);
  }

  private hasExpired({ createdAt }: Interaction): boolean {
    return this.settings.clock.now() - createdAt > TOKEN_LIFE_MS;
  }

  private respond(
    interaction: Interaction,
    body: unknown,
    files: Draft["files"],
  ): Pick<Reply, "type" | "message" | "modal" | "choices"> {
    const { messages } = this.settings;
    const { channel, source, kind } = interaction;
    const { type: code, data } = parseBody(callbackBody, body);
    const type = CALLBACKS[code];
    ensure(type && mayAnswer(type, interaction), `Callback type ${code} cannot answer this ${kind}`);
    const draft = (): Draft => ({ body: parseMessageBody(data), files, isFromInteraction: true });
    switch (type) {
      case "message":
        return { type, message: messages.create(channel, draft(), originOf(interaction)) };
      case "deferred": {
        const flags = draft().body.flags ?? 0;
        ensure((flags & ~Flag.Ephemeral) === 0, "A deferral takes only the EPHEMERAL flag");
        return { type, message: messages.createLoading(channel, flags, originOf(interaction)) };
      }
      case "deferredUpdate":
        return { type, message: messages.find(source?.id) ?? source };
      case "update":
        return { type, message: messages.edit(channel, messages.get(source?.id), draft()) };
      case "autocomplete":
        return { type, choices: parseChoices(data) };
      case "modal": {
        const modal = parseModal(data);
        numberComponents(modal.components);
        return { type, modal: { ...modal, source } };
      }
    }
  }
}

function mayAnswer(type: Reply["type"], { kind, source }: Action): boolean {
  if (type === "autocomplete" || kind === "autocomplete") return type === kind;
  if (type === "modal") return kind !== "modal";
  return type === "message" || type === "deferred" || source !== undefined;
}
