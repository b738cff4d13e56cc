import { readFileSync } from "node:fs";
import type { Author } from "../../author.ts";
import { makeRandom } from "../../random.ts";
import { ok } from "../../result.ts";
import { TILE_LEVELS } from "../../view.ts";
import { type ConnectionsPuzzle, GROUP_SIZE } from "../puzzle.ts";

const categories = readFileSync(new URL("../../../../content/connections/sets.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" | "))
  .map(([name = "", level, members = ""]) => ({ name, level: Number(level), members: members.split(", ") }));

export const author: Author<ConnectionsPuzzle> = {
  make({ seed }) {
    const random = makeRandom(seed);
    const groups = TILE_LEVELS.map((_, level) => {
      const { name, members } = random.pick(categories.filter((category) => category.level === level));
      return { name, level, words: random.shuffled(members).slice(0, GROUP_SIZE).sort() };
    });
    return ok({
      puzzle: { game: "connections", groups },
      keys: groups.map(({ name }) => `category:${name}`),
    });
  },
};
