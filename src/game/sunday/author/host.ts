import type { Random } from "../../random.ts";
import type { Rule } from "./mechanism.ts";

const GREETINGS = [
  "Welcome back!",
  "Good to have you with us.",
  "Pencils ready?",
  "Pull up a chair.",
  "Here's one I think you'll enjoy.",
  "Hello, puzzlers!",
  "Thinking caps on.",
  "I've been saving this one for you.",
  "Glad you could join me.",
  "Ready? Here we go.",
  "Let's play.",
  "I hope you're feeling sharp.",
];

const SEND_OFFS = [
  "Good luck!",
  "Have fun!",
  "Take your time.",
  "We'll start gently.",
  "Off you go!",
  "Over to you.",
];

export function announce({ wordings }: Rule, random: Random): string {
  return [GREETINGS, wordings, SEND_OFFS].map((choices) => random.pick(choices)).join(" ");
}
