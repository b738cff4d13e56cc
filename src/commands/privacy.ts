import { ButtonStyle, ComponentType } from "discord.js";
import { button, buttonRows, type Screen, screen, text } from "../discord/components.ts";
import type { Command } from "../discord/handler.ts";
import { noticeScreen, reply, update } from "../discord/respond.ts";
import { DAYS_KEPT_AFTER_REMOVAL, deleteUser, exportUser } from "../rounds/privacy.ts";

const EXPORT_NAME = "wordspar-data.json";

function overview(): Screen {
  return screen([
    text(
      "### 🔒 Your data",
      "In each server where you play, Wordspar stores your Discord id, your display name, your moves and your scores.",
      "It cannot read messages, and it sends nothing about you to a language model.",
      `A server's data is deleted ${DAYS_KEPT_AFTER_REMOVAL} days after the bot is removed from it.`,
    ),
    ...buttonRows([
      button("Export my data", "privacy-export", ButtonStyle.Primary),
      button("Delete my data", "privacy-ask", ButtonStyle.Danger),
    ]),
  ]);
}

export const privacy = {
  data: { name: "privacy", description: "Export or delete what Wordspar stores about you" },
  execute: (interaction) => reply(interaction, overview(), "private"),
  actions: {
    privacy: (interaction) => update(interaction, overview()),
    "privacy-export"(interaction, { services, member, chargeForHeavyWork }) {
      chargeForHeavyWork();
      const data = Buffer.from(JSON.stringify(exportUser(services, member.userId), null, 1));
      const parts = [
        text("This is all that Wordspar stores about you, in every server."),
        { type: ComponentType.File as const, file: { url: `attachment://${EXPORT_NAME}` } },
      ];
      return reply(interaction, screen(parts, { files: [{ name: EXPORT_NAME, data }] }), "private");
    },
    "privacy-ask": (interaction) =>
      update(
        interaction,
        screen([
          text("**Delete your games, scores and streaks in every server?** This cannot be undone."),
          ...buttonRows([
            button("Keep my data", "privacy", ButtonStyle.Primary),
            button("Yes, delete it", "privacy-delete", ButtonStyle.Danger),
          ]),
        ]),
      ),
    "privacy-delete"(interaction, { services, member }) {
      deleteUser(services, member.userId);
      return update(interaction, noticeScreen("Your data has been deleted."));
    },
  },
} satisfies Command;
