import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});
cpSync("src", "dist", { recursive: true, filter: (path) => !path.endsWith(".ts") });
