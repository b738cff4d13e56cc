import type { Mechanism } from "../mechanism.ts";
import { addLetter } from "./add-letter.ts";
import { anagram } from "./anagram.ts";
import { anagramMinus } from "./anagram-minus.ts";
import { anagramPair } from "./anagram-pair.ts";
import { anagramPlus } from "./anagram-plus.ts";
import { beheading } from "./beheading.ts";
import { bookends } from "./bookends.ts";
import { changeLetter } from "./change-letter.ts";
import { compoundLink } from "./compound-link.ts";
import { compoundTrio } from "./compound-trio.ts";
import { consonyms } from "./consonyms.ts";
import { doubleMeaning } from "./double-meaning.ts";
import { dropLetters } from "./drop-letters.ts";
import { hiddenWord } from "./hidden-word.ts";
import { homophones } from "./homophones.ts";
import { idiomFrame } from "./idiom-frame.ts";
import { initials } from "./initials.ts";
import { insideWord } from "./inside-word.ts";
import { opposite } from "./opposite.ts";
import { reversal } from "./reversal.ts";
import { rhymingPair } from "./rhyming-pair.ts";
import { sharedLetters } from "./shared-letters.ts";
import { synonym } from "./synonym.ts";

export const MECHANISMS: readonly Mechanism[] = [
  addLetter,
  anagramMinus,
  anagramPair,
  anagramPlus,
  anagram,
  beheading,
  bookends,
  changeLetter,
  compoundLink,
  compoundTrio,
  consonyms,
  doubleMeaning,
  dropLetters,
  hiddenWord,
  homophones,
  idiomFrame,
  initials,
  insideWord,
  opposite,
  reversal,
  rhymingPair,
  sharedLetters,
  synonym,
];
