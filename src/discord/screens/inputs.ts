import {
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { FormField, FormInput, Input, PickInput } from "../../game/view.ts";
import { makeComponentId } from "../component-id.ts";
import { type Button, button, chunks, MAX_OPTIONS, type Row, selectRow } from "../components.ts";
import { clip } from "../markdown.ts";

const FIELDS_A_MODAL = 5;

/** The board that a component belongs to, as it was drawn. */
export interface BoardAddress {
  attemptId: number;
  turn: number;
  /** Differs for each drawing, or Discord's clients keep a select's last choice and a modal's old text. */
  drawing: string;
}

export function boardComponentId(
  action: string,
  address: BoardAddress,
  ...args: (string | number)[]
): string {
  return makeComponentId(action, address.attemptId, address.turn, ...args, address.drawing);
}

/** The chosen options of a pick as one number, a bit for each. */
function makePickMask({ options }: PickInput, chosen: readonly string[]): number {
  return options.reduce((mask, option, index) => (chosen.includes(option) ? mask | (1 << index) : mask), 0);
}

export function parsePickMask({ options }: PickInput, mask: number): string[] {
  return options.filter((_, index) => mask & (1 << index));
}

/** As few modals as will hold the fields, evenly filled. */
export function formPages({ fields }: FormInput): FormField[][] {
  return chunks(fields, Math.ceil(fields.length / Math.ceil(fields.length / FIELDS_A_MODAL)));
}

/** On a shared board a pick is played at once, as a selection that waited there would be everyone's. */
export function renderInputs(
  inputs: readonly Input[],
  address: BoardAddress,
  { chosen, isShared }: { chosen: readonly string[]; isShared: boolean },
): { picks: Row[]; buttons: Button[]; menus: Row[] } {
  const picks: Row[] = [];
  const menus: Row[] = [];
  const buttons: Button[] = [];
  inputs.forEach((input, index) => {
    const idOf = (action: string, ...args: number[]): string =>
      boardComponentId(action, address, index, ...args);
    switch (input.kind) {
      case "button":
        buttons.push(button(input.label, idOf("press")));
        break;
      case "menu":
        chunks(input.options, MAX_OPTIONS).forEach((options, page) => {
          const label = page === 0 ? input.label : `${input.label} (more)`;
          const choices = options.map((option) => ({ ...option, value: option.move }));
          menus.push(selectRow(idOf("menu", page), label, choices));
        });
        break;
      case "pick": {
        const options = input.options.map((label) => ({
          label,
          value: label,
          chosen: chosen.includes(label),
        }));
        const label = isShared ? `${input.label} (guessed at once)` : input.label;
        picks.push(selectRow(idOf(isShared ? "guess" : "pick"), label, options, input.count));
        const submit = button("Submit", idOf("submit", makePickMask(input, chosen)), ButtonStyle.Primary);
        if (!isShared) buttons.push({ ...submit, disabled: chosen.length !== input.count });
        break;
      }
      case "form":
        formPages(input).forEach((fields, page, pages) => {
          const range = pages.length > 1 ? ` ${fields[0]?.key}–${fields.at(-1)?.key}` : "";
          buttons.push(button(input.label + range, idOf("form", page), ButtonStyle.Primary));
        });
        break;
    }
  });
  return { picks, buttons, menus };
}

export function formModal(
  id: string,
  title: string,
  fields: readonly FormField[],
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: id,
    title: clip(title, 45),
    components: fields.map(({ key, label, prompt, placeholder, value, maxLength }) => ({
      type: ComponentType.Label,
      label: clip(label, 45),
      description: clip(prompt, 100),
      component: {
        type: ComponentType.TextInput,
        custom_id: key,
        style: TextInputStyle.Short,
        required: false,
        max_length: maxLength,
        ...(placeholder && { placeholder: clip(placeholder, 100) }),
        ...(value && { value }),
      },
    })),
  };
}
