const NAMED: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " },
    ...{ lsquo: "‘", rsquo: "’", ldquo: "“", rdquo: "”", ndash: "–", mdash: "—", hellip: "…" },
    ...{ copy: "©", reg: "®", trade: "™", deg: "°", times: "×", divide: "÷", frac12: "½", middot: "·" },
    ...{ cent: "¢", pound: "£", euro: "€", yen: "¥", iexcl: "¡", iquest: "¿", szlig: "ß", oslash: "ø" },
  }),
);
const ACCENTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ grave: "\u0300", acute: "\u0301", circ: "\u0302", tilde: "\u0303" },
    ...{ uml: "\u0308", ring: "\u030a", cedil: "\u0327" },
  }),
);
const TAG = /<\/?(?:a|b|i|s|u|em|strong|big|small|sup|sub|span|code|font)(?:\s[^<>]*)?>/gi;
const BREAK = /<\/?(?:br|p|div) ?\/?>/gi;
const LAST_CODE_POINT = 0x10ffff;

/** The plain text of the little HTML that ipuz allows. What is not a known tag or entity stays as written. */
export function parseHtml(html: string): string {
  return html
    .replace(BREAK, " ")
    .replace(TAG, "")
    .replace(/&(#?\w{1,8});/g, (entity, name: string) => characterOf(name) ?? entity);
}

export function makeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function characterOf(name: string): string | undefined {
  if (name.startsWith("#")) {
    const code = Number(`0${name.slice(1)}`);
    return code > 0 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : undefined;
  }
  const accent = ACCENTS.get(name.slice(1));
  return NAMED.get(name) ?? (accent && `${name[0]}${accent}`.normalize());
}
