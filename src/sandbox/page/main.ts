import type { Scene } from "../page-protocol.ts";
import { makeComposer } from "./composer.ts";
import { button } from "./dom.ts";
import { drawMessage } from "./message.ts";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const memberSelect = byId("member") as HTMLSelectElement;
const drawn = new Map<string, { json: string; node: HTMLElement }>();
let scene: Scene | undefined;
let events: EventSource | undefined;

/** The list is laid out from the bottom, so 0 is its end. */
function scrollToEnd(): void {
  byId("scroller").scrollTop = 0;
}

/** Redraws only what changed, so that an open select or a revealed spoiler elsewhere stays as it is. */
function showMessages(next: Scene): void {
  for (const [id, { node }] of drawn) {
    if (next.messages.some((message) => message.id === id)) continue;
    node.remove();
    drawn.delete(id);
  }
  for (const message of next.messages) {
    const json = JSON.stringify(message);
    const before = drawn.get(message.id);
    if (before?.json === json) continue;
    const node = drawMessage(message, next);
    drawn.set(message.id, { json, node });
    if (before) before.node.replaceWith(node);
    else byId("messages").append(node);
    if (!before && message.interaction_metadata?.user.id === next.member.id) scrollToEnd();
  }
}

function showFrame({ bot, member, channel, members, channels }: Scene): void {
  document.title = `#${channel.name} · ${bot.name} sandbox`;
  byId("channel-name").textContent = channel.name;
  memberSelect.replaceChildren(
    ...members.map(({ id, name }) => new Option(name, id, false, id === member.id)),
  );
  byId("channels").replaceChildren(
    ...channels.map(({ id, name }) =>
      Object.assign(
        button("channel", () => visit("channel", id), name),
        { ariaCurrent: String(id === channel.id) },
      ),
    ),
  );
  byId("messages").replaceChildren();
  drawn.clear();
}

function listen(): void {
  events?.close();
  events = new EventSource(`/events${location.search}`);
  events.onerror = (): void => {
    byId("status").textContent = "The sandbox has stopped. Reconnecting…";
  };
  events.onmessage = ({ data }): void => {
    const next: Scene = JSON.parse(data);
    if (!scene) byId("composer").append(makeComposer(() => scene ?? next, scrollToEnd));
    if (next.member.id !== scene?.member.id || next.channel.id !== scene.channel.id) showFrame(next);
    scene = next;
    byId("status").textContent = "";
    showMessages(next);
  };
}

function visit(key: "member" | "channel", id: string): void {
  const url = new URL(location.href);
  url.searchParams.set(key, id);
  history.replaceState(null, "", url);
  listen();
}

const { dataset } = document.documentElement;
dataset.theme =
  localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
byId("theme").onclick = (): void => {
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  localStorage.setItem("theme", dataset.theme);
};
memberSelect.onchange = (): void => visit("member", memberSelect.value);
listen();
