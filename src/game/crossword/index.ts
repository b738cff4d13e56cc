import type { GameModule } from "../game-module.ts";
import { example } from "./example.ts";
import { rules } from "./rules.ts";

export const crossword: GameModule = {
  rules,
  example,
  suggestTopics: async (...query) => (await import("./author/topic-search.ts")).searchTopics(...query),
  sizes: { 5: "5×5 mini", 7: "7×7", themed: "Themed: a loose grid with every word on topic" },
  loadAuthor: async () => (await import("./author/index.ts")).author,
  loadEditor: async () => (await import("./author/editor.ts")).editor,
  loadSolver: async () => (await import("./solver/index.ts")).solver,
};
