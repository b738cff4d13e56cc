import type { IncomingMessage, ServerResponse } from "node:http";
import { type Answer, Refusal } from "./errors.ts";
import { MAX_FILE_BYTES } from "./messages.ts";
import type { Upload } from "./types.ts";

const MAX_REQUEST_BYTES = 25 * 2 ** 20;
const PICTURES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** Another name for this address means a web page that has pointed its own domain at it. */
export function isAddressedToUs({ headers, socket }: IncomingMessage): boolean {
  return headers.host === `127.0.0.1:${socket.localPort}` || headers.host === `localhost:${socket.localPort}`;
}

/** A JSON body, or a multipart one of `payload_json` and files named `files[key]`. */
export async function readBody(
  request: IncomingMessage,
): Promise<{ body: unknown; files: Map<string, Upload> }> {
  const bytes = await readBytes(request);
  const files = new Map<string, Upload>();
  const contentType = request.headers["content-type"] ?? "";
  let json = "";
  if (contentType.startsWith("multipart/form-data")) {
    const form = await new Response(bytes, { headers: { "content-type": contentType } })
      .formData()
      .catch(() => {
        throw new Refusal("invalidBody", "The multipart body is malformed");
      });
    for (const [field, value] of form) {
      if (typeof value === "string") json = field === "payload_json" ? value : json;
      else if (value.size > MAX_FILE_BYTES) throw new Refusal("tooLarge");
      else {
        const data = Buffer.from(await value.arrayBuffer());
        files.set(field.replace(/^files\[(.*)\]$/, "$1"), {
          name: value.name,
          data,
          contentType: value.type,
        });
      }
    }
  } else json = String(bytes);
  try {
    return { body: json ? JSON.parse(json) : undefined, files };
  } catch {
    throw new Refusal("invalidJson");
  }
}

async function readBytes(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Reading on past the limit lets the sender finish, and so hear the refusal.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) throw new Refusal("tooLarge");
  return Buffer.concat(chunks);
}

export function sendAnswer(response: ServerResponse, { status, body, headers }: Answer): void {
  response.writeHead(
    status,
    body === undefined ? headers : { ...headers, "content-type": "application/json" },
  );
  response.end(JSON.stringify(body));
}

/** Anything but a picture is a download, so that an uploaded page cannot run on this origin. */
export function sendFile(response: ServerResponse, { data, contentType = "" }: Upload): void {
  const kind = PICTURES.includes(contentType)
    ? { "content-type": contentType }
    : { "content-type": "application/octet-stream", "content-disposition": "attachment" };
  response.writeHead(200, {
    ...kind,
    "content-length": data.length,
    "x-content-type-options": "nosniff",
    "cache-control": "private, max-age=86400, immutable",
  });
  response.end(data);
}
