import type { Scene } from "../page-protocol.ts";
import { type Component, Part, type SelectOption } from "../types.ts";
import { box, button, element } from "./dom.ts";

export function optionsOf(
  part: Pick<Component, "type" | "options">,
  { members, roles, channels }: Scene,
): SelectOption[] {
  const entities = {
    [Part.UserSelect]: members,
    [Part.RoleSelect]: roles,
    [Part.MentionableSelect]: [...members, ...roles],
    [Part.ChannelSelect]: channels,
  }[part.type];
  return part.options ?? entities?.map(({ id, name }) => ({ label: name, value: id })) ?? [];
}

/** As in Discord, the choice is sent once the list is full, or when it closes with enough chosen. */
export function drawSelect(part: Component, scene: Scene, send: (values: string[]) => void): HTMLElement {
  const {
    min_values: least = 1,
    max_values: most = 1,
    placeholder = "Make a selection",
    disabled = false,
  } = part;
  const options = optionsOf(part, scene);
  const chosen = new Set(options.filter((option) => option.default));
  let isChanged = false;

  const trigger = button("trigger", () => setOpen(Boolean(list.hidden)));
  Object.assign(trigger, { role: "combobox", ariaLabel: placeholder, ariaExpanded: "false", disabled });
  const rows = options.map((option) => {
    const label = [option.emoji?.name, option.label].filter(Boolean).join(" ");
    const row = button(
      "option",
      () => toggle(option),
      box("", label, option.description && element("small", {}, option.description)),
    );
    return Object.assign(row, { role: "option" });
  });
  const hint =
    most > 1 && element("small", {}, least === most ? `Choose ${most}` : `Choose ${least} to ${most}`);
  const list = element(
    "div",
    { className: "options", role: "listbox", ariaLabel: placeholder, hidden: true },
    hint,
    ...rows,
  );
  list.ariaMultiSelectable = String(most > 1);
  const root = box("select", trigger, list);
  const closeFromOutside = (event: Event): unknown => event.composedPath().includes(root) || setOpen(false);
  root.onkeydown = ({ key }): void => {
    if (key === "Escape") setOpen(false);
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (step)
      rows.at((rows.indexOf(document.activeElement as (typeof rows)[number]) + step) % rows.length)?.focus();
  };

  function show(): void {
    const chips = [...chosen].map(({ label }) => element("span", { className: "chip" }, label));
    trigger.replaceChildren(...(chips.length > 0 ? chips : [placeholder]));
    for (const [index, option] of options.entries())
      rows[index]?.setAttribute("aria-selected", String(chosen.has(option)));
  }

  function toggle(option: SelectOption): void {
    if (most === 1) chosen.clear();
    if (!chosen.delete(option) && chosen.size < most) chosen.add(option);
    isChanged = true;
    show();
    if (chosen.size === most && chosen.has(option)) setOpen(false);
  }

  function setOpen(isOpen: boolean): void {
    list.hidden = !isOpen;
    trigger.ariaExpanded = String(isOpen);
    if (isOpen) {
      document.addEventListener("click", closeFromOutside);
      list.scrollIntoView({ block: "nearest" });
      return;
    }
    document.removeEventListener("click", closeFromOutside);
    if (isChanged && chosen.size >= least) send([...chosen].map(({ value }) => value));
    isChanged = false;
  }

  show();
  return root;
}
