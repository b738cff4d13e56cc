import { execFileSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";

function node(...args: string[]): void {
  execFileSync(process.execPath, args, { stdio: "inherit" });
}

node("--import", "tsx", "scripts/lexicon/compile.ts");
node("--import", "tsx", "scripts/copy-fonts.ts");
// Types are checked by `npm run typecheck`, so that an install need not spend the memory.
node("node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json", "--noCheck");
cpSync("src", "dist", { recursive: true, filter: (path) => !path.endsWith(".ts") });
chmodSync("dist/cli/main.js", 0o755);
