/** The one form in which a tile is stored and shown: capitals, single spaces and straight quotes. */
export function tidyTile(text: string): string {
  return text
    .toUpperCase()
    .normalize("NFC")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
}

/** Equal for two texts that look like the same tile. Accents, punctuation and emoji all count. */
export function tileKey(text: string): string {
  return tidyTile(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ""));
}

export function countShared(tiles: readonly string[], others: readonly string[]): number {
  return tiles.filter((tile) => others.includes(tile)).length;
}
