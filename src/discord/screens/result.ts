import { ButtonStyle } from "discord.js";
import type { Standing } from "../../game/game.ts";
import type { Turn } from "../../game/player.ts";
import { opponentName } from "../../rounds/opponents.ts";
import type { Round, Table } from "../../rounds/table.ts";
import { makeComponentId } from "../component-id.ts";
import { ACCENTS, type Button, button, divider, type Screen, screen, section, text } from "../components.ts";
import { bold, dotted, escapeText, escapeWithin, small } from "../markdown.ts";
import { type BoardAddress, boardComponentId } from "./inputs.ts";
import type { Piece } from "./pages.ts";
import { gameHeading, gameLabel, playButton, roundLabel } from "./round.ts";

const graphemes = new Intl.Segmenter();

export function accentOf({ outcome, result }: Table["attempt"]): number {
  if (!outcome) return ACCENTS.plain;
  if (result === "loss") return ACCENTS.bad;
  return result === "win" || outcome.solved ? ACCENTS.good : ACCENTS.quiet;
}

function scoreText({ score, assisted }: Standing): string {
  return `${score} points${assisted ? " (assisted)" : ""}`;
}

function sideOf({ attempt }: Table): string {
  return attempt.userId ? "You" : "The team";
}

function headline(table: Table): string {
  const { attempt, round } = table;
  if (attempt.result === "win") return `🏆 ${sideOf(table)} beat the model`;
  if (attempt.result === "draw") return "🤝 A draw with the model";
  if (attempt.result === "loss") {
    return attempt.conceded && round.mode !== "daily"
      ? "🤖 The model wins a round that was given up"
      : "🤖 The model wins";
  }
  return attempt.outcome?.solved ? "🎉 Solved" : "Round over";
}

/** Two share grids as columns, the left one padded where it is shorter. */
function sideBySide(left: string, right: string): string[] {
  const [leftLines, rightLines] = [left.split("\n"), right.split("\n")];
  const widthOf = (line: string): number => [...graphemes.segment(line)].length;
  const width = Math.max(...leftLines.map(widthOf));
  return Array.from({ length: Math.max(leftLines.length, rightLines.length) }, (_, row) => {
    const line = leftLines[row] ?? "";
    return `${line}${"▫️".repeat(width - widthOf(line))}\u2003│\u2003${rightLines[row] ?? ""}`;
  });
}

export function resultLines(table: Table): string[] {
  const { attempt, round, play } = table;
  const outcome = attempt.outcome as Standing;
  const side = sideOf(table);
  const own = `**${side}**: ${scoreText(outcome)}`;
  const heading = `### ${headline(table)}`;
  const unranked = round.mode === "daily" && !attempt.ranked ? [small("This attempt is not ranked.")] : [];
  if (play?.status === "done") {
    const model = play.transcript.standing;
    const theirs = `${bold(opponentName(play.opponent))}: ${scoreText(model)}`;
    const columns = small(`${side} on the left, the model on the right`);
    return [heading, own, theirs, ...sideBySide(outcome.share, model.share), columns, ...unranked];
  }
  const waiting = {
    pending: "⏳ The model is still playing.",
    void: "The model's provider failed, so this round is void: it counts for neither side.",
  };
  return [heading, own, outcome.share, ...(play ? [waiting[play.status]] : []), ...unranked];
}

function turnMarkdown({ move, feedback, reasoning }: Turn, index: number): string {
  const moveText = escapeWithin(move.replaceAll("\n", ", "), 300) || "(no move)";
  const line = `**${index + 1}\\. ${moveText.trim()}** → ${escapeWithin(feedback, 200)}`;
  return reasoning.trim() ? `${line}\n${small(escapeWithin(reasoning.trim(), 1200))}` : line;
}

/** The model's game, unsealed. */
export function modelMoveLines({ play }: Table): Piece[] {
  if (play?.status !== "done") return [];
  const { turns, forfeited } = play.transcript;
  const heading = `### How ${escapeText(opponentName(play.opponent))} played`;
  const forfeit = forfeited ? ["It forfeited, after too many moves that were invalid or led nowhere."] : [];
  return [divider(), [heading, ...turns.map(turnMarkdown), ...forfeit]];
}

export function resultButtons(
  { attempt, play }: Table,
  address: BoardAddress,
  nextDaily: Round | undefined,
): Button[] {
  return [
    ...(nextDaily ? [{ ...playButton(nextDaily), label: `Next: ${gameLabel(nextDaily.game)}` }] : []),
    ...(play?.status === "pending" ? [button("Refresh", boardComponentId("show", address, 0))] : []),
    ...(attempt.userId ? [button("Share", makeComponentId("share", attempt.id), ButtonStyle.Success)] : []),
    button(play ? "Rematch" : "Challenge the model", makeComponentId("rematch", attempt.id)),
  ];
}

/** A finished attempt for the whole channel: how it went, and nothing of the answers. */
export function shareScreen({ attempt, round, play }: Table, name: string): Screen {
  const outcome = attempt.outcome as Standing;
  const verbs = { win: "beat", draw: "drew with", loss: "lost to" };
  const duel =
    attempt.result && play?.status === "done"
      ? `${verbs[attempt.result]} ${escapeText(opponentName(play.opponent))}, who had ${play.transcript.standing.score}`
      : undefined;
  const summary = text(
    gameHeading(round.game),
    small(roundLabel(round, play?.opponent)),
    dotted(`${bold(name)}: ${scoreText(outcome)}`, duel),
    outcome.share,
  );
  return screen([round.mode === "challenge" ? summary : section(summary, playButton(round))], {
    accent: accentOf(attempt),
  });
}
