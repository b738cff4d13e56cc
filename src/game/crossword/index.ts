import type { GameModule } from "../game-module.ts";
import { example } from "./example.ts";
import { rules } from "./rules.ts";

export const crossword: GameModule = {
  rules,
  example,
  loadAuthor: async () => (await import("./author/index.ts")).author,
  loadSolver: async () => (await import("./solver/index.ts")).solver,
};
