import type { Choice, Message, Modal } from "./types.ts";

const PATIENCE_MS = 60_000;

/** How the bot acknowledged an interaction, and what it went on to do with the token. */
export interface Reply {
  type: "message" | "deferred" | "deferredUpdate" | "update" | "autocomplete" | "modal";
  latencyMs: number;
  /** The new, loading or updated message, as it stood at the acknowledgement. */
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
  /** The message after its first (or nth) edit through this token, made already or still to come. */
  edited(index?: number): Promise<Message>;
  followUp(index?: number): Promise<Message>;
  /** `message`, or its first edit if the bot deferred. */
  settled(): Promise<Message>;
}

/** Waits for `listen` to deliver a value. `listen` returns the function that stops it. */
export function waitFor<T>(what: string, listen: (deliver: (value: T) => void) => () => void): Promise<T> {
  // Made here so that its stack points at the test that was waiting.
  const timeout = new Error(`No ${what} came within ${PATIENCE_MS} ms`);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop();
      reject(timeout);
    }, PATIENCE_MS).unref();
    const stop = listen((value) => {
      clearTimeout(timer);
      stop();
      resolve(value);
    });
  });
}

/** A list whose items can be awaited before they are added. */
export class Later<T> {
  private readonly items: T[] = [];
  private listeners?: Set<() => void>;

  constructor(private readonly what: string) {}

  add(item: T): void {
    this.items.push(item);
    for (const listener of this.listeners ?? []) listener();
  }

  async at(index: number): Promise<T> {
    return (
      this.items[index] ??
      waitFor<T>(this.what, (deliver) => {
        const listener = (): void => {
          const item = this.items[index];
          if (item) deliver(item);
        };
        this.listeners = (this.listeners ?? new Set()).add(listener);
        return () => this.listeners?.delete(listener);
      })
    );
  }
}
