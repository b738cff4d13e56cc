import { EventEmitter } from "node:events";
import { checkMessage, type MessageBody } from "./checks/message.ts";
import { flatten, mediaOf, textOf } from "./components.ts";
import { ensure, Refusal } from "./errors.ts";
import type { Clock } from "./ids.ts";
import { pingsOf } from "./pings.ts";
import { type Attachment, type Component, Flag, type Message, type Upload } from "./types.ts";
import type { Channel } from "./world.ts";

export const MAX_FILE_BYTES = 10 * 2 ** 20;
const MAX_KEPT_FILE_BYTES = 128 * 2 ** 20;

/** What the bot sent. Files are keyed by the n of `files[n]`. */
export interface Draft {
  body: MessageBody;
  files: Map<string, Upload>;
  isFromInteraction: boolean;
}

type Origin = Partial<Pick<Message, "type" | "interaction_metadata" | "visibleTo">>;

/** The newest messages and files. `changes` tells of each message that is made, edited or deleted. */
export class Messages {
  readonly changes = new EventEmitter<{ save: [Message]; delete: [Message] }>().setMaxListeners(0);
  readonly files = new Map<string, Upload>();
  private readonly byId = new Map<string, Message>();
  private fileBytes = 0;

  constructor(
    private readonly clock: Clock,
    private readonly origin: string,
    private readonly capacity: number,
  ) {}

  find(id: string | undefined): Message | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  get(id: string | undefined): Message {
    const message = this.find(id);
    if (!message) throw new Refusal("unknownMessage");
    return message;
  }

  /** Oldest first. */
  all(): Message[] {
    return [...this.byId.values()];
  }

  /** Oldest first: the public messages, and the ephemeral ones of the reader, if there is one. */
  in(channel: Channel, readerId?: string): Message[] {
    return this.all().filter(
      ({ channel_id, visibleTo }) =>
        channel_id === channel.id && (visibleTo === undefined || visibleTo === readerId),
    );
  }

  create(channel: Channel, draft: Draft, origin: Origin = {}): Message {
    const { flags, nonce } = draft.body;
    return this.edit(channel, { ...this.blank(channel, flags ?? 0, origin), nonce }, draft);
  }

  createLoading(channel: Channel, flags: number, origin: Origin): Message {
    return this.save(this.blank(channel, flags | Flag.Loading, origin));
  }

  edit(channel: Channel, before: Message, { body, files, isFromInteraction }: Draft): Message {
    const listed = (id: string): NonNullable<MessageBody["attachments"]>[number] | undefined =>
      body.attachments?.find((each) => each.id === id);
    const stays = (id: string): boolean => body.attachments === undefined || listed(id) !== undefined;
    for (const { id } of body.attachments ?? []) {
      ensure(
        files.has(id) || before.attachments.some((each) => each.id === id),
        `Attachment ${id} was not found`,
      );
    }
    const added = [...files]
      .filter(([index]) => stays(index))
      .map(([index, upload]) => ({ upload, attachment: this.describe(upload, listed(index)) }));
    const attachments = [
      ...before.attachments.filter(({ id }) => stays(id)),
      ...added.map((each) => each.attachment),
    ];
    const isEdit = this.byId.has(before.id) && !(before.flags & Flag.Loading);
    const after: Message = {
      ...before,
      flags: (before.flags & ~Flag.Loading) | ((body.flags ?? 0) & ~Flag.Ephemeral),
      content: body.content === undefined ? before.content : (body.content ?? ""),
      embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
      components:
        body.components === undefined ? before.components : complete(body.components ?? [], attachments),
      attachments,
      edited_timestamp: isEdit ? this.clock.timestamp() : null,
    };
    checkMessage(after);
    for (const { attachment_id } of mediaOf(after.components)) {
      ensure(
        !attachment_id || attachments.some(({ id }) => id === attachment_id),
        "A component shows a removed attachment",
      );
    }
    const allowed = body.allowed_mentions ?? {
      parse: isFromInteraction ? ["users"] : ["users", "roles", "everyone"],
    };
    after.pinged = pingsOf(textOf(after), allowed, channel);
    for (const { attachment, upload } of added) this.keepFile(attachment.id, upload);
    return this.save(after);
  }

  save(message: Message): Message {
    this.byId.set(message.id, message);
    for (const oldest of this.byId.size > this.capacity ? this.byId.values() : []) {
      this.delete(oldest);
      break;
    }
    this.changes.emit("save", message);
    return message;
  }

  delete(message: Message): void {
    this.byId.delete(message.id);
    this.changes.emit("delete", message);
  }

  /** Serves a file that a member attached to a command or a modal. */
  attach(upload: Upload): Attachment {
    const attachment = this.describe(upload);
    this.keepFile(attachment.id, upload);
    return attachment;
  }

  /** Files outlive their messages, so that an old snapshot can still be read, until newer ones need the room. */
  keepFile(id: string, upload: Upload): void {
    this.files.set(id, upload);
    this.fileBytes += upload.data.length;
    for (const [oldestId, oldest] of this.files) {
      if (this.fileBytes <= MAX_KEPT_FILE_BYTES) break;
      this.files.delete(oldestId);
      this.fileBytes -= oldest.data.length;
    }
  }

  private describe(upload: Upload, listing?: { filename?: string; description?: string | null }): Attachment {
    const id = this.clock.nextId();
    const filename = listing?.filename ?? upload.name;
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
    const content_type = upload.contentType ?? "application/octet-stream";
    return {
      id,
      filename,
      description: listing?.description ?? undefined,
      content_type,
      size: upload.data.length,
      url,
      proxy_url: url,
    };
  }

  private blank(channel: Channel, flags: number, { visibleTo, ...origin }: Origin): Message {
    return {
      id: this.clock.nextId(),
      channel_id: channel.id,
      type: 0,
      flags,
      content: "",
      embeds: [],
      components: [],
      attachments: [],
      timestamp: this.clock.timestamp(),
      edited_timestamp: null,
      visibleTo: flags & Flag.Ephemeral ? visibleTo : undefined,
      pinged: { everyone: false, users: [], roles: [] },
      ...origin,
    };
  }
}

/** Numbers freshly parsed components and points their `attachment://` media at the files, as Discord does. */
function complete(components: Component[], attachments: Attachment[]): Component[] {
  numberComponents(components);
  for (const media of mediaOf(components).filter(({ url }) => url.startsWith("attachment://"))) {
    const attachment = attachments.findLast(({ filename }) => media.url === `attachment://${filename}`);
    ensure(attachment, `${media.url} is not among the attachments`);
    media.url = attachment.url;
    media.attachment_id = attachment.id;
  }
  return components;
}

export function numberComponents(components: Component[]): void {
  const parts = flatten(components);
  const taken = new Set(parts.map(({ id }) => id));
  let next = 1;
  for (const part of parts.filter(({ id }) => !id)) {
    while (taken.has(next)) next++;
    part.id = next++;
  }
}
