import { z } from "zod";
import type { Choice, Message, Modal, Runnable } from "./types.ts";

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
const onMessage = { messageId: z.string(), customId: z.string() };

/** What the page posts. Files travel beside it, named after their option or field. */
export const pageAction = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("run"), name: z.string(), options: values }),
  z.object({
    kind: z.literal("autocomplete"),
    name: z.string(),
    focused: z.string(),
    typed: z.string(),
    options: values,
  }),
  z.object({ kind: z.literal("press"), ...onMessage }),
  z.object({ kind: z.literal("choose"), ...onMessage, values: z.string().array() }),
  z.object({
    kind: z.literal("submit"),
    modal: z.unknown(),
    messageId: z.string().optional(),
    fields: z.record(z.string(), z.union([z.string(), z.boolean(), z.string().array()])),
  }),
  z.object({ kind: z.literal("dismiss"), messageId: z.string() }),
]);

export type PageAction = z.infer<typeof pageAction>;

export interface Outcome {
  error?: string;
  modal?: Modal;
  choices?: Choice[];
}

export interface Named {
  id: string;
  name: string;
}

/** All that one member sees in one channel. */
export interface Scene {
  bot: Named;
  member: Named;
  channel: Named;
  members: Named[];
  channels: Named[];
  roles: Named[];
  commands: Runnable[];
  messages: Message[];
}
