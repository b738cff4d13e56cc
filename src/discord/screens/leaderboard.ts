import { plural } from "../../game/spelling.ts";
import type { Period } from "../../rounds/calendar.ts";
import { CHALLENGE_POINTS } from "../../rounds/scoring.ts";
import type { Services } from "../../rounds/services.ts";
import {
  type Board,
  describePlace,
  previousSeasonPodium,
  rankPlayers,
  type StandingsQuery,
  type StandingsRow,
  streakOf,
} from "../../rounds/standings.ts";
import type { Member } from "../../rounds/table.ts";
import { todayIn } from "../../rounds/today.ts";
import { makeComponentId } from "../component-id.ts";
import {
  button,
  buttonRows,
  divider,
  type Part,
  pageButtons,
  type Screen,
  screen,
  text,
} from "../components.ts";
import { dotted, escapeWithin, small } from "../markdown.ts";
import { podiumLine } from "./daily-post.ts";
import { gameLabel } from "./round.ts";

const ROWS_A_PAGE = 10;
const ROWS_IN_SUMMARY = 3;
const MODELS_PINNED = 4;

export const PERIOD_NAMES: Record<Period, string> = {
  today: "Today",
  week: "This week",
  season: "This month's season",
  all: "All time",
};

export const BOARD_NAMES: Record<Board, string> = { daily: "Dailies", challenge: "Challenges" };

const BOARD_NOTES: Record<Board, string> = {
  daily: "Only a first attempt at a daily is ranked.",
  challenge: `A win is ${CHALLENGE_POINTS.win} points and a draw ${CHALLENGE_POINTS.draw}.`,
};

export interface LeaderboardRequest extends Pick<StandingsQuery, "board" | "period" | "game"> {
  page: number;
}

function rowMarkdown(board: Board, row: StandingsRow, isCaller: boolean): string {
  const { rank, name, isModel, points, played, won, drawn, assisted } = row;
  const who = `${escapeWithin(name, 64)}${isCaller ? " (you)" : ""}${isModel ? " (model)" : ""}`;
  const record =
    board === "daily"
      ? `${won} of ${played} solved`
      : `${won} won, ${drawn} drawn, ${played - won - drawn} lost`;
  return dotted(
    `${isModel ? "🤖" : `\`${String(rank).padStart(2)}\``} ${isCaller ? `**${who}**` : who}`,
    `**${points}**`,
    record,
    assisted > 0 && `${assisted} assisted`,
  );
}

/** A page of rows, then the rows of the caller and the models if they are on other pages. */
function standingsLines(
  services: Services,
  member: Member,
  query: StandingsQuery,
  wantedPage: number,
  rowsAPage: number,
): { lines: string[]; page: number; pages: number } {
  const places = rankPlayers(services, query);
  const pages = Math.max(1, Math.ceil(places.length / rowsAPage));
  const page = Math.min(wantedPage, pages - 1);
  const shown = places.slice(page * rowsAPage, (page + 1) * rowsAPage);
  const models = places.filter(({ isModel }) => isModel).slice(0, MODELS_PINNED);
  const pinned = places.filter(
    (place) => (place.player === member.userId || models.includes(place)) && !shown.includes(place),
  );
  const linesOf = (some: typeof places): string[] =>
    some.map((place) =>
      rowMarkdown(query.board, describePlace(services, query, place), place.player === member.userId),
    );
  return { lines: [...linesOf(shown), ...(pinned.length > 0 ? ["⋯", ...linesOf(pinned)] : [])], page, pages };
}

export function leaderboardScreen(services: Services, member: Member, request: LeaderboardRequest): Screen {
  const { board, period, game } = request;
  const { guildId, userId } = member;
  const today = todayIn(services, guildId);
  const query = { guildId, board, period, game, date: today };
  const { lines, page, pages } = standingsLines(services, member, query, request.page, ROWS_A_PAGE);
  const idOf = (shownBoard: Board, shownPage: number): string =>
    makeComponentId("standings", shownBoard, period, game ?? "", shownPage);
  const otherBoard = board === "daily" ? "challenge" : "daily";
  const streakText = (who: string | null): string => plural(streakOf(services, guildId, who, today), "day");
  const lastSeason =
    board === "daily" && period === "season" ? previousSeasonPodium(services, guildId, today) : [];

  return screen([
    text(
      `### 🏆 Leaderboard: ${BOARD_NAMES[board]}`,
      small(dotted(PERIOD_NAMES[period], game ? gameLabel(game) : "All games", BOARD_NOTES[board])),
    ),
    text(...(lines.length > 0 ? lines : ["Nobody has finished one yet."])),
    ...(board === "daily" && page === 0 ? challengeSummary(services, member, query) : []),
    divider(),
    text(
      lastSeason.length > 0 && small(`Last season: ${podiumLine(lastSeason)}`),
      small(`🔥 Your streak: ${streakText(userId)} · The server's: ${streakText(null)}`),
    ),
    ...buttonRows([
      ...pageButtons(page, pages, (other) => idOf(board, other)),
      button(BOARD_NAMES[otherBoard], idOf(otherBoard, 0)),
    ]),
  ]);
}

function challengeSummary(services: Services, member: Member, query: StandingsQuery): Part[] {
  const { lines } = standingsLines(services, member, { ...query, board: "challenge" }, 0, ROWS_IN_SUMMARY);
  return lines.length > 0 ? [divider(), text(`**⚔️ ${BOARD_NAMES.challenge}**`, ...lines)] : [];
}
