import { plural } from "../../game/spelling.ts";
import type { Figure, Table } from "./figures.ts";
import { COLUMNS, cellsOf, headlineOf, rowsShown, type Section, type Summary, sampleOf } from "./summary.ts";

const TREND = { width: 760, height: 260, left: 44, right: 12, top: 10, bottom: 26 };
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

const STYLE = `
:root { color-scheme: light dark; --accent: #5b8def; --faint: #8883 }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 54rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem } h1, th, li { overflow-wrap: anywhere } h2 { margin: 2.5rem 0 0 } h3 { margin: 1.5rem 0 .25rem }
p { margin: .25rem 0; opacity: .75 }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-variant-numeric: tabular-nums }
th, td { box-sizing: border-box; padding: .25rem .5rem; text-align: right; font-weight: normal; border-bottom: 1px solid var(--faint) }
thead { font-size: .8rem; opacity: .75 } th:first-child { text-align: left; width: 26%; padding-left: 0 } th:nth-child(2) { width: 26% } th:nth-child(4) { width: 9% } th:nth-child(5) { width: 19% }
svg { display: block; width: 100%; overflow: visible } text { fill: currentColor; font-size: 12px }
.faint { fill: var(--faint); stroke: var(--faint) } .bar { fill: var(--accent) } .interval { stroke: currentColor; stroke-width: 2 }
.band { fill: var(--accent); opacity: .25 } .trend { fill: none; stroke: var(--accent); stroke-width: 2 }
@media (max-width: 44rem) { table { font-size: .75rem } thead { font-size: .7rem } th, td { padding: .25rem .2rem } th:nth-child(4) { width: 13% } }`;

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function tagged(tag: string, text: string): string {
  return `<${tag}>${escaped(text)}</${tag}>`;
}

function makeBar({ rate, low, high }: Figure): string {
  const at = (share: number): string => `${(share * 100).toFixed(2)}%`;
  return `<svg height="16" aria-hidden="true"><rect class="faint" width="100%" height="16"/><rect class="bar" width="${at(rate)}" height="16"/><line class="interval" x1="${at(low)}" x2="${at(high)}" y1="8" y2="8"/></svg>`;
}

function makeTrend({ title, rows }: Table): string {
  const { width, height, left, right, top, bottom } = TREND;
  const [first = "", last = ""] = [rows[0]?.label, rows.at(-1)?.label];
  const span = Date.parse(last) - Date.parse(first);
  const x = (date: string): number =>
    left + ((Date.parse(date) - Date.parse(first)) / span) * (width - left - right);
  const y = (share: number): number => top + (1 - share) * (height - top - bottom);
  const points = (field: "rate" | "low" | "high"): string[] =>
    rows.map((row) => `${x(row.label).toFixed(1)},${y(row[field]).toFixed(1)}`);
  return [
    `<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${escaped(title)}">`,
    ...QUARTERS.map(
      (share) =>
        `<line class="faint" x1="${left}" x2="${width - right}" y1="${y(share)}" y2="${y(share)}"/><text x="${left - 6}" y="${y(share) + 4}" text-anchor="end">${share * 100}%</text>`,
    ),
    `<polygon class="band" points="${[...points("high"), ...points("low").reverse()].join(" ")}"/>`,
    `<polyline class="trend" points="${points("rate").join(" ")}"/>`,
    `<text x="${left}" y="${height - 6}">${escaped(first)}</text>`,
    `<text x="${width - right}" y="${height - 6}" text-anchor="end">${escaped(last)}</text></svg>`,
  ].join("\n");
}

function makeTable(table: Table): string {
  const rows = rowsShown(table).map(
    (figure) =>
      `<tr>${tagged("th", figure.label)}<td>${makeBar(figure)}</td>${cellsOf(figure)
        .map((cell) => tagged("td", cell))
        .join("")}</tr>`,
  );
  return [
    tagged("h3", table.title),
    table.kind === "trend" && table.rows.length > 1 ? makeTrend(table) : "",
    `<table><thead><tr>${["", "", ...COLUMNS].map((name) => tagged("th", name)).join("")}</tr></thead><tbody>`,
    ...rows,
    "</tbody></table>",
  ].join("\n");
}

function makeSection(section: Section): string {
  return [tagged("h2", section.title), tagged("p", sampleOf(section)), ...section.tables.map(makeTable)].join(
    "\n",
  );
}

function makeSkipped(reasons: readonly string[]): string {
  const items = reasons.map((reason) => tagged("li", reason)).join("\n");
  return `${tagged("h2", `${plural(reasons.length, "bad puzzle")} skipped`)}<ul>${items}</ul>`;
}

/** One page that loads nothing and runs nothing. */
export function makeReport(summary: Summary): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${tagged("title", headlineOf(summary))}
<style>${STYLE}</style>
${tagged("h1", headlineOf(summary))}
<p>A bar is a rate from 0 to 100%. The line on it, or the band round a trend, is its 95% Wilson interval.</p>
${summary.experiments.map(makeSection).join("\n")}
${summary.skipped.length > 0 ? makeSkipped(summary.skipped) : ""}
</html>
`;
}
