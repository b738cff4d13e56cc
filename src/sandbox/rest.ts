import { EventEmitter } from "node:events";
import type { IncomingMessage } from "node:http";
import { type Answer, Refusal } from "./errors.ts";
import { Faults, rateLimited } from "./faults.ts";
import { readBody } from "./http.ts";
import type { Upload } from "./types.ts";

const REQUESTS_A_SECOND = 50;
const INTERACTION_PATH = /^\/(interactions|webhooks)\//;

export interface Call {
  method: string;
  /** Decoded, and without `/api/v10`. */
  path: string;
  /** The path as Discord's OpenAPI file names it, if the stand-in serves it. */
  route?: string;
  params: string[];
  query: URLSearchParams;
  body?: unknown;
  files: Map<string, Upload>;
}

/** Handlers by "METHOD /route". One that returns nothing is answered with 204. */
export type Routes = Record<string, (call: Call) => object | undefined>;

interface Settings {
  routes: Routes;
  token: string;
  rateLimit: boolean;
  reportViolation: (violation: string) => void;
}

/** What every REST request goes through: its token, the rate limit, injected faults and then its route. */
export class Rest {
  readonly faults = new Faults();
  readonly requests = new EventEmitter<{ answered: [Call & { status: number }] }>();
  private readonly patterns: { method: string; route: string; pattern: RegExp }[];
  private window = { endsAt: 0, used: 0 };

  constructor(private readonly settings: Settings) {
    this.patterns = Object.keys(settings.routes).map((key) => {
      const [method = "", route = ""] = key.split(" ");
      return { method, route, pattern: new RegExp(`^${route.replace(/\{\w+\}/g, "([^/]+)")}$`) };
    });
  }

  async answer(request: IncomingMessage, url: URL): Promise<Answer> {
    const { method = "GET" } = request;
    const path = url.pathname.replace(/^\/api(\/v10)?/, "").replaceAll("%40", "@");
    const found = this.patterns.find((each) => each.method === method && each.pattern.test(path));
    const params = found?.pattern.exec(path)?.slice(1) ?? [];
    const call: Call = {
      method,
      path,
      route: found?.route,
      params,
      query: url.searchParams,
      files: new Map(),
    };
    const answer = await this.refusing(call, async () => {
      Object.assign(call, await readBody(request));
      return (
        this.admit(request, call) ??
        this.faults.apply(call, () => this.refusing(call, async () => this.carryOut(call)))
      );
    });
    this.requests.emit("answered", { ...call, status: answer.status });
    return answer;
  }

  private admit(request: IncomingMessage, call: Call): Answer | undefined {
    if (INTERACTION_PATH.test(call.path)) return undefined;
    if (request.headers.authorization !== `Bot ${this.settings.token}`) throw new Refusal("unauthorized");
    if (!this.settings.rateLimit) return undefined;
    const now = performance.now();
    if (now >= this.window.endsAt) this.window = { endsAt: now + 1000, used: 0 };
    if (++this.window.used <= REQUESTS_A_SECOND) return undefined;
    this.report(call, `429 Over ${REQUESTS_A_SECOND} requests a second`);
    return rateLimited(Math.ceil(this.window.endsAt - now) / 1000, "global");
  }

  private carryOut(call: Call): Answer {
    const handle = this.settings.routes[`${call.method} ${call.route}`];
    if (!handle) throw new Refusal("unknownRoute");
    const body = handle(call);
    return { status: body ? 200 : 204, body };
  }

  private async refusing(call: Call, attempt: () => Promise<Answer>): Promise<Answer> {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.isBotsFault) this.report(call, error.message);
      return error.answer;
    }
  }

  private report({ method, route, path }: Call, problem: string): void {
    this.settings.reportViolation(`${method} ${route ?? path}: ${problem}`);
  }
}
