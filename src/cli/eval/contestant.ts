import type { GameModule } from "../../game/game-module.ts";
import type { Level } from "../../game/player.ts";
import { makeLanguagePlayer } from "../../llm/player.ts";
import type { ModelLink } from "../model-link.ts";
import { readSettings } from "../settings.ts";
import type { Subject } from "./experiment.ts";

export interface Contestant extends Subject {
  /** A level, or "llm:" and the model's name. */
  name: string;
  link?: ModelLink;
  isProviderFailure(error: unknown): boolean;
}

export async function loadContestant(
  game: GameModule,
  player: Level | "llm",
  concurrency: number,
): Promise<Contestant> {
  if (player !== "llm") {
    const solver = await game.loadSolver();
    return { name: player, makePlayer: () => solver.makePlayer(player), isProviderFailure: () => false };
  }
  const { openModelLink, ProviderFailure } = await import("../model-link.ts");
  const link = openModelLink(readSettings(), concurrency);
  return {
    name: `llm:${link.name}`,
    link,
    model: link.ask,
    makePlayer: () => makeLanguagePlayer(game, link.ask),
    isProviderFailure: (error) => error instanceof ProviderFailure,
  };
}
