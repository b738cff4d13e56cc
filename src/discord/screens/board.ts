import { ButtonStyle, ComponentType } from "discord.js";
import type { Services } from "../../rounds/services.ts";
import { nextDailyAfter } from "../../rounds/start.ts";
import type { Table } from "../../rounds/table.ts";
import { creditsOf } from "../../rounds/together.ts";
import {
  type Button,
  button,
  buttonRows,
  divider,
  type Part,
  pageButtons,
  type Screen,
  screen,
  text,
} from "../components.ts";
import { bold, dotted, escapeText, escapeWithin, small } from "../markdown.ts";
import { renderBlocks } from "./blocks.ts";
import { type BoardAddress, boardComponentId, renderInputs } from "./inputs.ts";
import { paginate } from "./pages.ts";
import { accentOf, modelMoveLines, resultButtons, resultLines } from "./result.ts";
import { gameHeading, roundLabel } from "./round.ts";

const NOTICE_LENGTH = 480;

/** What a drawing shows besides the game. None of it is stored. */
export interface BoardOptions {
  /** The id of the interaction that is being answered. */
  interactionId: string;
  notice?: string;
  page?: number;
  chosen?: readonly string[];
  confirmingGiveUp?: boolean;
}

/** What matters most comes last, by the buttons, since that is the part of a long message that a phone shows. */
export function boardScreen(services: Services, table: Table, options: BoardOptions): Screen {
  const { attempt, moves, position } = table;
  const view = position.game.view(position.state);
  const address = { attemptId: attempt.id, turn: moves.length, drawing: options.interactionId.slice(-8) };
  const isShared = attempt.userId === null;

  const heading = headingOf(table);
  const footer = text(
    ...(attempt.outcome ? resultLines(table) : []),
    noticeMarkdown(options.notice),
    small(escapeText(view.status)),
  );
  const { pieces, pictures } = renderBlocks(view.blocks);
  const credits = isShared ? creditLines(services, table) : [];
  const pages = paginate(
    [...pieces, credits, ...(attempt.outcome ? modelMoveLines(table) : [])],
    [heading, footer],
  );
  const page = Math.min(options.page ?? 0, pages.length - 1);
  const parts = pages[page] ?? [];

  const { picks, buttons, menus } = renderInputs(view.inputs, address, {
    chosen: options.chosen ?? [],
    isShared,
  });
  const paging = pageButtons(page, pages.length, (other) => boardComponentId("show", address, other));
  const ending = attempt.outcome
    ? resultButtons(table, address, nextDailyAfter(services, table))
    : [button("Give up", boardComponentId("quit", address))];
  const controls = options.confirmingGiveUp
    ? buttonRows(confirmationButtons(address))
    : [...picks, ...buttonRows([...buttons, ...paging, ...ending]), ...menus];

  const showsPicture = parts.some(({ type }) => type === ComponentType.MediaGallery);
  return screen([heading, ...parts, divider(), footer, ...controls], {
    accent: accentOf(attempt),
    files: showsPicture ? pictures : [],
  });
}

function headingOf({ round, position, play }: Table): Part {
  const { title, author } = position.puzzle;
  return text(
    gameHeading(round.game, title),
    small(dotted(roundLabel(round, play?.opponent), author && `by ${escapeText(author)}`)),
    play?.note && small(escapeText(play.note)),
  );
}

function noticeMarkdown(notice: string | undefined): string | undefined {
  const lines = notice?.split("\n").filter(Boolean);
  return lines
    ?.map((line) => `**${escapeWithin(line.trim(), Math.floor(NOTICE_LENGTH / lines.length))}**`)
    .join("\n");
}

function confirmationButtons(address: BoardAddress): Button[] {
  return [
    button("Keep playing", boardComponentId("show", address, 0), ButtonStyle.Primary),
    button("Yes, give up", boardComponentId("concede", address), ButtonStyle.Danger),
  ];
}

function creditLines(services: Services, table: Table): string[] {
  return creditsOf(services, table).map(
    ({ name, finds }) => `⭐ ${bold(name)} found ${escapeWithin(finds.join(" · "), 600)}`,
  );
}
