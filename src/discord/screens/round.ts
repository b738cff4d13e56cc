import { ButtonStyle } from "discord.js";
import { gameNamed } from "../../game/registry.ts";
import type { ListItem } from "../../game/view.ts";
import { opponentName } from "../../rounds/opponents.ts";
import type { Billing } from "../../rounds/recap.ts";
import type { Round, Table } from "../../rounds/table.ts";
import { makeComponentId } from "../component-id.ts";
import {
  ACCENTS,
  type Button,
  button,
  type Part,
  type Screen,
  screen,
  section,
  text,
} from "../components.ts";
import { dayName, dotted, escapeText, itemMarkdown, messageLink, small } from "../markdown.ts";
import { paginate } from "./pages.ts";

export function gameLabel(game: string): string {
  const { emoji, title } = gameNamed(game).rules;
  return `${emoji} ${title}`;
}

export function gameHeading(game: string, title?: string): string {
  return `### ${gameLabel(game)}${title ? `: ${escapeText(title)}` : ""}`;
}

export function roundLabel({ mode, date }: Round, opponent?: string): string {
  const against = opponent ? ` against ${escapeText(opponentName(opponent))}` : "";
  return {
    daily: `Daily for ${dayName(date)}`,
    practice: "Practice, not ranked",
    together: `Together${against}`,
    challenge: `Challenge${against}`,
  }[mode];
}

export function playButton(round: Round): Button {
  return button("Play", makeComponentId("play", round.id), ButtonStyle.Primary);
}

export function roundSection({ round, title, author }: Billing, label?: string): Part {
  const { tagline } = gameNamed(round.game).rules;
  const smallPrint = dotted(label, author && `by ${escapeText(author)}`);
  return section(
    text(gameHeading(round.game, title), tagline, smallPrint && small(smallPrint)),
    playButton(round),
  );
}

export function roundScreen(billing: Billing): Screen {
  return screen([roundSection(billing, roundLabel(billing.round))]);
}

export function repostButton({ attempt }: Table): Button {
  return button("Post it again", makeComponentId("repost", attempt.id));
}

export function pointerScreen({ game, guildId, channelId, messageId }: Round, accessory: Button): Screen {
  const link = channelId && messageId ? ` ${messageLink(guildId, channelId, messageId)}` : "";
  return screen([section(text(gameHeading(game), `That round is already running.${link}`), accessory)]);
}

/** `solution` is given only once the round's answers are out. */
export function closedScreen(round: Round, solution: readonly ListItem[]): Screen {
  const heading = text(
    gameHeading(round.game),
    `The daily for ${dayName(round.date)} has closed. Play today's with \`/${round.game}\`.`,
  );
  return screen([heading, ...(paginate([solution.map(itemMarkdown)], [heading])[0] ?? [])], {
    accent: ACCENTS.quiet,
  });
}
