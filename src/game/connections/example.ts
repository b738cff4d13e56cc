import type { Decision } from "../player.ts";
import type { ConnectionsPuzzle } from "./puzzle.ts";

export const example: { puzzle: ConnectionsPuzzle; decisions: Decision[] } = {
  puzzle: {
    game: "connections",
    groups: [
      { name: "Sewing kit", level: 0, words: ["BOBBIN", "NEEDLE", "THIMBLE", "THREAD"] },
      { name: "Get on the nerves of", level: 1, words: ["IRK", "NETTLE", "RILE", "VEX"] },
      { name: "Plants of a wild meadow", level: 2, words: ["CLOVER", "DAISY", "POPPY", "THISTLE"] },
      { name: "___ WHEEL", level: 3, words: ["CART", "COG", "FLY", "PIN"] },
    ],
    traps: ["PIN also fits “Sewing kit”.", "NETTLE also fits “Plants of a wild meadow”."],
  },
  decisions: [
    {
      reasoning:
        "IRK, RILE and VEX mean annoy, and so do NEEDLE and NETTLE. Five plants and five sewing things are here too, so nothing is safe yet. I will try NEEDLE.",
      move: "IRK | RILE | VEX | NEEDLE",
    },
    {
      reasoning:
        "One away. IRK, RILE and VEX fit nowhere else, so NEEDLE was the odd one and NETTLE is the fourth.",
      move: "IRK | RILE | VEX | NETTLE",
    },
    {
      reasoning: "With NETTLE gone, exactly four plants are left.",
      move: "CLOVER | DAISY | POPPY | THISTLE",
    },
    {
      reasoning:
        "Five tiles suit sewing, so I look at the leftovers. CART, COG and FLY each go before WHEEL, and of the five only PIN does.",
      move: "CART | COG | FLY | PIN",
    },
    { reasoning: "The last four are all in a sewing kit.", move: "BOBBIN | NEEDLE | THIMBLE | THREAD" },
  ],
};
