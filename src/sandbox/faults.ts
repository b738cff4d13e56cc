import { STATUS_CODES } from "node:http";
import type { Answer } from "./errors.ts";
import type { Call } from "./rest.ts";

/** A pattern is tried on the method and path, such as "POST /channels/123/messages". */
type Match = RegExp | ((call: Call) => boolean);
type Next = () => Promise<Answer>;

interface Fault {
  match: Match;
  left: number;
  apply: (call: Call, carryOut: Next) => Promise<Answer>;
}

interface Failure {
  status: number;
  code?: number;
  times?: number;
  /** Carry the request out first, as when only the answer is lost. */
  after?: boolean;
  retryAfterSeconds?: number;
}

export function rateLimited(seconds: number, scope: "global" | "user"): Answer {
  const global = scope === "global";
  return {
    status: 429,
    body: { message: "You are being rate limited.", retry_after: seconds, global },
    headers: {
      "retry-after": String(Math.ceil(seconds)),
      "x-ratelimit-scope": scope,
      ...(global && { "x-ratelimit-global": "true" }),
    },
  };
}

/** Trouble that a test asks for. None of it counts as a violation. */
export class Faults {
  private faults: Fault[] = [];

  /** Fails the next matching requests. Returns the function that calls it off. */
  fail(
    match: Match,
    { status, code = status === 403 ? 50013 : 0, times = 1, after, retryAfterSeconds = 0 }: Failure,
  ): () => void {
    const apply = async (_: Call, carryOut: Next): Promise<Answer> => {
      if (after) await carryOut();
      return status === 429
        ? rateLimited(retryAfterSeconds, "user")
        : { status, body: { code, message: STATUS_CODES[status] } };
    };
    const fault = { match, left: times, apply };
    this.faults.push(fault);
    return () => {
      fault.left = 0;
    };
  }

  /** Leaves the next matching request unanswered until `release`. With `after`, it is carried out first. */
  hold(match: Match, { after = false } = {}): { arrived: Promise<Call>; release: () => void } {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const arrived = new Promise<Call>((resolve) => {
      const apply = async (call: Call, carryOut: Next): Promise<Answer> => {
        const answer = after ? await carryOut() : undefined;
        resolve(call);
        await released;
        return answer ?? carryOut();
      };
      this.faults.push({ match, left: 1, apply });
    });
    return { arrived, release };
  }

  apply(call: Call, carryOut: Next): Promise<Answer> {
    this.faults = this.faults.filter(({ left }) => left > 0);
    const fault = this.faults.find(({ match }) =>
      match instanceof RegExp ? match.test(`${call.method} ${call.path}`) : match(call),
    );
    if (!fault) return carryOut();
    fault.left--;
    return fault.apply(call, carryOut);
  }
}
