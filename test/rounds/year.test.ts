import { expect, it } from "vitest";
import { makeRandom } from "../../src/game/random.ts";
import { textOf } from "../../src/sandbox/components.ts";
import { answersByKey, fillForm, giveUp, press, puzzleOf, run, shownText } from "../support/playing.ts";
import { scriptedWorkshop, startRig } from "../support/rig.ts";

const HOUR = 3_600_000;
const START = Date.parse("2027-01-01T00:50Z");
const MODEL_POINTS = 60;
const CLOCKS = [
  { zone: "America/New_York", time: "02:30" },
  { zone: "Asia/Kathmandu", time: "09:00" },
  { zone: "Pacific/Kiritimati", time: "00:00" },
  { zone: "Europe/London", time: "18:15" },
];

/** The date and time on a zone's clocks, worked out without the bot's calendar. */
function wallClock(zone) {
  const format = new Intl.DateTimeFormat("sv", { timeZone: zone, dateStyle: "short", timeStyle: "short" });
  return (instant) => format.format(instant).split(" ");
}

/** Counts back over the days that had a post, of which the last is still open. */
function recountStreak(dates, hasPlayed) {
  const lastMissed = dates.slice(0, -1).findLastIndex((date) => !hasPlayed(date));
  return dates.slice(lastMissed + 1).filter(hasPlayed).length;
}

function recountPoints(results, isInPeriod) {
  const points = new Map();
  for (const { name, date, score } of results) {
    if (isInPeriod(date)) points.set(name, (points.get(name) ?? 0) + score);
  }
  const all = [...points.values()];
  return [...points]
    .map(([name, own]) => `${1 + all.filter((other) => other > own).length} ${name} ${own}`)
    .sort();
}

async function checkStandings(server) {
  const { results, dates, members } = server;
  const today = dates.at(-1);
  const monday = new Date(Date.parse(today) - ((new Date(today).getUTCDay() + 6) % 7) * 24 * HOUR)
    .toISOString()
    .slice(0, 10);
  const periods = {
    today: (date) => date === today,
    week: (date) => date >= monday,
    season: (date) => date.startsWith(today.slice(0, 7)),
    all: () => true,
  };
  for (const [period, isInPeriod] of Object.entries(periods)) {
    const shown = shownText(await run(server.admin, "leaderboard", { period }));
    const rows = [...shown.matchAll(/^` ?(\d+)` (Member \d+) · (\d+)/gm)].map((match) =>
      match.slice(1).join(" "),
    );
    expect(rows.sort()).toEqual(recountPoints(results, isInPeriod));
    const daysPlayed = new Set(results.map(({ date }) => date).filter(isInPeriod)).size;
    expect(Number(/🤖.*? · (\d+)/.exec(shown)?.[1] ?? 0)).toBe(daysPlayed * MODEL_POINTS);
  }
  for (const member of members) {
    const streakOf = (isTheirs) =>
      recountStreak(dates, (date) => results.some((result) => result.date === date && isTheirs(result)));
    const shown = /Your streak: (\d+).*server's: (\d+)/.exec(textOf(await run(member, "leaderboard")));
    expect(shown.slice(1).map(Number)).toEqual([
      streakOf(({ name }) => name === member.member.name),
      streakOf(() => true),
    ]);
  }
  const count = (test) => results.filter(({ score }) => test(score)).length;
  const runningScore = `People ${count((score) => score > MODEL_POINTS)} – ${count((score) => score < MODEL_POINTS)}`;
  if (results.length > 0) expect(shownText(await run(server.admin, "stats"))).toContain(runningScore);
}

it("a year of servers in four zones, with outages and restarts, gives one post a day and true standings", async () => {
  const random = makeRandom("a year");
  const rig = await startRig({
    at: new Date(START).toISOString(),
    workshop: scriptedWorkshop(() => 3),
    checkSpec: false,
  });
  const servers = CLOCKS.map((clock) => {
    const server = rig.addServer();
    const members = [1, 2, 3].map((number) => server.join(`Member ${number}`));
    return { ...server, ...clock, read: wallClock(clock.zone), members, joined: 3, dates: [], results: [] };
  });
  for (const server of servers) {
    await run(server.admin, "daily", { zone: server.zone, time: server.time, games: "sunday" });
    const [date, time] = server.read(START);
    server.passedAtSetUp = time >= server.time ? date : "";
  }
  const latestPost = new Map();
  rig.standIn.messages.changes.on("save", (message) => {
    if (textOf(message).includes("Wordspar for") && !message.edited_timestamp)
      latestPost.set(message.channel_id, message);
  });

  async function playDay(server, date) {
    for (const member of server.members.filter(() => random.fraction() < 0.6)) {
      const board = await press(member, latestPost.get(server.channel.id), "Play");
      const right = 1 + random.below(5);
      const answers = Object.entries(answersByKey(puzzleOf(rig.services.db, board))).slice(0, right);
      const answered = await fillForm(member, board, "Answer", Object.fromEntries(answers));
      if (right < 5) await giveUp(member, answered);
      server.results.push({ name: member.member.name, date, score: 20 * right });
    }
    if (server.joined < 9 && random.fraction() < 0.02) {
      rig.world.removeMember(server.guild, server.members.shift().member);
      server.members.push(server.join(`Member ${++server.joined}`));
    }
    if (random.fraction() < 0.1) await checkStandings(server);
  }

  let outages = 0;
  while (rig.clock.time < START + 365 * 24 * HOUR) {
    await rig.tick();
    for (const server of servers) {
      // A post is owed from its time until midnight, and for six hours in any case.
      const [[date, time], [earlierDate, earlierTime]] = [0, 6 * HOUR].map((ago) =>
        server.read(rig.clock.time - ago),
      );
      const owed =
        time >= server.time ? date : earlierDate < date && earlierTime < server.time ? earlierDate : "";
      if (owed <= (server.dates.at(-1) ?? server.passedAtSetUp)) continue;
      server.dates.push(owed);
      await playDay(server, owed);
    }
    if (random.fraction() < 0.01) {
      outages++;
      rig.pass(random.below(90) * HOUR);
      await rig.restart();
    }
    rig.pass(3 * HOUR);
  }

  expect(outages).toBeGreaterThan(10);
  const dayName = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });
  for (const server of servers) {
    const posted = rig.posts(server.channel).map((post) => /Wordspar for \w+,? (.*)/.exec(textOf(post))[1]);
    expect(posted).toEqual(server.dates.map((date) => dayName.format(new Date(date))));
    expect(posted.length).toBeGreaterThan(300);
  }
}, 900_000);
