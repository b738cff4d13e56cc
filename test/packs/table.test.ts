import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { fixture, GROUPS, puzzlesIn, refusalOf } from "./support.ts";

const SUNDAY = fixture("sunday.csv");
const BOARD = fixture("connections.csv");
const HEADER = "explanation,question,answer\n";

const write = (rows, separator = ",") =>
  rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator)).join("\n");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const withLevels = (levels) => BOARD.replace(/,(\d),Café/g, (_, level) => `,${levels[level]},Café`);

describe.each([
  ["Sunday", SUNDAY],
  ["Connections", BOARD],
])("a %s sheet", (_, text) => {
  const rows = parse(text);
  const [header, ...body] = rows;
  test.each([
    ["semicolons", write(rows, ";")],
    ["sep=;", `sep=;\r\n${write(rows, ";")}`],
    ["a BOM and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16 with tabs", utf16(write(rows, "\t"))],
    ["big-endian UTF-16", utf16(text).swap16()],
    [
      "unescaped quotes in TSV",
      rows
        .map((row) => row.join("\t"))
        .join("\n")
        .replace('"BAWL"', '"""BAWL"""'),
    ],
    ["spaces after commas", write(rows, ", ")],
    [
      "a spelled-out header",
      write([header.map((name) => ` ${name.toUpperCase().replace(/\d/, " $&")}`), ...body]),
    ],
    ["a title", `Our puzzles, "week 1"\n\n${text}`],
    ["empty rows and columns", write(rows.flatMap((row) => [["", ...row, ""], [""], ["", ""]]))],
    ["columns reversed, and one more", write(rows.map((row) => ["notes", ...row.toReversed()]))],
    ["a repeated header", write([header, ...body.slice(0, 2), header, ...body.slice(2)])],
  ])("with %s reads the same", (_, variant) => {
    expect(puzzlesIn(variant)).toEqual(puzzlesIn(text));
  });

  test("in a legacy encoding is refused, not garbled", () => {
    expect(refusalOf(Buffer.from(text, "latin1"))).toMatch(/Save it as UTF-8/);
  });
});

describe("Sunday", () => {
  test("rows with one explanation are a game, and its first two are the examples", () => {
    expect(puzzlesIn(SUNDAY)).toMatchObject([
      {
        mechanism: "beheadment",
        rule: "Drop the first letter of the word to name a tool.",
        examples: [
          { question: "BRAKE", answer: "rake" },
          { question: "SHOE", answer: "hoe" },
        ],
        questions: [
          { question: "GRASP, as a verb", answers: ["rasp"] },
          { question: '"BAWL"', answers: ["awl"] },
        ],
      },
      { mechanism: "hidden", questions: [{ question: "DEMO CHAIR", answers: ["mocha"] }] },
    ]);
  });

  test("merged cells continue the game", () => {
    const merged = parse(SUNDAY).map((row, index, rows) =>
      row[0] === rows[index - 1]?.[0] ? ["", row[1], row[2], ""] : row,
    );
    expect(puzzlesIn(write(merged))).toEqual(puzzlesIn(SUNDAY));
  });

  test("an explanation retyped or autocorrected is the same game", () => {
    const rules = ["Drop a word's start - go.", "drop a word’s start – go", "DROP A WORD'S START -- GO!"];
    const sheet = (explanations) => HEADER + explanations.map((rule) => `${rule},Q,a\n`.repeat(3)).join("");
    expect(puzzlesIn(sheet(rules))).toEqual(puzzlesIn(sheet(rules.map(() => rules[0]))));
    expect(puzzlesIn(sheet(["Add -ER.", "Add ER-."]))).toHaveLength(2);
  });

  test("a category in capitals is the same category", () => {
    expect(puzzlesIn(SUNDAY.replace("beheadment", "Beheadment"))).toEqual(puzzlesIn(SUNDAY));
  });

  test("a game too long for one board is split, and loses no question", () => {
    const names = Array.from({ length: 47 }, (_, index) => `Q${index}`);
    const games = puzzlesIn(HEADER + names.map((name) => `Rule,${name},answer`).join("\n"));
    expect(games.flatMap(({ questions }) => questions.map(({ question }) => question))).toEqual(
      names.slice(2),
    );
    expect(games.map(({ examples }) => examples[1].question)).toEqual(["Q1", "Q1", "Q1", "Q1"]);
  });

  test.each([[['"Big" top', 'A 5" nail', "Plain"]], [['"Open', "Plain", 'Closed"']]])(
    "a TSV's own quotes %j stay as they are",
    (questions) => {
      const rows = [
        "explanation\tquestion\tanswer",
        ...["A", "B", ...questions].map((text) => `Rule\t${text}\tanswer`),
      ];
      expect(puzzlesIn(rows.join("\n"))[0].questions.map(({ question }) => question)).toEqual(questions);
    },
  );
});

describe("Connections", () => {
  test("four rows are a board, with its author and date", () => {
    expect(puzzlesIn(BOARD)).toEqual([
      { game: "connections", author: "Café club", date: "2026-03-14", groups: GROUPS },
    ]);
  });

  test.each([[[3, 2, 1, 0]], [[4, 3, 2, 1]], [["Purple", "blue", "medium", "🟨"]]])(
    "reads the levels %j",
    (levels) => {
      expect(puzzlesIn(withLevels(levels))[0].groups.map(({ name }) => name)).toEqual(
        GROUPS.map(({ name }) => name).reverse(),
      );
    },
  );

  test.each(["3/14/2026", "14.03.2026", "14 Mar 2026", '"March 14, 2026"', "2026-03-14 00:00:00"])(
    "reads the date %s",
    (date) => {
      expect(puzzlesIn(BOARD.replaceAll("2026-03-14", date))[0].date).toBe("2026-03-14");
    },
  );
});

test.each([
  ["field case 6: an empty answer", SUNDAY.replace("mocha", ""), /^Puzzle 2 \(row 8, answer\).*empty/],
  [
    "field case 10: a duplicate tile",
    BOARD.replace("REEF", "Orange").replace("HAWK", "ORANGE "),
    /^Puzzle 1 \(row 5, word2\).*duplicate/,
  ],
  ["a row below blank ones", `Title\n\n${BOARD.replace("Knots", "")}`, /\(row 4, category\)/],
  ["a game of two rows", `${HEADER}Rule,A,a\nRule,B,b`, /row 2, explanation.*only 2 rows/],
  ["no first explanation", `${HEADER},A,a`, /row 2, explanation/],
  ["a board's missing rows", `${BOARD}Total,4`, /^Puzzle 2 \(row 6.*4 rows/],
  ["two dates on a board", BOARD.replace(/14\n$/, "15"), /row 5, date/],
  ["an ambiguous date", BOARD.replaceAll("2026-03-14", "01/02/2026"), /2026-01-02 or 2026-02-01/],
  ["a date as a number", BOARD.replaceAll("2026-03-14", "46095"), /spreadsheet's number for a date/],
  ["an unknown level", withLevels([0, 1, 2, "pink"]), /row 5, level/],
  ["a missing column", BOARD.replace("word3", "third"), /no column called word3/],
  ["a doubled column", SUNDAY.replace("category", "Answer"), /two columns are called answer/],
  ["an unquoted comma", SUNDAY.replace('"GRASP, as a verb"', "GRASP, as a verb"), /^Row 4 has more cells/],
  [
    "an unquoted comma before a blank",
    SUNDAY.replace('"GRASP, as a verb",rasp,beheadment', "GRASP, as a verb,rasp,"),
    /^Row 4 has more cells/,
  ],
  ["an unclosed quote", SUNDAY.replace("DEMO", '"DEMO'), /^Row 8: a quoted cell/],
  ["a formula's error", SUNDAY.replace("SHOE", "#NAME?"), /^Row 3, question: #NAME\?/],
  ["no header", "a,b,c\nd,e,f", /explanation, question, answer/],
  ["a workbook", "PK\x03\x04...", /workbook/],
])("%s is refused by name", (_, text, message) => {
  expect(refusalOf(text)).toMatch(message);
});
