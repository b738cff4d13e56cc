import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** What each folder of `src` may import besides itself. */
const MAY_IMPORT: Record<string, string[]> = {
  lexicon: [],
  sandbox: [],
  game: ["lexicon"],
  packs: ["game"],
  llm: ["game"],
  db: ["game"],
  rounds: ["game", "db", "lexicon"],
  discord: ["rounds", "game"],
  commands: ["discord", "rounds", "game", "packs"],
  cli: ["lexicon", "sandbox", "game", "packs", "llm", "db", "rounds", "discord", "commands"],
};

const RELATIVE_IMPORT = /(?:from |import ?\(?)"(\.[^"]*)"/g;
const IMPURITY = /Math\.random|Date\.now|new Date\(|performance\.now|process\.|randomUUID|randomBytes/;
/** `content/lists` is general knowledge; the rest of `content` is answers. */
const ANSWER_BANK = /["`][^"`\n]*content\/(?!lists\b)/;
const REGISTRY = "src/game/registry.ts";

const sources = new Map(
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => `src/${path.replaceAll("\\", "/")}`)
    .map((path) => [path, readFileSync(path, "utf8")]),
);

function importsOf(path: string): string[] {
  const matches = [...(sources.get(path) ?? "").matchAll(RELATIVE_IMPORT)];
  return matches.map(([, target = ""]) => posix.join(posix.dirname(path), target));
}

function reachedFrom(path: string): Set<string> {
  const reached = new Set([path]);
  for (const file of reached) for (const target of importsOf(file)) reached.add(target);
  return reached;
}

const folderOf = (path: string): string => path.split("/")[1] ?? "";
const gameOf = (path: string): string | undefined => /^src\/game\/([^/]+)\//.exec(path)?.[1];

function* faultsOf(path: string, source: string): Generator<string> {
  const folder = folderOf(path);
  for (const target of importsOf(path)) {
    const isAllowed = folderOf(target) === folder || MAY_IMPORT[folder]?.includes(folderOf(target));
    const knowsNoGame =
      ["game", "llm", "db", "rounds", "discord", "commands"].includes(folder) && path !== REGISTRY;
    const entersAGame = gameOf(target) !== undefined && gameOf(target) !== gameOf(path);
    if (!isAllowed || (knowsNoGame && entersAGame)) yield `may not import ${target}`;
  }
  if (folder === "game" && IMPURITY.test(source))
    yield "reads the clock, the environment or unseeded randomness";
  if (!path.includes("/solver/")) return;
  for (const reached of reachedFrom(path)) {
    if (reached.includes("/author/") || ANSWER_BANK.test(sources.get(reached) ?? ""))
      yield `reaches ${reached}`;
  }
}

const faults = [...sources].flatMap(([path, source]) =>
  [...faultsOf(path, source)].map((fault) => `${path} ${fault}`),
);
console.log(faults.join("\n") || `The imports of ${sources.size} files keep to the rules.`);
process.exitCode = faults.length > 0 ? 1 : 0;
