import { describe, expect, it } from "vitest";
import { localWorkshop } from "../../src/cli/local-workshop.ts";
import { dailyKeysSince, readPuzzle } from "../../src/db/puzzles.ts";
import { GAME_NAMES } from "../../src/game/registry.ts";
import { addDays } from "../../src/rounds/calendar.ts";
import { dailyPuzzleId } from "../../src/rounds/dailies.ts";
import { startPractice } from "../../src/rounds/start.ts";
import { startRig } from "../support/rig.ts";

/** The kind of key that names what a player would recognise. */
const MATERIAL = { sunday: "question:", connections: "category:", crossword: "word:" };

describe.each(GAME_NAMES)("the supply of %s puzzles", (game) => {
  const materialOf = (keys) => keys.filter((key) => key.startsWith(MATERIAL[game]));
  const dailyMaterial = ({ services }) =>
    dailyKeysSince(services.db, game, "").flatMap(({ keys }) => materialOf(keys));

  it("field case 9: repeats nothing in a month of dailies, across restarts", async () => {
    const rig = await startRig();
    for (let day = 0; day < 28; day++) {
      await dailyPuzzleId(rig.services, game, addDays("2027-03-10", day));
      if (day % 7 === 0) await rig.restart();
    }
    const material = dailyMaterial(rig);
    expect(material.length).toBeGreaterThanOrEqual(28 * 4);
    expect(new Set(material).size).toBe(material.length);
  });

  it("field cases 9 and 28: keeps practice clear of the open and the coming daily, and of itself", async () => {
    const rig = await startRig();
    await rig.tick();
    const member = { guildId: rig.guild.id, userId: "1", name: "Ann" };
    for (let round = 0; round < 10; round++) await startPractice(rig.services, { member, game });
    const practice = rig.services.db.column("SELECT keys FROM puzzles WHERE guildId IS NOT NULL");
    const material = [...dailyMaterial(rig), ...practice.flatMap((keys) => materialOf(JSON.parse(keys)))];
    expect(practice).toHaveLength(10);
    expect(new Set(material).size).toBe(material.length);
  });

  it("gives one daily to all who ask at once, and another install a different one", async () => {
    const [rig, other] = [
      await startRig({ workshop: localWorkshop }),
      await startRig({ workshop: localWorkshop }),
    ];
    const ids = await Promise.all(
      [rig, rig, other].map(({ services }) => dailyPuzzleId(services, game, "2027-03-10")),
    );
    expect(ids[0]).toBe(ids[1]);
    expect(readPuzzle(rig.services.db, ids[0])).not.toEqual(readPuzzle(other.services.db, ids[2]));
  });
});
