import { type Part, roomBeside, text } from "../components.ts";

/** A run of lines, or a part without text, such as a picture. */
export type Piece = string[] | Part;

/** Deals pieces onto pages that each fit one message beside `frame`, breaking between lines. */
export function paginate(pieces: readonly Piece[], frame: readonly Part[]): Part[][] {
  const room = roomBeside(frame);
  const pages: Part[][] = [];
  let page: Part[] = [];
  let lines: string[] = [];
  let length = 0;
  const endRun = (): void => {
    if (lines.length > 0) page.push(text(...lines));
    lines = [];
  };

  for (const piece of pieces) {
    if (!Array.isArray(piece)) {
      page.push(piece);
      continue;
    }
    for (const line of piece) {
      if (length > 0 && length + line.length > room) {
        endRun();
        pages.push(page);
        page = [];
        length = 0;
      }
      lines.push(line);
      length += line.length + 1;
    }
    endRun();
  }
  return [...pages, page];
}
