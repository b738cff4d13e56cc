import { associatesOf, ideaAt, ideaOf } from "../../../lexicon/associations.ts";
import { synonymsOf } from "../../../lexicon/meaning.ts";
import { addScaled, DIMENSIONS, normalised } from "../../../lexicon/vectors.ts";
import type { Clue } from "./clue.ts";
import { cosinesWith, type Shelf } from "./shelf.ts";
import { gather, type Signal } from "./signal.ts";
import { directionOf } from "./stems.ts";

/** How near an answer, and each of its senses, lies to the clue and to its words. */
export function vectorSignals({ keywords }: Clue, shelf: Shelf): Signal[] {
  const whole = new Float32Array(DIMENSIONS);
  const [mean, nearest, lead, broad] = [0, 0, 0, 0].map(() => new Float32Array(shelf.counts.word)) as [
    Float32Array,
    Float32Array,
    Float32Array,
    Float32Array,
  ];
  for (const { text, weight, leads } of keywords) {
    const direction = directionOf(text);
    addScaled(whole, direction, weight);
    const cosines = cosinesWith(direction, shelf.wordVectors);
    for (let word = 0; word < cosines.length; word++) {
      const cosine = cosines[word] as number;
      (mean[word] as number) += weight * cosine;
      (broad[word] as number) += weight * Math.min(cosine, 0.3);
      nearest[word] = Math.max(nearest[word] as number, cosine);
      if (leads) lead[word] = Math.max(lead[word] as number, cosine);
    }
  }
  const norm = Math.hypot(...whole) || 1;
  return [
    { name: "nearClue", subject: "word", values: mean.map((value) => value / norm) },
    { name: "nearKeyword", subject: "word", values: nearest },
    { name: "nearLead", subject: "word", values: lead },
    { name: "nearEveryKeyword", subject: "word", values: broad },
    { name: "senseNearClue", subject: "sense", values: cosinesWith(normalised(whole), shelf.senseVectors) },
  ];
}

export function thesaurusSignals({ keywords, phrases }: Clue, shelf: Shelf): Signal[] {
  const all = [...keywords, ...phrases];
  return [
    gather(shelf, "thesaurus", "lemma", all, ({ stem, weight }, raise) => {
      for (const synonym of synonymsOf(stem)) raise(synonym, weight);
    }),
    gather(shelf, "associate", "lemma", all, ({ stem, weight }, raise) => {
      for (const idea of associatesOf(ideaOf(stem))) raise(ideaAt(idea), weight);
    }),
  ];
}
