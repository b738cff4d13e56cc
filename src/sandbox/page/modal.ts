import type { Scene } from "../page-protocol.ts";
import { type Component, type Modal, Part } from "../types.ts";
import { act } from "./act.ts";
import { box, button, element, failure } from "./dom.ts";
import { drawMarkdown } from "./markdown.ts";
import { optionsOf } from "./select.ts";

const PARAGRAPH_STYLE = 2;

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export function openModal({ source, ...modal }: Modal, scene: Scene): void {
  const controls = new Map<string, Control>();
  const fields = modal.components.map(({ content = "", label = "", description, component }) => {
    if (!component) return drawMarkdown(content, scene);
    const control = Object.assign(makeControl(component, scene), { ariaLabel: label });
    controls.set(component.custom_id ?? "", control);
    return element(
      "label",
      { className: "field" },
      element("b", {}, label),
      description && element("small", {}, description),
      control,
    );
  });
  const problem = box("");
  const submit = element("button", { className: "button primary" }, "Submit");
  const cancel = button("button secondary", () => dialog.close(), "Cancel");
  const form = element(
    "form",
    {},
    element("h2", {}, modal.title),
    box("fields", ...fields),
    problem,
    box("row", cancel, submit),
  );
  const dialog = element("dialog", { ariaLabel: modal.title, onclose: () => dialog.remove() }, form);

  form.onsubmit = async (event): Promise<void> => {
    event.preventDefault();
    const values: Record<string, string | boolean | string[]> = {};
    const files: Record<string, File> = {};
    for (const [name, control] of controls) {
      if (control instanceof HTMLSelectElement)
        values[name] = [...control.selectedOptions].map(({ value }) => value).filter(Boolean);
      else if (control instanceof HTMLTextAreaElement || control.type === "text")
        values[name] = control.value;
      else if (control.type === "checkbox") values[name] = control.checked;
      else if (control.files?.[0]) files[name] = control.files[0];
    }
    submit.disabled = true;
    const { error } = await act({ kind: "submit", modal, messageId: source?.id, fields: values }, files);
    submit.disabled = false;
    if (error) problem.replaceChildren(failure(error));
    else dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
}

function makeControl(part: Component, scene: Scene): Control {
  const { required = true, placeholder = "", value = "", min_length = 0, max_length = 4000 } = part;
  if (part.type === Part.Checkbox)
    return element("input", { type: "checkbox", checked: Boolean(part.default) });
  if (part.type === Part.FileUpload) return element("input", { type: "file", required });
  if (part.type === Part.TextInput) {
    const shared = { required, placeholder, value, minLength: min_length, maxLength: max_length };
    return part.style === PARAGRAPH_STYLE
      ? element("textarea", { ...shared, rows: 4 })
      : element("input", { ...shared, autocomplete: "off" });
  }
  const multiple = part.type === Part.CheckboxGroup || (part.max_values ?? 1) > 1;
  const options = optionsOf(part, scene).map(
    (option) => new Option(option.label, option.value, option.default, option.default),
  );
  return element("select", { required, multiple }, !multiple && new Option(placeholder, ""), ...options);
}
