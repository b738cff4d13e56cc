import { ApplicationCommandOptionType, type Attachment, type ChatInputCommandInteraction } from "discord.js";
import { screen, text } from "../discord/components.ts";
import { type Command, type Context, FOR_ADMINS, isAdmin, requireAdmin } from "../discord/handler.ts";
import { bold, clip, small } from "../discord/markdown.ts";
import { inTime, orRefuse, Refusal, reply, tell } from "../discord/respond.ts";
import { gameLabel } from "../discord/screens/round.ts";
import { plural } from "../game/spelling.ts";
import { PACK_LIMITS } from "../packs/read.ts";
import { importPack, listPacks, removePack } from "../rounds/own-puzzles.ts";

const DOWNLOAD_TIMEOUT_MS = 20_000;
const NAME_LENGTH = 40;

async function download({ url }: Attachment): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    throw new Refusal("I could not download that file from Discord, so nothing was imported. Try again.");
  }
}

async function importAttachment(interaction: ChatInputCommandInteraction, context: Context): Promise<string> {
  const { services, member } = context;
  const file = interaction.options.getAttachment("file", true);
  if (file.size > PACK_LIMITS.maxBytes) {
    throw new Refusal(
      `That file is larger than the limit of ${PACK_LIMITS.maxBytes / 2 ** 20} MiB. Split it into smaller packs.`,
    );
  }
  const read = await services.workshop.readPack(file.name, await download(file));
  if (!read.ok) throw new Refusal(`Nothing was imported. ${read.error}`);
  const author = interaction.options.getString("author")?.trim();
  const puzzles = read.value.map((puzzle) => (author && !puzzle.author ? { ...puzzle, author } : puzzle));
  const name = clip(file.name, NAME_LENGTH);
  const { added, known } = orRefuse(importPack(services, member, name, puzzles));
  return [
    `Queued ${plural(added, "puzzle")} from ${name}.`,
    known > 0 ? `${plural(known, "was", "were")} already here.` : "",
    "Each replaces a daily of its game, from the next one that opens. You are not ranked on them.",
  ].join(" ");
}

function listQueue(interaction: ChatInputCommandInteraction, { services, member }: Context): Promise<void> {
  const queue = listPacks(services, member.guildId);
  if (queue.length === 0) return tell(interaction, "No puzzles are queued. Add some with /pack import.");
  const lines = [...new Set(queue.map(({ pack }) => pack))].map((name) => {
    const counts = queue
      .filter(({ pack }) => pack === name)
      .map(({ game, count }) => `${count} × ${gameLabel(game)}`);
    return `${bold(name)}: ${counts.join(", ")}`;
  });
  const content = text(
    "### 📦 Queued puzzles",
    ...lines,
    small("One of each game is played a day, oldest first."),
  );
  return reply(interaction, screen([content]), "private");
}

export const pack = {
  data: {
    name: "pack",
    description: "This server's own puzzles",
    default_member_permissions: FOR_ADMINS,
    options: [
      {
        type: ApplicationCommandOptionType.Subcommand,
        name: "import",
        description: "Queue the puzzles in a file as coming dailies",
        options: [
          {
            type: ApplicationCommandOptionType.Attachment,
            name: "file",
            description: "JSON, JSON Lines, CSV, TSV, .ipuz or .puz",
            required: true,
          },
          {
            type: ApplicationCommandOptionType.String,
            name: "author",
            description: "Who to credit for puzzles that name no author",
            max_length: 80,
          },
        ],
      },
      { type: ApplicationCommandOptionType.Subcommand, name: "list", description: "Show what is queued" },
      {
        type: ApplicationCommandOptionType.Subcommand,
        name: "remove",
        description: "Remove a pack's puzzles that are still to come",
        options: [
          {
            type: ApplicationCommandOptionType.String,
            name: "name",
            description: "The pack's file name",
            required: true,
            autocomplete: true,
            max_length: 100,
          },
        ],
      },
    ],
  },
  suggest(interaction, { services, member }) {
    const typed = interaction.options.getFocused().toLowerCase();
    const names = isAdmin(interaction)
      ? listPacks(services, member.guildId).map((queued) => queued.pack)
      : [];
    return [...new Set(names)].filter((name) => name.toLowerCase().includes(typed));
  },
  async execute(interaction, context) {
    requireAdmin(interaction);
    const subcommand = interaction.options.getSubcommand();
    if (subcommand === "list") return listQueue(interaction, context);
    if (subcommand === "import") {
      context.chargeForHeavyWork();
      return tell(interaction, await inTime(interaction, "private", importAttachment(interaction, context)));
    }
    const name = clip(interaction.options.getString("name", true), NAME_LENGTH);
    const removed = removePack(context.services, context.member.guildId, name);
    await tell(
      interaction,
      removed > 0 ? `Removed ${plural(removed, "puzzle")} of ${name}.` : `No pack called ${name} is queued.`,
    );
  },
} satisfies Command;
