import fc from "fast-check";

fc.configureGlobal({ seed: 20270102 });

// A developer's own keys must never send a test to a real service.
for (const name of Object.keys(process.env)) {
  if (/^(DISCORD|OPENAI)_/.test(name)) delete process.env[name];
}
