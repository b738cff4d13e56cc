import { type Component, type Media, type Message, Part } from "./types.ts";

/** Every component at any depth, in reading order. */
export function flatten(components: Component[]): Component[] {
  return components.flatMap((part) => [
    part,
    ...flatten([...(part.components ?? []), part.accessory ?? [], part.component ?? []].flat()),
  ]);
}

export function mediaOf(components: Component[]): Media[] {
  return flatten(components).flatMap(
    (part) => part.items?.map((item) => item.media) ?? part.media ?? part.file ?? [],
  );
}

export function isSelect(part: Component): boolean {
  return part.type === Part.Select || (part.type >= Part.UserSelect && part.type <= Part.ChannelSelect);
}

/** The markdown of a message: its content and its Text Displays, a line apart. */
export function textOf(message: Pick<Message, "content" | "components">): string {
  return [message.content, ...flatten(message.components).map((part) => part.content)]
    .filter(Boolean)
    .join("\n");
}

export function matches(text: string | undefined, pattern: string | RegExp): boolean {
  return text !== undefined && (typeof pattern === "string" ? text === pattern : pattern.test(text));
}

/** The first component with this label, placeholder or custom id, in a message or a modal. */
export function findComponent(
  holder: { components: Component[] },
  name: string | RegExp,
): Component | undefined {
  return flatten(holder.components).find((part) =>
    [part.label, part.placeholder, part.custom_id].some((text) => matches(text, name)),
  );
}
