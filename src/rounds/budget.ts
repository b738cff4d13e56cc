import { addTokens, tokensUsed } from "../db/install.ts";
import type { LanguageModel } from "../game/player.ts";
import { utcDate } from "./calendar.ts";
import type { Provider, Services } from "./services.ts";

export function tokensLeft({ db, now }: Services, provider: Provider): number {
  return Math.max(0, provider.limits.tokens - tokensUsed(db, utcDate(now())));
}

/** The provider's model, which counts what it spends and rejects once the day's budget is gone. */
export function meteredModel(services: Services, provider: Provider): LanguageModel {
  return (messages, fields) =>
    provider.inTurn(async () => {
      if (tokensLeft(services, provider) === 0) throw new Error("The day's token budget is spent");
      const { text, tokens } = await provider.complete(messages, fields);
      addTokens(services.db, utcDate(services.now()), tokens);
      return text;
    });
}
