import { gameNamed } from "../../game/registry.ts";
import { plural } from "../../game/spelling.ts";
import { TILE_LEVELS } from "../../game/view.ts";
import { opponentName } from "../../rounds/opponents.ts";
import type { Services } from "../../rounds/services.ts";
import {
  type Comparison,
  compareWith,
  type DuelSum,
  memberRecord,
  runningScores,
} from "../../rounds/stats.ts";
import type { Member } from "../../rounds/table.ts";
import { todayIn } from "../../rounds/today.ts";
import { makeComponentId } from "../component-id.ts";
import {
  button,
  buttonRows,
  divider,
  gallery,
  type Part,
  type Screen,
  screen,
  selectRow,
  text,
} from "../components.ts";
import { bold, clip, dotted, escapeText, escapeWithin, small } from "../markdown.ts";
import { drawTrend, type Picture } from "../pictures/index.ts";
import { runningScoreLine } from "./daily-post.ts";
import { gameLabel } from "./round.ts";

const OPPONENTS_SHOWN = 6;
const KINDS_LENGTH = 800;

export interface StatsRequest {
  /** Whose games to compare with the model's: one member's, or everyone's. */
  userId: string | null;
  /** By default, the one played most. */
  opponent: string | undefined;
}

function rates({ human, model, count }: DuelSum): string {
  return `${Math.round((100 * human) / count)}% vs ${Math.round((100 * model) / count)}%`;
}

function levelOf(kind: DuelSum): number {
  return TILE_LEVELS.findIndex(({ name }) => name === kind.name);
}

function gameLines({ games }: Comparison): string[] {
  return games.flatMap((game) => {
    const { one, many } = gameNamed(game.name).rules.partName;
    const kinds = game.kinds
      .toSorted((first, second) => second.count - first.count || levelOf(first) - levelOf(second))
      .map((kind) => `${kind.name} ${rates(kind)} (${plural(kind.count, one, many)})`);
    return [
      `${bold(gameLabel(game.name))} ${rates(game)} (${plural(game.count, "puzzle")})`,
      ...(kinds.length > 0 ? [small(escapeWithin(kinds.join(" · "), KINDS_LENGTH))] : []),
    ];
  });
}

function trend({ weeks }: Comparison, side: string, model: string): { picture: Picture; part: Part } {
  const means = (key: "human" | "model"): number[] => weeks.map((week) => Math.round(week[key] / week.count));
  const [humans, models] = [means("human"), means("model")];
  const picture = drawTrend({
    labels: weeks.map(({ name }) => name.slice(5)),
    series: [
      { name: clip(side, 12), values: humans },
      { name: "Model", values: models },
    ],
  });
  const points = weeks.map(
    ({ name, count }, index) => `${name}: ${humans[index]} to ${models[index]} (${count})`,
  );
  const description = `Mean score by week, ${side} to ${model}, with the number of puzzles. ${points.join("; ")}`;
  return { picture, part: gallery(picture, description) };
}

export function statsScreen(services: Services, caller: Member, request: StatsRequest): Screen {
  const { guildId } = caller;
  const { userId } = request;
  const today = todayIn(services, guildId);
  const record = memberRecord(services, guildId, userId ?? caller.userId, today);
  const name = userId === null || userId === caller.userId ? caller.name : (record.name ?? "That member");
  const side = userId ? name : "People";
  const scores = runningScores(services, guildId, userId).slice(0, OPPONENTS_SHOWN);
  const opponent = request.opponent ?? scores[0]?.opponent;

  const parts: Part[] = [
    text(
      `### 📊 ${escapeText(name)}`,
      dotted(
        `${record.won} of ${plural(record.played, "daily", "dailies")} solved`,
        record.assisted > 0 && `${record.assisted} assisted`,
        record.played > 0 && `${Math.round(record.points / record.played)} points on average`,
        `🔥 ${record.streak}-day streak`,
      ),
    ),
    divider(),
    text(
      `### ${escapeText(side)} against the model`,
      ...scores.map((score) => runningScoreLine(score, escapeText(side))),
      scores.length === 0 && "No puzzle has been played by both yet. Try `/challenge-ai`.",
    ),
  ];
  const files: Picture[] = [];
  if (opponent) {
    const comparison = compareWith(services, { guildId, userId, opponent, today });
    const model = opponentName(opponent);
    parts.push(
      text(
        small(escapeText(`Solve rates, ${side} vs ${model}, on puzzles that both played`)),
        ...gameLines(comparison),
      ),
    );
    if (comparison.weeks.length > 0) {
      const { picture, part } = trend(comparison, side, model);
      files.push(picture);
      parts.push(text(small("Mean score by week")), part);
    }
  }
  if (scores.length > 1) {
    const options = scores.map((score) => ({
      label: opponentName(score.opponent),
      value: score.opponent,
      chosen: score.opponent === opponent,
    }));
    parts.push(selectRow(makeComponentId("stats", userId ?? "", "opponent"), "Opponent", options));
  }
  const other = userId
    ? button("The whole server", makeComponentId("stats", ""))
    : button("Only me", makeComponentId("stats", caller.userId));
  return screen([...parts, ...buttonRows([other])], { files });
}
