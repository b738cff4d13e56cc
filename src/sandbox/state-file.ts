import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { StandIn } from "./stand-in.ts";
import { type Command, Flag, type Message } from "./types.ts";

/**
 * Restores the messages and commands in the file, with attachments from a folder beside it, and from then on
 * writes each change before the bot hears of it, so that a kill loses nothing.
 */
export function keepState({ messages, commands }: StandIn, path: string): void {
  const folder = `${path}.files`;
  mkdirSync(folder, { recursive: true });
  const written = new Set(readdirSync(folder));

  function restore(): void {
    const state: { messages: Message[]; commands: Command[] } = JSON.parse(readFileSync(path, "utf8"));
    commands.all = [...state.commands];
    for (const message of state.messages) {
      messages.save(message);
      for (const { id, filename, content_type } of message.attachments.filter(({ id }) => written.has(id))) {
        messages.keepFile(id, {
          name: filename,
          contentType: content_type,
          data: readFileSync(join(folder, id)),
        });
      }
    }
  }

  function write(): void {
    // A loading message's token dies with the process, so nothing could ever finish it.
    const kept = messages
      .all()
      .filter(({ flags, visibleTo }) => !(flags & Flag.Loading) && visibleTo !== null);
    const needed = new Set(kept.flatMap(({ attachments }) => attachments.map(({ id }) => id)));
    for (const id of needed) {
      const file = messages.files.get(id);
      if (file && !written.has(id)) writeFileSync(join(folder, id), file.data);
      written.add(id);
    }
    writeFileSync(`${path}.new`, JSON.stringify({ messages: kept, commands: commands.all }));
    renameSync(`${path}.new`, path);
    for (const id of [...written].filter((each) => !needed.has(each))) {
      rmSync(join(folder, id), { force: true });
      written.delete(id);
    }
  }

  try {
    if (existsSync(path)) restore();
  } catch (cause) {
    throw new Error(`The sandbox cannot read ${path}. Delete it to start with empty channels.`, { cause });
  }
  messages.changes.on("save", write).on("delete", write);
  commands.changes.on("overwrite", write);
}
