import type { Member } from "../db/guilds.ts";
import { countRoundsAgainst } from "../db/plays.ts";
import { LEVELS, type Level } from "../game/player.ts";
import { tokensLeft } from "./budget.ts";
import type { Provider, Services } from "./services.ts";

export type OpponentChoice = Level | "llm";

export const DEFAULT_LEVEL: Level = "hard";
const LANGUAGE_MODEL_PREFIX = "llm:";

/** Who plays: a built-in level, or "llm:" and a model's name. The note says why it is not who was asked for. */
export interface Lineup {
  opponent: string;
  note: string | null;
}

export function levelOf(opponent: string): Level | undefined {
  return LEVELS.find((level) => level === opponent);
}

export function opponentOf(provider: Provider): string {
  return LANGUAGE_MODEL_PREFIX + provider.name;
}

export function opponentName(opponent: string): string {
  return levelOf(opponent) ? `Wordspar (${opponent})` : opponent.slice(LANGUAGE_MODEL_PREFIX.length);
}

export function standIn(reason: string): Lineup {
  return { opponent: DEFAULT_LEVEL, note: `${reason}, so the built-in model plays.` };
}

export const BUDGET_SPENT = standIn("The language model has used today's budget");

/** The language model when there is one and the limits allow it, unless a built-in level was chosen. */
export function chooseOpponent(
  services: Services,
  choice?: OpponentChoice,
  challenger?: Member & { date: string },
): Lineup {
  const { provider } = services;
  if (choice && choice !== "llm") return { opponent: choice, note: null };
  if (!provider)
    return choice ? standIn("No language model is set up") : { opponent: DEFAULT_LEVEL, note: null };
  if (tokensLeft(services, provider) === 0) return BUDGET_SPENT;

  const opponent = opponentOf(provider);
  if (challenger) {
    const { server, member } = countRoundsAgainst(services.db, { ...challenger, opponent });
    const { serverRounds, memberRounds } = provider.limits;
    if (member >= memberRounds) return standIn("You have reached today's limit of language-model rounds");
    if (server >= serverRounds)
      return standIn("This server has reached today's limit of language-model rounds");
  }
  return { opponent, note: null };
}
