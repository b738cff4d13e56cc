import {
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
} from "discord.js";
import type { Result } from "../game/result.ts";
import { ACCENTS, type Screen, screen, text } from "./components.ts";
import { escapeWithin } from "./markdown.ts";

/** Longer than this, and a person should see that the bot is at work. */
const PATIENCE_MS = 150;

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;
export type Audience = "public" | "private";

function bodyOf({ components, files }: Screen): Pick<BaseMessageOptions, "components" | "files"> {
  return { components, files: files.map(({ name, data }) => ({ name, attachment: data })) };
}

function flagsFor(audience: Audience): number {
  return MessageFlags.IsComponentsV2 | (audience === "private" ? MessageFlags.Ephemeral : 0);
}

export function noticeScreen(message: string): Screen {
  return screen([text(escapeWithin(message, 3000))], { accent: ACCENTS.quiet });
}

/** Sends a new message, whether or not the interaction has been acknowledged. */
export async function reply(interaction: Answerable, content: Screen, audience: Audience): Promise<void> {
  const message = { ...bodyOf(content), flags: flagsFor(audience) };
  if (!interaction.deferred && !interaction.replied) return void (await interaction.reply(message));
  if (interaction.replied) return void (await interaction.followUp(message));
  if (interaction.ephemeral === (audience === "private")) return edit(interaction, content);

  // Who sees a deferred reply cannot change, and a follow-up to it would only take its place.
  await edit(interaction, noticeScreen("…"));
  await interaction.followUp(message);
  await interaction.deleteReply();
}

/** Sends a public message as the first response, and gives its id. */
export async function announce(interaction: Answerable, content: Screen): Promise<string | undefined> {
  const message = { ...bodyOf(content), flags: MessageFlags.IsComponentsV2 } as const;
  if (interaction.deferred) return (await interaction.editReply(message)).id;
  return (await interaction.reply({ ...message, withResponse: true })).resource?.message?.id;
}

export function tell(interaction: Answerable, message: string): Promise<void> {
  return reply(interaction, noticeScreen(message), "private");
}

/** Replaces the message that a component or modal came from. */
export async function update(interaction: Answerable, content: Screen): Promise<void> {
  const isFromMessage =
    interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
  if (!isFromMessage || interaction.deferred) return reply(interaction, content, "private");
  await interaction.update({ ...bodyOf(content), attachments: [] });
}

/** Replaces what the interaction's response shows. */
export async function edit(interaction: Answerable, content: Screen): Promise<void> {
  await interaction.editReply({ ...bodyOf(content), attachments: [], flags: MessageFlags.IsComponentsV2 });
}

/** Waits for work that may be slow, and acknowledges the interaction meanwhile if it is. */
export async function inTime<T>(interaction: Answerable, audience: Audience, work: Promise<T>): Promise<T> {
  let deferral: Promise<unknown> | undefined;
  const timer = setTimeout(() => {
    deferral = interaction.deferReply(audience === "private" ? { flags: MessageFlags.Ephemeral } : {});
    deferral.catch(() => {}); // It is awaited below, once the work is done.
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    await deferral;
  }
}

/** Refuses the interaction, with a message that only its user sees. The router sends it. */
export class Refusal extends Error {}

export function orRefuse<T>(result: Result<T>): T {
  if (!result.ok) throw new Refusal(result.error);
  return result.value;
}
