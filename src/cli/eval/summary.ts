import { LEVELS } from "../../game/player.ts";
import { gameNamed } from "../../game/registry.ts";
import { plural } from "../../game/spelling.ts";
import { type Figure, intervalText, percent, type Table, totalOf } from "./figures.ts";
import type { Run } from "./run.ts";

const TREND_ROWS_SHOWN = 12;

interface Heading {
  game: string;
  file: string;
  player: string;
  /** Why each bad puzzle of the file was left out. */
  skipped: string[];
}

export interface Section {
  name: string;
  title: string;
  played: number;
  unplayed: number;
  resumed: number;
  tokens: number;
  tables: Table[];
}

/** What `--json` prints. With the play experiment it also holds that one's totals. */
export interface Summary extends Heading {
  unplayed: number;
  tokens: number;
  experiments: Section[];
}

export function summarise(heading: Heading, puzzleCount: number, runs: readonly Run[]): Summary {
  const experiments = runs.map(({ experiment: { name, title, tables }, trials, resumed, tokens }) => ({
    name,
    title,
    played: trials.length,
    unplayed: puzzleCount - trials.length,
    resumed,
    tokens,
    tables: tables(trials).filter(({ rows }) => rows.length > 0),
  }));
  const sum = (field: "unplayed" | "tokens"): number =>
    experiments.reduce((total, section) => total + section[field], 0);
  const play = runs.find(({ experiment }) => experiment.name === "play");
  return {
    ...heading,
    ...(play && playTotals(play)),
    unplayed: sum("unplayed"),
    tokens: sum("tokens"),
    experiments,
  };
}

function playTotals({ trials }: Run): Record<string, number> {
  const parts = totalOf(trials, "parts");
  return {
    puzzles: trials.length,
    solved: totalOf(trials, "puzzles").count,
    parts: parts.of,
    partsSolved: parts.count,
    partsFirstTry: totalOf(trials, "firstTry").count,
  };
}

export function headlineOf({ game, file, player }: Summary): string {
  const name = LEVELS.some((level) => level === player) ? `The built-in model (${player})` : player;
  return `${name} plays ${gameNamed(game).rules.title}: ${file}`;
}

export function sampleOf({ played, unplayed, resumed, tokens }: Section): string {
  return [
    `${plural(played, "puzzle")} played`,
    resumed > 0 && `${resumed} of them resumed`,
    unplayed > 0 && `${unplayed} unplayed and not counted`,
    tokens > 0 && `${tokens.toLocaleString("en")} tokens`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** A long trend is shown at even steps, which end on its last row. */
export function rowsShown({ kind, rows }: Table): Figure[] {
  const step = kind === "trend" ? Math.ceil(rows.length / TREND_ROWS_SHOWN) : 1;
  return rows.filter((_, index) => (rows.length - 1 - index) % step === 0);
}

export const COLUMNS = ["Count", "Rate", "95% interval"];

export function cellsOf(figure: Figure): string[] {
  return [`${figure.count} / ${figure.of}`, percent(figure.rate), intervalText(figure)];
}

function makeSectionText(section: Section): string {
  const tables = section.tables.map((table) => [
    [table.title, ...COLUMNS],
    ...rowsShown(table).map((figure) => [`  ${figure.label}`, ...cellsOf(figure)]),
  ]);
  const widths = tables
    .flat()
    .reduce<number[]>(
      (most, cells) => cells.map(({ length }, column) => Math.max(length, most[column] ?? 0)),
      [],
    );
  const makeLine = (cells: string[]): string =>
    cells.map((cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0)).join("  ");
  return [
    `${section.title} (${sampleOf(section)})`,
    ...tables.map((lines) => lines.map(makeLine).join("\n")),
  ].join("\n\n");
}

export function makeSummaryText(summary: Summary): string {
  return [headlineOf(summary), ...summary.experiments.map(makeSectionText)].join("\n\n");
}
