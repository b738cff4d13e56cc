/** Status, Discord's code, its message, and whether a correct bot could have avoided it. */
const REFUSALS = {
  unauthorized: [401, 0, "401: Unauthorized", false],
  unknownRoute: [404, 0, "404: Not Found", true],
  unknownApplication: [404, 10002, "Unknown Application", true],
  unknownChannel: [404, 10003, "Unknown Channel", false],
  unknownMessage: [404, 10008, "Unknown Message", false],
  ephemeralByChannel: [404, 10008, "Unknown Message", true],
  unknownWebhook: [404, 10015, "Unknown Webhook", true],
  unknownInteraction: [404, 10062, "Unknown interaction", true],
  tooManyCommands: [400, 30032, "Maximum number of application commands reached", true],
  tooLarge: [413, 40005, "Request entity too large", true],
  alreadyAcknowledged: [400, 40060, "Interaction has already been acknowledged.", true],
  missingAccess: [403, 50001, "Missing Access", false],
  emptyMessage: [400, 50006, "Cannot send an empty message", true],
  notTextChannel: [400, 50008, "Cannot send messages in a non-text channel", true],
  missingPermissions: [403, 50013, "Missing Permissions", false],
  expiredToken: [401, 50027, "Invalid Webhook Token", true],
  invalidBody: [400, 50035, "Invalid Form Body", true],
  invalidJson: [400, 50109, "The request body contains invalid JSON.", true],
  replyWithoutHistory: [403, 160002, "Cannot reply without permission to read message history", false],
  threadLocked: [403, 160005, "Thread is locked", false],
} as const;

export interface Answer {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

/** A request that Discord would turn down. */
export class Refusal extends Error {
  readonly answer: Answer;
  readonly isBotsFault: boolean;

  constructor(kind: keyof typeof REFUSALS, detail?: string) {
    const [status, code, message, isBotsFault] = REFUSALS[kind];
    super(`${code} ${message}${detail ? `: ${detail}` : ""}`);
    const errors = detail && { _errors: [{ code: "STAND_IN", message: detail }] };
    this.answer = { status, body: { code, message, errors } };
    this.isBotsFault = isBotsFault;
  }
}

/** Something that Discord's own app would not let a member do, or that the bot left unanswered. */
export class MemberError extends Error {}

export function ensure(isValid: unknown, detail: string): asserts isValid {
  if (!isValid) throw new Refusal("invalidBody", detail);
}
