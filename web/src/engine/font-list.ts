// The fonts that come with the page. The build packs them, and the page loads them when needed.

export interface Family {
  /** As the font calls itself. */
  name: string;
  /** The characters for which it is loaded. */
  script?: RegExp;
}

/** For beginning readers. The single file holds it too. */
export const ANDIKA: Family = { name: "Andika" };

/** Chinese characters and their punctuation, which several fonts have in different forms. */
const HAN = "\\p{Script_Extensions=Han}\\u3000-\\u303F\\uFF00-\\uFFEF";

export const CHINESE: Family = { name: "Noto Sans SC", script: new RegExp(`[${HAN}]`, "u") };

/** The first that suits a character is tried first. */
export const FALLBACKS: Family[] = [
  { name: "Noto Sans JP", script: new RegExp(`[\\p{scx=Hiragana}\\p{scx=Katakana}${HAN}]`, "u") },
  CHINESE,
  { name: "Noto Sans KR", script: /\p{scx=Hangul}/u },
  { name: "Noto Sans Arabic", script: /\p{scx=Arabic}/u },
  { name: "Noto Sans Hebrew", script: /\p{scx=Hebrew}/u },
  { name: "Noto Sans Devanagari", script: /\p{scx=Devanagari}/u },
  { name: "Noto Sans Bengali", script: /\p{scx=Bengali}/u },
  { name: "Noto Sans Tamil", script: /\p{scx=Tamil}/u },
  { name: "Noto Sans Thai", script: /\p{scx=Thai}/u },
];

export const WEIGHTS = ["Regular", "Bold"] as const;

export function fontFile(family: Family, weight: (typeof WEIGHTS)[number]): string {
  return `${family.name.replaceAll(" ", "")}-${weight}.ttf`;
}
