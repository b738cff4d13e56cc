/** Every picture brings its own backdrop, so it reads the same on Discord's light and dark themes. */
export const COLOURS = {
  backdrop: 0x1d2238,
  rule: 0x3b4262,
  quiet: 0xb4bbd6,
  paper: 0xfbf8f0,
  ink: 0x191c2b,
  yellow: 0xf8d85e,
  green: 0x9ad07a,
  blue: 0x93c4f5,
  purple: 0xcda6ee,
  shaded: 0xffe08f,
  right: 0x14733a,
  wrong: 0xc22531,
  revealed: 0x2553c7,
} as const;

export type Colour = (typeof COLOURS)[keyof typeof COLOURS];
