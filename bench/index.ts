import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "index.ts")
  .map((file) => file.replace(/\.ts$/, ""));
const [name, ...args] = process.argv.slice(2);

if (name !== undefined && !all.includes(name)) {
  console.error(`Usage: npm run bench [NAME], where NAME is one of ${all.join(", ")}`);
  process.exit(1);
}
for (const each of name ? [name] : all) {
  console.log(`\n## ${each}\n`);
  execFileSync(process.execPath, ["--import", "tsx", join(import.meta.dirname, `${each}.ts`), ...args], {
    stdio: "inherit",
  });
}
