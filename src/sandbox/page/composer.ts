import type { Scene } from "../page-protocol.ts";
import type { Runnable } from "../types.ts";
import { act } from "./act.ts";
import { type CommandForm, makeCommandForm } from "./command-form.ts";
import { box, button, element, failure } from "./dom.ts";
import { openModal } from "./modal.ts";

/** The command box. Enter runs the highlighted command; Tab or a click picks it and shows its options. */
export function makeComposer(currentScene: () => Scene, onRun: () => void): HTMLElement {
  let picked: CommandForm | undefined;
  let highlighted = 0;
  const input = element("input", {
    ariaLabel: "Command",
    placeholder: "Type / to run a command",
    autocomplete: "off",
    spellcheck: false,
  });
  const list = element("div", {
    className: "options picker",
    role: "listbox",
    ariaLabel: "Commands",
    hidden: true,
  });
  const panel = box("");
  const problem = box("");
  const form = element(
    "form",
    {},
    list,
    problem,
    panel,
    box("command-line", input, element("button", { className: "button primary" }, "Send")),
  );
  const typed = (): string =>
    input.value
      .replace(/^\s*\//, "")
      .trim()
      .toLowerCase();

  function candidates(): Runnable[] {
    const rank = ({ name }: Runnable): number => (name === typed() ? -1 : name.indexOf(typed()));
    return currentScene()
      .commands.filter(({ name }) => name.includes(typed()))
      .sort((a, b) => rank(a) - rank(b));
  }

  function showList(): void {
    const rows = candidates().map((command, index) => {
      const row = button(
        "option",
        () => pick(command),
        box("", element("b", {}, `/${command.name}`), element("small", {}, command.description)),
      );
      return Object.assign(row, {
        role: "option",
        tabIndex: -1,
        ariaSelected: String(index === highlighted),
      });
    });
    list.replaceChildren(...rows);
    list.hidden = rows.length === 0 || picked !== undefined;
    rows[highlighted]?.scrollIntoView({ block: "nearest" });
  }

  function pick(command: Runnable | undefined, text = command ? `/${command.name}` : ""): void {
    picked = command && makeCommandForm(command, currentScene());
    highlighted = 0;
    input.value = text;
    list.hidden = true;
    problem.replaceChildren();
    panel.replaceChildren(picked?.root ?? "");
    input.focus();
  }

  input.oninput = (): void => {
    if (typed() === picked?.name) return;
    const named = input.value.endsWith(" ") ? candidates().find(({ name }) => name === typed()) : undefined;
    pick(named, input.value);
    if (input.value) showList();
  };
  input.onclick = showList;
  input.onblur = (): void => {
    list.hidden = true;
  };
  // Keeps the focus in the box, whose blur would hide the list before the click landed.
  list.onmousedown = (event): void => event.preventDefault();
  input.onkeydown = (event): void => {
    if (event.key === "Escape") pick(undefined);
    const step = { ArrowDown: 1, ArrowUp: -1, Tab: 0 }[event.key];
    if (list.hidden || step === undefined) return;
    event.preventDefault();
    highlighted = (highlighted + step + candidates().length) % candidates().length;
    if (step === 0) pick(candidates()[highlighted]);
    else showList();
  };
  form.onsubmit = async (event): Promise<void> => {
    event.preventDefault();
    if (!picked && (input.value || !list.hidden)) {
      const command = candidates()[highlighted];
      if (command) pick(command);
      else
        problem.replaceChildren(
          element("p", { className: "failure", role: "alert" }, "No such command. Type / to see yours."),
        );
    }
    if (!picked || !form.reportValidity()) return;
    const { name, read } = picked;
    const { options, files } = read();
    pick(undefined);
    onRun();
    const { error, modal } = await act({ kind: "run", name, options }, files);
    if (error) problem.replaceChildren(failure(error));
    if (modal) openModal(modal, currentScene());
  };
  addEventListener("pick-command", (event) => {
    pick(currentScene().commands.find(({ name }) => name === (event as CustomEvent<string>).detail));
  });
  return form;
}
