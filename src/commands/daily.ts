import { ApplicationCommandOptionType, type ChatInputCommandInteraction } from "discord.js";
import type { Screen } from "../discord/components.ts";
import { POSTABLE_CHANNELS } from "../discord/directory.ts";
import { type Action, type Command, type Context, FOR_ADMINS, requireAdmin } from "../discord/handler.ts";
import { type Answerable, inTime, orRefuse, Refusal, reply, update } from "../discord/respond.ts";
import { scheduleScreen } from "../discord/screens/schedule.ts";
import { GAMES } from "../game/registry.ts";
import { pauseSchedule, type ScheduleChanges, scheduleStatus, setSchedule } from "../rounds/schedule.ts";
import { parseTime, parseZone, searchZones } from "../rounds/wall-clock.ts";
import { stringOption } from "./options.ts";

/** Every mix of games, the fullest first. */
function gameChoices(): Record<string, string> {
  const mixes = GAMES.reduce<(typeof GAMES)[]>(
    (some, game) => some.flatMap((mix) => [[...mix, game], mix]),
    [[]],
  );
  return Object.fromEntries(
    mixes
      .filter((mix) => mix.length > 0)
      .sort((first, second) => second.length - first.length)
      .map((mix) => [
        mix.map(({ rules }) => rules.name).join(","),
        mix.map(({ rules }) => rules.title).join(" + "),
      ]),
  );
}

function readChanges({ options, guildId }: ChatInputCommandInteraction): ScheduleChanges {
  const channel = options.getChannel("channel");
  const [time, zone, games] = ["time", "zone", "games"].map((name) => options.getString(name));
  const role = options.getRole("role");
  if (role?.id === guildId)
    throw new Refusal("Wordspar never pings everyone. Make a role that people can choose to have.");
  return {
    ...(channel && { channelId: channel.id }),
    ...(time && { time: orRefuse(parseTime(time)) }),
    ...(zone && { zone: orRefuse(parseZone(zone)) }),
    ...(games && { games: games.split(",") }),
    ...(role && { roleId: role.id }),
  };
}

function change(
  interaction: Answerable,
  { services, member, directory }: Context,
  changes: ScheduleChanges,
): void {
  const { guildId } = member;
  const channelId =
    changes.channelId ?? scheduleStatus(services, guildId).schedule?.channelId ?? interaction.channelId;
  if (!channelId || !directory.get(guildId)?.channels.has(channelId)) {
    throw new Refusal(
      "The daily post needs a text or announcement channel. Choose one with the channel option.",
    );
  }
  setSchedule(services, guildId, channelId, changes);
}

function panel({ services, member, directory }: Context, notice?: string): Screen {
  return scheduleScreen(directory.get(member.guildId), scheduleStatus(services, member.guildId), notice);
}

function panelAction(act: (interaction: Answerable, context: Context) => void): Action {
  return (interaction, context) => {
    requireAdmin(interaction);
    act(interaction, context);
    return update(interaction, panel(context));
  };
}

export const daily = {
  data: {
    name: "daily",
    description: "Set up the daily post or, with no options, see how it stands",
    default_member_permissions: FOR_ADMINS,
    options: [
      {
        type: ApplicationCommandOptionType.Channel,
        name: "channel",
        description: "Where to post (at first: this channel)",
        channel_types: [...POSTABLE_CHANNELS],
      },
      {
        type: ApplicationCommandOptionType.String,
        name: "time",
        description: "When to post, such as 09:00 or 6:30 pm (at first: 09:00)",
        max_length: 20,
      },
      {
        type: ApplicationCommandOptionType.String,
        name: "zone",
        description: "Your time zone: type a city (at first: UTC)",
        max_length: 60,
        autocomplete: true,
      },
      stringOption("games", "Which games to post (at first: all)", gameChoices()),
      { type: ApplicationCommandOptionType.Role, name: "role", description: "A role to ping with each post" },
    ],
  },
  suggest: (interaction) => searchZones(interaction.options.getFocused()),
  execute(interaction, context) {
    requireAdmin(interaction);
    const changes = readChanges(interaction);
    const hasChanges = Object.keys(changes).length > 0;
    if (hasChanges) change(interaction, context, changes);
    return reply(interaction, panel(context, hasChanges ? "Saved." : undefined), "private");
  },
  actions: {
    "daily-start": panelAction((interaction, context) => change(interaction, context, {})),
    "daily-pause": panelAction((_, { services, member }) =>
      pauseSchedule(services, member.guildId, "an admin paused it"),
    ),
    "daily-no-ping": panelAction(({ channelId }, { services, member }) =>
      setSchedule(services, member.guildId, channelId as string, { roleId: null }, false),
    ),
    async "daily-post"(interaction, context) {
      requireAdmin(interaction);
      context.chargeForHeavyWork();
      const result = await inTime(interaction, "private", context.poster.postNow(context.member.guildId));
      const notice = {
        sent: "Posted.",
        failed: "The post failed.",
        skipped: "Today's post has already gone out.",
      }[result];
      await update(interaction, panel(context, notice));
    },
  },
} satisfies Command;
