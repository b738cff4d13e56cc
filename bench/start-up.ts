import { type StandIn, startStandIn } from "../src/sandbox/stand-in.ts";
import { median, rounded } from "./support/numbers.ts";
import { type BotProcess, launchIdleBot, launchWordspar, newDatabasePath } from "./support/processes.ts";

const RUNS = 9;

/** From spawning the process to its answer to a first command. */
async function timeStart(launch: (standIn: StandIn) => BotProcess, command: string): Promise<number> {
  const standIn = await startStandIn({});
  const guild = standIn.world.addGuild({});
  const actor = standIn.as(standIn.world.addMember(guild, {}), standIn.world.addChannel(guild, {}));
  const began = performance.now();
  const bot = launch(standIn);
  await bot.ready;
  await actor.run(command);
  const elapsed = performance.now() - began;
  await bot.stop();
  await standIn.close();
  return elapsed;
}

const usedDatabase = newDatabasePath();
const times = { idle: [] as number[], "first start": [] as number[], restart: [] as number[] };
for (let done = 0; done < RUNS; done++) {
  times.idle.push(await timeStart(launchIdleBot, "ping"));
  times["first start"].push(await timeStart((standIn) => launchWordspar(standIn, newDatabasePath()), "help"));
  times.restart.push(await timeStart((standIn) => launchWordspar(standIn, usedDatabase), "help"));
}
console.table(
  Object.entries(times).map(([bot, values]) => ({
    bot,
    ms: Math.round(median(values)),
    ratio: rounded(median(values) / median(times.idle), 2),
  })),
);
