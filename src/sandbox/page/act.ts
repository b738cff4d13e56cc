import type { Outcome, PageAction } from "../page-protocol.ts";

/** Acts as the member, and in the channel, that the page's address names. */
export async function act(action: PageAction, files: Record<string, File> = {}): Promise<Outcome> {
  const body = new FormData();
  body.set("payload_json", JSON.stringify(action));
  for (const [name, file] of Object.entries(files)) body.set(`files[${name}]`, file);
  try {
    return await (await fetch(`/act${location.search}`, { method: "POST", body })).json();
  } catch {
    return { error: "The sandbox did not answer." };
  }
}
