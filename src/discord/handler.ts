import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Services } from "../rounds/services.ts";
import type { Member } from "../rounds/table.ts";
import type { Directory } from "./directory.ts";
import type { Poster } from "./poster.ts";
import { type Answerable, Refusal } from "./respond.ts";

/** What a handler is given besides its interaction. */
export interface Context {
  services: Services;
  poster: Poster;
  directory: Directory;
  member: Member;
  /** Counts heavy work against the member's flood limit, and refuses it past that. */
  chargeForHeavyWork(): void;
}

export type ActionInteraction = MessageComponentInteraction | ModalSubmitInteraction;

/** Handles the components and modals whose id starts with its name. */
export type Action = (interaction: ActionInteraction, context: Context, args: string[]) => Promise<void>;

export interface Command {
  data: RESTPostAPIChatInputApplicationCommandsJSONBody;
  execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void>;
  suggest?(interaction: AutocompleteInteraction, context: Context): string[] | Promise<string[]>;
  actions?: Record<string, Action>;
}

export const FOR_ADMINS = String(PermissionFlagsBits.ManageGuild);

export function isAdmin(interaction: Answerable | AutocompleteInteraction): boolean {
  return interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
}

/** A server can open a command to anyone, and a button outlives its user's role, so each use is checked. */
export function requireAdmin(interaction: Answerable): void {
  if (!isAdmin(interaction)) throw new Refusal("That needs the Manage Server permission.");
}

export function chosenValues(interaction: ActionInteraction): string[] {
  return interaction.isStringSelectMenu() ? interaction.values : [];
}
