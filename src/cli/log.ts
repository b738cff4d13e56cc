import { type DestinationStream, type Logger, pino } from "pino";

/** discord.js's errors carry the request, whose address holds an interaction's token, so little is kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  return { type: error.name, message: error.message, code, status, stack: error.stack };
}

/** JSON lines from which the given secrets are struck out, wherever they turn up. */
export function makeLogger(
  level: string,
  secrets: (string | undefined)[],
  destination: DestinationStream,
): Logger {
  // Local model servers take any key, and one like "x" is no secret.
  const hidden = secrets.filter((secret): secret is string => secret !== undefined && secret.length >= 8);
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: {
        streamWrite: (line) => hidden.reduce((text, secret) => text.replaceAll(secret, "[secret]"), line),
      },
    },
    destination,
  );
}
