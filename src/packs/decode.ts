import { fail, ok, type Result } from "../game/result.ts";

const UTF16_MARKS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };
const WORKBOOK_SIGNATURES = ["504b0304", "d0cf11e0"];
/** What a file pasted from a chat keeps. */
const CODE_FENCE = /^```\w*$/gm;
/** A control character that is not spacing, with the rest of a terminal's colour code. */
const CONTROL_CODE = /(?!\s)\p{Cc}(?:\[[\d;]{1,20}m)?/gu;
const ADVICE = 'Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").';

/** UTF-8, or UTF-16 that says so with a byte-order mark. No other encoding can be told for sure. */
export function decodeText(bytes: Buffer): Result<string> {
  if (WORKBOOK_SIGNATURES.includes(bytes.toString("hex", 0, 4))) {
    return fail('The file is a workbook or a zip archive. Save the sheet as "CSV UTF-8".');
  }
  const text = decodeAs(UTF16_MARKS[bytes.toString("hex", 0, 2)] ?? "utf-8", bytes);
  if (text === undefined || text.includes("\0")) return fail(`The file is not UTF-8 text. ${ADVICE}`);
  return ok(text.replace(/\r\n?/g, "\n").replace(CODE_FENCE, ""));
}

export function withoutControls(text: string): string {
  return text.replace(CONTROL_CODE, "");
}

export function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node reads windows-1252 as Latin-1 and loses the curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
