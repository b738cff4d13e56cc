import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDays, instantOf, lastDateDue } from "../../src/rounds/calendar.ts";
import { parseTime, parseZone, searchZones } from "../../src/rounds/wall-clock.ts";

describe("parseTime", () => {
  it.each([
    ["9", "09:00"],
    [" 18.30 ", "18:30"],
    ["0930", "09:30"],
    ["6:30 PM", "18:30"],
    ["12am", "00:00"],
    ["12 p.m.", "12:00"],
  ])("reads %s", (text, time) => expect(parseTime(text)).toEqual({ ok: true, value: time }));

  it.each(["", "24:00", "9:60", "13pm", "0am", "noonish"])("refuses %j", (text) =>
    expect(parseTime(text).ok).toBe(false),
  );

  it("gives only times that it reads back as themselves", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[0-9:.]{0,5} ?[apm]{0,2}$/), (text) => {
        const parsed = parseTime(text);
        if (parsed.ok) expect(parseTime(parsed.value)).toEqual(parsed);
        if (parsed.ok) expect(parsed.value).toMatch(/^([01]\d|2[0-3]):[0-5]\d$/);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("parseZone", () => {
  it.each([
    ["europe/london", "Europe/London"],
    ["New York", "America/New_York"],
    ["Asia/Kolkata", "Asia/Kolkata"],
    ["utc", "UTC"],
    ["US/Pacific", "US/Pacific"],
  ])("reads %s", (text, zone) => expect(parseZone(text)).toEqual({ ok: true, value: zone }));

  it.each(["", "IST", "Mars/Olympus", "York"])("refuses %j", (text) =>
    expect(parseZone(text).ok).toBe(false),
  );
});

describe("lastDateDue", () => {
  it("is the date whose time has come while the next date's has not, in any zone", () => {
    const clocks = fc.record({
      zone: fc.constantFrom(...searchZones("")),
      time: fc.constantFrom("00:00", "02:30", "09:00", "22:45"),
    });
    fc.assert(
      fc.property(clocks, fc.integer({ min: Date.parse("2027"), max: Date.parse("2030") }), (clock, now) => {
        const date = lastDateDue(now, clock);
        expect(instantOf(date, clock)).toBeLessThanOrEqual(now);
        expect(instantOf(addDays(date, 1), clock)).toBeGreaterThan(now);
      }),
      { numRuns: 300 },
    );
  });
});
