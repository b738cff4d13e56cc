const UNACCENTED: Record<string, string> = { Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", Þ: "TH" };

/** Upper case without accents, so that "Beyoncé" and "BEYONCE" are one spelling. */
export function foldCase(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toUpperCase()
    .replace(/[ÆŒØŁĐÞ]/g, (letter) => UNACCENTED[letter] ?? letter);
}

/** The letters and digits of a text, without its spacing, punctuation or markdown. */
export function spellingOf(text: string): string {
  return foldCase(text).replace(/[^\p{L}\p{N}]/gu, "");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
