type Child = Node | string | false | null | undefined;

/** The only way in which the page makes elements, so that text stays text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child): child is Node | string => Boolean(child)));
  return node;
}

export function box(className: string, ...children: Child[]): HTMLElement {
  return element("div", { className }, ...children);
}

export function button(className: string, onclick: () => unknown, ...children: Child[]): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, ...children);
}

export function failure(detail: string): HTMLElement {
  return element(
    "p",
    { className: "failure", role: "alert" },
    "This interaction failed",
    element("small", {}, detail),
  );
}
