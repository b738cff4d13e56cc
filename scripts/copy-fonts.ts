import { copyFileSync, mkdirSync } from "node:fs";

const FILES = {
  "Inter.ttf": "inter/600SemiBold/Inter_600SemiBold.ttf",
  "Inter-LICENSE.txt": "inter/LICENSE_FONT",
  "NotoEmoji.ttf": "noto-emoji/600SemiBold/NotoEmoji_600SemiBold.ttf",
  "NotoEmoji-LICENSE.txt": "noto-emoji/LICENSE_FONT",
};

const folder = new URL("../generated/fonts/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, source] of Object.entries(FILES)) {
  copyFileSync(new URL(import.meta.resolve(`@expo-google-fonts/${source}`)), new URL(name, folder));
}
