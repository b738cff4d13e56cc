import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { fail, ok, type Result } from "../game/result.ts";

const WORKBOOK_SIGNATURES = ["504b0304", "d0cf11e0"];
/** What a file pasted from a chat keeps. */
const CODE_FENCE = /^```\w*$/gm;
/** A control character that is not spacing, with the rest of a terminal's colour code. */
const CONTROL_CODE = /(?!\s)\p{Cc}(?:\[[\d;]{1,20}m)?/gu;
const UNDECODED = /[\0\ufffd]/;

/** As the web decodes: UTF-8, unless a byte-order mark says UTF-16. */
export function decodeText(bytes: Buffer): Result<string> {
  if (WORKBOOK_SIGNATURES.includes(bytes.toString("hex", 0, 4))) {
    return fail('The file is a workbook or a zip archive. Save the sheet as "CSV UTF-8".');
  }
  const text = legacyHookDecode(bytes, "utf-8");
  if (UNDECODED.test(text))
    return fail('The file is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").');
  return ok(text.replace(/\r\n?/g, "\n").replace(CODE_FENCE, ""));
}

export function withoutControls(text: string): string {
  return text.replace(CONTROL_CODE, "");
}
