import type { PageAction, Scene } from "../page-protocol.ts";
import { type Component, Flag, type Media, type Message, Part } from "../types.ts";
import { act } from "./act.ts";
import { box, button, element, failure } from "./dom.ts";
import { drawMarkdown } from "./markdown.ts";
import { openModal } from "./modal.ts";
import { drawSelect } from "./select.ts";

const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];

interface Context {
  message: Message;
  scene: Scene;
  perform: (action: PageAction) => Promise<void>;
}

export function drawMessage(message: Message, scene: Scene): HTMLElement {
  const { id, flags, content, components, attachments, interaction_metadata: cause } = message;
  const problem = box("");
  async function perform(action: PageAction): Promise<void> {
    problem.replaceChildren();
    article.ariaBusy = "true";
    const { error, modal } = await act(action);
    article.ariaBusy = "false";
    if (error) problem.append(failure(error));
    if (modal) openModal(modal, scene);
  }
  const context = { message, scene, perform };
  const isEphemeral = (flags & Flag.Ephemeral) !== 0;
  const time = new Date(message.timestamp).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const article = element(
    "article",
    { className: isEphemeral ? "ephemeral" : "" },
    cause?.name &&
      box(
        "cause",
        element("b", {}, cause.user.global_name),
        " used ",
        element("span", { className: "mention" }, `/${cause.name}`),
      ),
    element("div", { className: "avatar", ariaHidden: "true" }, scene.bot.name.charAt(0)),
    box(
      "body",
      box(
        "byline",
        element("b", {}, scene.bot.name),
        box("badge", "APP"),
        element("small", {}, time, message.edited_timestamp && " (edited)"),
      ),
      (flags & Flag.Loading) !== 0 && box("thinking", `${scene.bot.name} is thinking…`),
      content && drawMarkdown(content, scene),
      ...(flags & Flag.V2 ? [] : attachments).map(({ id, url, content_type, description }) => {
        const media = { url, attachment_id: id };
        return content_type.startsWith("image/")
          ? box("gallery", drawPicture({ media, description }))
          : drawFile(media, message);
      }),
      ...components.map((part) => drawPart(part, context)),
      problem,
      isEphemeral &&
        element(
          "small",
          {},
          "Only you can see this · ",
          button("link", () => perform({ kind: "dismiss", messageId: id }), "Dismiss message"),
        ),
    ),
  );
  return article;
}

function drawPart(part: Component, context: Context): HTMLElement {
  const { message, scene, perform } = context;
  const children = (part.components ?? []).map((child) => drawPart(child, context));
  const target = { messageId: message.id, customId: part.custom_id ?? "" };
  switch (part.type) {
    case Part.Container: {
      const container = box("container", ...children);
      if (typeof part.accent_color === "number")
        container.style.borderLeft = `4px solid #${part.accent_color.toString(16).padStart(6, "0")}`;
      return container;
    }
    case Part.Row:
      return box("row", ...children);
    case Part.Section:
      return box("section", box("stack", ...children), part.accessory && drawPart(part.accessory, context));
    case Part.Text:
      return drawMarkdown(part.content ?? "", scene);
    case Part.Gallery:
      return box("gallery", ...(part.items ?? []).map(drawPicture));
    case Part.Thumbnail:
      return box("thumbnail", part.media && drawPicture({ ...part, media: part.media }));
    case Part.File:
      return box("", part.file && drawFile(part.file, message));
    case Part.Separator:
      return element("hr", {
        className: `spacing-${part.spacing ?? 1} ${part.divider === false ? "blank" : ""}`,
      });
    case Part.Button: {
      const className = `button ${BUTTON_STYLES[part.style ?? 0]}`;
      const face = [
        part.emoji && element("span", { ariaHidden: String(Boolean(part.label)) }, part.emoji.name),
        part.label,
      ];
      if (part.url && /^https?:/.test(part.url))
        return element(
          "a",
          { className, href: part.url, target: "_blank", rel: "noreferrer" },
          ...face,
          " ↗",
        );
      return Object.assign(
        button(className, () => perform({ kind: "press", ...target }), ...face),
        { disabled: Boolean(part.disabled) },
      );
    }
    default:
      return drawSelect(part, scene, (values) => perform({ kind: "choose", ...target, values }));
  }
}

/** By path alone, since the port may have changed since the message was kept. */
function addressOf({ url, attachment_id }: Media): string {
  return attachment_id ? new URL(url).pathname : url;
}

function drawPicture({ media, description }: { media: Media; description?: string | null }): HTMLElement {
  return element("img", { src: addressOf(media), alt: description ?? "" });
}

function drawFile(media: Media, { attachments }: Message): HTMLElement {
  const { filename = "file", size = 0 } = attachments.find(({ id }) => id === media.attachment_id) ?? {};
  return box(
    "file",
    element("a", { href: addressOf(media), download: filename }, filename),
    element("small", {}, `${(size / 1024).toFixed(1)} KB`),
  );
}
