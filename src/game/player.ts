/** All that a model gets, which is all that a person gets. */
export interface Observation<State = unknown> {
  game: string;
  state: State;
  /** The same board as text. */
  board: string;
  turns: Turn[];
}

export interface Decision {
  move: string;
  /** Why, in a sentence or two that a person will read. */
  reasoning: string;
}

export interface Turn extends Decision {
  feedback: string;
  /** False for a malformed or repeated move. */
  accepted: boolean;
}

export type Player<State = unknown> = (observation: Observation<State>) => Promise<Decision>;

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** A game's built-in model. A player serves one round, and a weaker level knows less. */
export interface Solver<State = unknown> {
  makePlayer(level: Level): (observation: Observation<State>) => Promise<Decision>;
}

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

/**
 * A language model, as the games see it. It rejects when the provider fails. With `fields`, it is
 * asked for a JSON object of those strings, which it may or may not give.
 */
export type LanguageModel = (messages: Message[], fields?: readonly string[]) => Promise<string>;
