import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APIContainerComponent,
  type APISectionComponent,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { clip } from "./markdown.ts";
import type { Picture } from "./pictures/index.ts";

export const ACCENTS = { plain: 0x6c63ff, good: 0x3ba55d, bad: 0xe5594f, quiet: 0x8e9297 } as const;
export const MAX_OPTIONS = 25;
const MAX_TEXT = 4000;
const BUTTONS_A_ROW = 5;

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Part = APIComponentInContainer;

/** One message's content. */
export interface Screen {
  components: APIContainerComponent[];
  files: Picture[];
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function text(...lines: (string | false | null | undefined)[]): APITextDisplayComponent {
  return { type: ComponentType.TextDisplay, content: lines.filter(Boolean).join("\n") };
}

function textLengthOf(component: object): number {
  if ("content" in component) return String(component.content).length;
  const children = "components" in component ? (component.components as object[]) : [];
  return children.reduce((sum: number, child) => sum + textLengthOf(child), 0);
}

/** How much more text a message with these components can hold. */
export function roomBeside(components: readonly object[]): number {
  return MAX_TEXT - textLengthOf({ components });
}

export function button(label: string, id: string, style: Button["style"] = ButtonStyle.Secondary): Button {
  return { type: ComponentType.Button, style, label: clip(label, 80), custom_id: id };
}

export function buttonRows(buttons: readonly Button[]): Row[] {
  return chunks(buttons, BUTTONS_A_ROW).map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** Previous and Next, where there is such a page. */
export function pageButtons(page: number, pages: number, idOf: (page: number) => string): Button[] {
  return [
    ...(page > 0 ? [button("Previous page", idOf(page - 1))] : []),
    ...(page < pages - 1 ? [button(`Next page (${page + 2} of ${pages})`, idOf(page + 1))] : []),
  ];
}

export interface SelectOption {
  label: string;
  value: string;
  detail?: string | undefined;
  chosen?: boolean;
}

export function selectRow(id: string, placeholder: string, options: readonly SelectOption[], count = 1): Row {
  return {
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: id,
        placeholder: clip(placeholder, 150),
        min_values: count,
        max_values: count,
        options: options.map(({ label, value, detail, chosen }) => ({
          label: clip(label, 100),
          value,
          ...(detail && { description: clip(detail, 100) }),
          ...(chosen && { default: true }),
        })),
      },
    ],
  };
}

export function section(content: APITextDisplayComponent, accessory: Button): APISectionComponent {
  return { type: ComponentType.Section, components: [content], accessory };
}

export function divider(): Part {
  return { type: ComponentType.Separator };
}

export function gallery(picture: Picture, description: string): Part {
  const item = { media: { url: `attachment://${picture.name}` }, description: clip(description, 1024) };
  return { type: ComponentType.MediaGallery, items: [item] };
}

export function container(parts: Part[], accent: number = ACCENTS.plain): APIContainerComponent {
  return { type: ComponentType.Container, accent_color: accent, components: parts };
}

export function screen(
  parts: Part[],
  { accent, files = [] }: { accent?: number; files?: Picture[] } = {},
): Screen {
  return { components: [container(parts, accent)], files };
}
