import type { Database } from "../../src/db/database.ts";
import type { Random } from "../../src/game/random.ts";
import { GAME_NAMES } from "../../src/game/registry.ts";
import type { Actor } from "../../src/sandbox/actor.ts";
import { findComponent } from "../../src/sandbox/components.ts";
import type { Reply } from "../../src/sandbox/reply.ts";
import type { Message } from "../../src/sandbox/types.ts";
import {
  fillForm,
  guessTiles,
  type Hands,
  openBoard,
  press,
  puzzleOf,
  run,
  solve,
  wrongTiles,
} from "../../test/support/playing.ts";

/** An actor whose every interaction goes through `around`, with a name for its kind. */
export function watched(
  actor: Actor,
  around: (name: string, act: () => Promise<Reply>) => Promise<Reply>,
): Hands {
  const gameOf = (message: Message | undefined): string =>
    /Sunday|Connections|Crossword/.exec(JSON.stringify(message?.components).slice(0, 160))?.[0] ?? "";
  const isBoard = (message: Message): boolean =>
    !/Leaderboard|Daily post/.test(JSON.stringify(message.components).slice(0, 160));
  const named = (message: Message, what: string): string =>
    `${isBoard(message) ? gameOf(message) : ""} ${what}`.trim();
  return {
    run: (name, options = {}) => {
      const details = Object.entries(options).flatMap(([key, value]) =>
        ["game", "mode", "size"].includes(key) ? String(value) : key,
      );
      return around([`/${name}`, ...details].join(" "), () => actor.run(name, options));
    },
    press: (message, button) =>
      around(named(message, String(button).replace(/[/^]| \w+–\w+/g, "")), () =>
        actor.press(message, button),
      ),
    choose: (message, values) => around(named(message, "select"), () => actor.choose(message, values)),
    submit: (modal, fields) =>
      around(`${gameOf(modal.source)} modal submit`, () => actor.submit(modal, fields)),
  };
}

/** Plays a board to its end as a person might: with a slip, a little help, and then the answers. */
export async function playBoard(db: Database, hands: Hands, opening: Message): Promise<Message> {
  if (!findComponent(opening, "Give up")) return opening;
  const puzzle = puzzleOf(db, opening);
  let board = opening;
  if (puzzle.game === "connections") {
    board = await guessTiles(hands, await press(hands, board, "Shuffle"), wrongTiles(puzzle));
  } else {
    board = await (await hands.choose(board, [puzzle.game === "sunday" ? "hint 1" : "reveal 1A"])).settled();
    board =
      puzzle.game === "sunday"
        ? await fillForm(hands, board, "Answer", { 2: "qqq" })
        : await press(hands, board, "Check");
  }
  return solve(db, hands, board);
}

/** One member's visit: mostly a daily, sometimes a fresh puzzle, and a look at the standings. */
export async function visit(db: Database, hands: Hands, random: Random): Promise<void> {
  const game = random.pick(GAME_NAMES);
  const kind = random.fraction();
  const board =
    kind < 0.8
      ? await openBoard(hands, game)
      : kind < 0.9
        ? await openBoard(hands, game, { mode: "practice" })
        : await run(hands, "challenge-ai", { game });
  await playBoard(db, hands, board);
  await run(hands, random.pick(["leaderboard", "stats"]));
}
