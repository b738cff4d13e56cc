import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { GAME_NAMES, GAMES, gameNamed } from "../game/registry.ts";
import { Problem } from "./problem.ts";

export function gameArgument(): Argument {
  return new Argument("<game>", "which game").choices(GAME_NAMES);
}

export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

/** Adds the options that shape a made puzzle, and refuses those that the chosen game does not have. */
export function withPuzzleOptions(command: Command): Command {
  const sizes = GAMES.flatMap((game) => Object.keys(game.sizes ?? {}));
  return command
    .option("--seed <text>", "any text: the same seed gives the same puzzles (default: random)")
    .option("--topic <text>", "build a crossword around a topic")
    .addOption(new Option("--size <size>", "a crossword's size").choices(sizes))
    .hook("preAction", () => {
      const { topic, size } = command.opts();
      const game = gameNamed(command.args[0] as string);
      if (topic?.trim() === "") throw new Problem("--topic needs a word, such as --topic space.");
      if (topic !== undefined && !game.suggestTopics)
        throw new Problem(`${game.rules.title} takes no --topic.`);
      if (size !== undefined && !game.sizes) throw new Problem(`${game.rules.title} takes no --size.`);
    });
}
