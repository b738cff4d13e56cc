import type { Texts } from "./columns.ts";

const SLOTS_A_TEXT = 1.5;

/** The index of `text` among sorted texts, or -1. */
export function search(sorted: Texts, text: string): number {
  let [low, high] = [0, sorted.count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted.at(middle) < text) low = middle + 1;
    else high = middle;
  }
  return low < sorted.count && sorted.at(low) === text ? low : -1;
}

/** A quicker `search`, by a hash table of six bytes a text, which is a small part of what a Map would take. */
export function makeFinder(texts: Texts): (text: string) => number {
  const slots = new Int32Array(Math.ceil(texts.count * SLOTS_A_TEXT) + 1).fill(-1);
  for (let index = 0; index < texts.count; index++) {
    let slot = hashOf(texts.at(index)) % slots.length;
    while (slots[slot] !== -1) slot = (slot + 1) % slots.length;
    slots[slot] = index;
  }
  return (text) => {
    for (let slot = hashOf(text) % slots.length; ; slot = (slot + 1) % slots.length) {
      const index = slots[slot] as number;
      if (index === -1 || texts.at(index) === text) return index;
    }
  };
}

/** FNV-1a, less its lowest bit so that it is a small integer. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 1;
}
