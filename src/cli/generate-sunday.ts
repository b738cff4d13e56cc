import { plural } from "../game/spelling.ts";
import { type Gated, writeGame } from "../game/sunday/author/llm/write-game.ts";
import type { SundayPuzzle } from "../game/sunday/puzzle.ts";
import { percent } from "./eval/figures.ts";
import { type ModelLink, ProviderFailure } from "./model-link.ts";
import { Problem } from "./problem.ts";
import { remark } from "./terminal.ts";

const TRIES_A_GAME = 3;
/** A model that fails this often in a row will not fill a large order either. */
const FAILED_TRIES_TO_STOP = 10;

function rateOf(part: readonly Gated[], whole: readonly Gated[]): string {
  return `${part.length} of ${whole.length}${whole.length > 0 ? ` (${percent(part.length / whole.length)})` : ""}`;
}

function makeRatesText(gated: readonly Gated[]): string {
  const consistent = gated.filter((each) => each.consistent);
  const conforming = (among: readonly Gated[]): string =>
    rateOf(
      among.filter(({ conforms }) => conforms),
      among,
    );
  return [
    `Consistency: ${rateOf(consistent, gated)} questions were solved in a fresh conversation.`,
    `Conformity: ${conforming(consistent)} of those passed the verifiers, and ${conforming(gated)} of all.`,
  ].join("\n");
}

/** Games that passed both gates, one at a time, so that none repeats another's questions. */
export async function* writeSundays(
  link: ModelLink,
  seed: string,
  count: number,
): AsyncGenerator<SundayPuzzle> {
  const lastUsed = new Map<string, number>();
  const gated: Gated[] = [];
  let made = 0;
  let tries = 0;
  let failedInARow = 0;
  while (
    made < count &&
    tries < count * TRIES_A_GAME &&
    failedInARow < FAILED_TRIES_TO_STOP &&
    !link.stopped
  ) {
    const game = await writeGame({
      seed: `${seed}/${tries++}`,
      history: { today: made, lastUsed },
      model: link.ask,
      onGated: (each) => gated.push(each),
    }).catch((error) => {
      if (!(error instanceof ProviderFailure)) throw error;
      if (!link.stopped) remark(`The provider failed: ${error.message}.`);
    });
    failedInARow = game ? 0 : failedInARow + 1;
    remark(`Try ${tries}: ${game ? `game ${made + 1} of ${count}, ${game.puzzle.mechanism}` : "no game"}.`);
    if (!game) continue;
    for (const key of game.keys) lastUsed.set(key, made);
    made++;
    yield { ...game.puzzle, author: link.name };
  }
  remark(`${makeRatesText(gated)}\n${plural(link.tokens, "token")} used.`);
  if (made < count) {
    const shortfall = `Only ${made} of ${plural(count, "game")} passed both gates, in ${plural(tries, "try", "tries")}.`;
    throw new Problem([link.stopped, shortfall].filter(Boolean).join(" "));
  }
}
