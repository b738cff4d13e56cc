import { plural } from "../../game/spelling.ts";
import { makeItemText } from "../../game/view-text.ts";
import { addDays } from "../../rounds/calendar.ts";
import { opponentName } from "../../rounds/opponents.ts";
import type { Bulletin, GameRecap, Recap } from "../../rounds/recap.ts";
import type { StandingsRow } from "../../rounds/standings.ts";
import type { RunningScore } from "../../rounds/stats.ts";
import { ACCENTS, container, roomBeside, type Screen, text } from "../components.ts";
import { bold, dayName, dotted, escapeWithin, monthName, small } from "../markdown.ts";
import { gameLabel, roundSection } from "./round.ts";

const LONGEST_ANSWERS = 900;
const NAMES_SHOWN = 3;
const NAME_LENGTH = 40;
const MEDALS = ["🥇", "🥈", "🥉"];

export function podiumLine(rows: readonly StandingsRow[]): string {
  return dotted(
    ...rows.map(
      ({ rank, name, points }) => `${MEDALS[rank - 1]} ${escapeWithin(name, NAME_LENGTH)} ${points}`,
    ),
  );
}

export function runningScoreLine({ opponent, wins, draws, losses }: RunningScore, side = "People"): string {
  return `${side} **${wins}** – **${losses}** ${escapeWithin(opponentName(opponent), 60)}, with ${plural(draws, "draw")}`;
}

export function postHeading(date: string): string {
  return `## Wordspar for ${dayName(date)}`;
}

export function dailyPostScreen(bulletin: Bulletin, roleId: string | null): Screen {
  const { date, recap, rounds, players, serverStreak } = bulletin;
  const today = container([
    text(postHeading(date), roleId && `<@&${roleId}>`),
    ...rounds.map((billing) => roundSection(billing)),
    text(
      small(
        dotted(
          players === 0
            ? "Nobody has played yet today"
            : `${plural(players, "person has", "people have")} played today`,
          serverStreak > 0 && `🔥 Server streak: ${plural(serverStreak, "day")}`,
          "/help",
        ),
      ),
    ),
  ]);
  if (!recap) return { components: [today], files: [] };

  // The answers get what room the rest leaves.
  const spare = roomBeside([today, text(...recapLines(recap, date, 0))]);
  const room = Math.min(LONGEST_ANSWERS, Math.floor(spare / recap.games.length) - " ||||".length);
  return {
    components: [container([text(...recapLines(recap, date, room))], ACCENTS.quiet), today],
    files: [],
  };
}

function recapLines(recap: Recap, today: string, answersLength: number): string[] {
  const { date, games, topSolvers, seasonWinners, runningScore } = recap;
  return [
    `### ${date === addDays(today, -1) ? "Yesterday" : dayName(date)}`,
    seasonWinners.length > 0 &&
      `🏆 **Winners of the ${monthName(date)} season:** ${podiumLine(seasonWinners)}`,
    topSolvers.length > 0 && `**Top solvers:** ${podiumLine(topSolvers)}`,
    runningScore && `**Running score:** ${runningScoreLine(runningScore)}`,
    ...games.flatMap((game) => gameLines(game, answersLength)),
  ].filter((line) => typeof line === "string");
}

function gameLines(
  { game, solution, model, beatModel, commonestMiss }: GameRecap,
  answersLength: number,
): string[] {
  const answers = solution.map((item) => makeItemText(item).replace("\n", " –")).join(" · ");
  const others = beatModel.length - NAMES_SHOWN;
  const winners =
    beatModel
      .slice(0, NAMES_SHOWN)
      .map((name) => escapeWithin(name, NAME_LENGTH))
      .join(", ") + (others > 0 ? ` and ${others} more` : "");
  const facts = dotted(
    typeof model?.score === "number" && `The model scored ${model.score}`,
    winners && `Beaten by ${winners}`,
    commonestMiss &&
      `Commonest wrong guess: ||${escapeWithin(commonestMiss.text, 70)}|| (${commonestMiss.people})`,
  );
  const spoiler = answersLength > 0 ? ` ||${escapeWithin(answers, answersLength)}||` : "";
  return [`${bold(gameLabel(game))}${spoiler}`, ...(facts ? [small(facts)] : [])];
}
