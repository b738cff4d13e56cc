import type { Scene } from "../page-protocol.ts";
import { type CommandOption, OptionType, Part, type Runnable } from "../types.ts";
import { act } from "./act.ts";
import { box, element } from "./dom.ts";
import { optionsOf } from "./select.ts";

const SELECT_FOR_OPTION: Record<number, number> = {
  [OptionType.User]: Part.UserSelect,
  [OptionType.Role]: Part.RoleSelect,
  [OptionType.Channel]: Part.ChannelSelect,
  [OptionType.Mentionable]: Part.MentionableSelect,
};

interface Entered {
  options: Record<string, string | number | boolean>;
  files: Record<string, File>;
}

export interface CommandForm {
  name: string;
  root: HTMLElement;
  read: () => Entered;
}

/** An input for each of a command's options. */
export function makeCommandForm({ name, options }: Runnable, scene: Scene): CommandForm {
  const controls = options.map((option) => ({ option, control: makeControl(option, scene) }));

  function read(): Entered {
    const entered: Entered = { options: {}, files: {} };
    for (const { option, control } of controls.filter(({ control }) => control.value !== "")) {
      const file = control instanceof HTMLInputElement && control.files?.[0];
      if (file) entered.files[option.name] = file;
      else entered.options[option.name] = parseValue(option, control.value);
    }
    return entered;
  }

  function suggestFor(focused: string, control: HTMLElement & { value: string }): HTMLElement {
    const list = element("datalist", { id: `suggestions-${focused}` });
    control.setAttribute("list", list.id);
    const suggest = async (): Promise<void> => {
      const typed = control.value;
      const { choices = [] } = await act({
        kind: "autocomplete",
        name,
        focused,
        typed,
        options: read().options,
      });
      if (typed === control.value)
        list.replaceChildren(...choices.map((choice) => new Option(choice.name, String(choice.value))));
    };
    control.oninput = suggest;
    control.onfocus = suggest;
    return list;
  }

  const fields = controls.map(({ option, control }) =>
    element(
      "label",
      { className: "field" },
      element("b", {}, option.name, option.required && " *"),
      Object.assign(control, { ariaLabel: option.name, required: Boolean(option.required) }),
      element("small", {}, option.description),
      option.autocomplete && suggestFor(option.name, control),
    ),
  );
  return { name, root: box("command-options", ...fields), read };
}

function parseValue({ type }: CommandOption, text: string): string | number | boolean {
  if (type === OptionType.Boolean) return text === "true";
  return type === OptionType.Integer || type === OptionType.Number ? Number(text) : text;
}

function makeControl(
  { type, choices, max_length = 6000 }: CommandOption,
  scene: Scene,
): HTMLInputElement | HTMLSelectElement {
  const select = (options: HTMLOptionElement[]): HTMLSelectElement =>
    element("select", {}, new Option(""), ...options);
  const selectType = SELECT_FOR_OPTION[type];
  if (selectType)
    return select(optionsOf({ type: selectType }, scene).map(({ label, value }) => new Option(label, value)));
  if (choices?.length) return select(choices.map(({ name, value }) => new Option(name, String(value))));
  if (type === OptionType.Boolean) return select([new Option("True", "true"), new Option("False", "false")]);
  if (type === OptionType.Attachment) return element("input", { type: "file" });
  if (type === OptionType.String) return element("input", { maxLength: max_length, autocomplete: "off" });
  return element("input", { type: "number", step: type === OptionType.Integer ? "1" : "any" });
}
