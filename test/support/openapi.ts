import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { sharedData } from "./shared-data.ts";

const specPath = sharedData("discord-openapi.json");
let loaded: ReturnType<typeof load> | undefined;

function load(path: string) {
  // The spec types this field as an integer; the docs, which win on conflict, and discord.js use a string.
  const spec = JSON.parse(readFileSync(path, "utf8"), (key, value) =>
    key === "default_member_permissions" ? { type: ["string", "null"], pattern: "^\\d+$" } : value,
  );
  const formats = { snowflake: /^(0|[1-9]\d*)$/, nonce: true, uri: URL.canParse, "date-time": true } as const;
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    logger: false,
    code: { optimize: false },
    formats,
  });
  return ajv.addSchema(spec, "discord");
}

/**
 * A listener for `standIn.onRequest` that adds a sentence to `problems` for each request that Discord's own
 * schema rejects. It does nothing where that file is absent.
 */
export function checkAgainstSpec(problems: string[]) {
  return ({ method, route, body }) => {
    if (!specPath || !route || body === undefined) return;
    loaded ??= load(specPath);
    const steps = [
      "paths",
      route,
      method.toLowerCase(),
      "requestBody",
      "content",
      "application/json",
      "schema",
    ];
    const pointer = steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/");
    const validate = loaded.getSchema(`discord#/${pointer}`);
    if (!validate) problems.push(`${method} ${route}: the spec has no body for this route`);
    else if (!validate(body)) {
      // One bad field fails every branch of each union above it; the deepest error is the telling one.
      const [deepest] = (validate.errors ?? []).toSorted(
        (a, b) => b.instancePath.length - a.instancePath.length,
      );
      problems.push(`${method} ${route}: against the spec, ${deepest?.instancePath} ${deepest?.message}`);
    }
  };
}
