import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parseSettings, readSettings } from "../../src/cli/settings.ts";
import { temporaryFolder } from "../support/temporary.ts";

const EXAMPLE = readFileSync(new URL("../../.env.example", import.meta.url), "utf8");
const TOKEN = "s3cret.t0ken";
const LINE = `DISCORD_TOKEN=${TOKEN}`;

/** Moves to a new folder with these files, and gives the list that remarks will go to. */
function enterFolder(files) {
  const home = process.cwd();
  const remarks = [];
  process.chdir(temporaryFolder());
  const spy = vi.spyOn(console, "error").mockImplementation((text) => remarks.push(text));
  onTestFinished(() => {
    spy.mockRestore();
    process.chdir(home);
  });
  for (const [name, content] of Object.entries(files)) writeFileSync(name, content);
  return remarks;
}

describe(".env", () => {
  it.each([
    ["a BOM and CRLF", `\ufeff${LINE}\r\n`],
    ["UTF-16, as PowerShell writes it", Buffer.from(`\ufeff${LINE}\r\n`, "utf16le")],
    ["quotes, spaces and a comment", `  discord_token = '${TOKEN}'  # mine`],
    ["export", `export ${LINE}`],
    ["an older token above", `DISCORD_TOKEN=old\n${LINE}`],
  ])("with %s gives the token", (_, content) => {
    const remarks = enterFolder({ ".env": content });
    expect([readSettings().DISCORD_TOKEN, remarks]).toEqual([TOKEN, []]);
  });

  it.each([
    ["an unclosed quote", `DISCORD_TOKEN="${TOKEN}`, /DISCORD_TOKEN has a stray quote/],
    ["a placeholder's brackets", `DISCORD_TOKEN=<${TOKEN}>`, /DISCORD_TOKEN .* bracket/],
    ["a UTF-16 line appended", Buffer.concat([Buffer.from(EXAMPLE), Buffer.from(LINE, "utf16le")]), /UTF-8/],
    ["a legacy encoding", Buffer.from("DATABASE_PATH=café.sqlite", "latin1"), /UTF-8/],
  ])("with %s is refused, without showing the secret", (_, content, message) => {
    enterFolder({ ".env": content });
    expect(readSettings).toThrow(message);
    expect(readSettings).not.toThrow(TOKEN);
  });

  it("names what is no setting, and passes over another program's long value", () => {
    const remarks = enterFolder({
      ".env": `DISCORD_BOT_TOKEN=${TOKEN}\nNOTE="one\ntwo\nthree"\nLOG_LEVEL=warn`,
    });
    expect(readSettings().LOG_LEVEL).toBe("warn");
    expect(remarks).toEqual([expect.stringMatching(/no such setting: DISCORD_BOT_TOKEN, NOTE\.$/)]);
  });

  it("may be a Python environment's folder", () => {
    enterFolder({});
    mkdirSync(".env");
    expect(readSettings().DATABASE_PATH).toBe("wordspar.sqlite");
  });
});

describe("a setting", () => {
  it("takes a keyword in any case, and a number in groups of three", () => {
    expect(parseSettings({ LOG_LEVEL: "WARN", MODEL_TOKENS_PER_DAY: "1,500,000" })).toMatchObject({
      LOG_LEVEL: "warn",
      MODEL_TOKENS_PER_DAY: 1_500_000,
    });
  });

  it.each(["2.000", "1,5", "-1", "9".repeat(20)])("refuses the number %s", (number) => {
    expect(() => parseSettings({ MODEL_TOKENS_PER_DAY: number })).toThrow(/must be a whole number/);
  });
});
