import type { Command } from "../discord/handler.ts";
import { GAMES } from "../game/registry.ts";
import { challengeAi } from "./challenge-ai.ts";
import { daily } from "./daily.ts";
import { gameCommand } from "./game.ts";
import { help } from "./help.ts";
import { leaderboard } from "./leaderboard.ts";
import { pack } from "./pack.ts";
import { privacy } from "./privacy.ts";
import { stats } from "./stats.ts";

/** What is registered with Discord, and what the router dispatches to. */
export const COMMANDS: readonly Command[] = [
  ...GAMES.map(gameCommand),
  challengeAi,
  leaderboard,
  stats,
  daily,
  pack,
  privacy,
  help,
];
