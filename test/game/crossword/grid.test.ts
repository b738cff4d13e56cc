import fc from "fast-check";
import { expect, test } from "vitest";
import { nameOf, slotsOf, wordAt } from "../../../src/game/crossword/grid.ts";

const describeSlots = (rows) => slotsOf(rows).map((slot) => `${nameOf(slot)} ${wordAt(rows.join(""), slot)}`);

test.each([
  [["#AB", "CDE", "FG#"], "1A AB,3A CDE,4A FG,1D ADG,2D BE,3D CF"],
  [["CAT#", "##E#", "#MAP"], "1A CAT,3A MAP,2D TEA"],
  [["GO"], "1A GO"],
  [["G", "O"], "1D GO"],
  [[], ""],
])("numbers %j", (rows, expected) => {
  expect(describeSlots(rows).join()).toBe(expected);
});

test("the across slots are the runs of two or more letters, and numbers rise in reading order", () => {
  const row = fc.string({ unit: fc.constantFrom("A", "B", "#"), minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 6 }), (rows) => {
      const slots = slotsOf(rows);
      const across = slots.filter(({ direction }) => direction === "across");
      expect(across.map((slot) => wordAt(rows.join(""), slot))).toEqual(
        rows.join("#").match(/[AB]{2,}/g) ?? [],
      );
      const starts = [...new Set(slots.map(({ cells }) => cells[0]))].sort((a, b) => a - b);
      for (const { number, cells } of slots) expect(number).toBe(starts.indexOf(cells[0]) + 1);
    }),
  );
});
