// What the form calls keys, their values and kinds.

import type { Catalog, Kind } from "../engine/protocol.ts";
import { capitalised, ownName, sentenceCase } from "./wording.ts";

/** What the form calls a key, where that is not the catalogue's label. */
const LABELS: Record<string, string> = {
  count: "How many",
  total: "How many",
  "only-levels": "Level",
  template: "Your own template",
};

/** Choices whose names alone would not tell a teacher what they are. */
const CHOICES: Record<string, string> = {
  "case:upper": "CAPITALS",
  "case:lower": "small letters",
  "ink:grey": "Black and white",
  "ink:outline": "Outlines to colour in",
  "step:letters": "Letters of the alphabet",
  "style:classic": "Classic, for a book",
  "style:clear": "Clear, for dyslexia",
  "style:playful": "Playful, for children",
  "winners:all": "Everyone together",
};

export function labelOf(name: string, catalog: Catalog): string | undefined {
  return LABELS[name] ?? catalog.keys.find((key) => key.name === name)?.label;
}

export function choiceLabel(key: string, choice: string): string {
  if (key === "lang") return languageLabel(choice);
  const words = CHOICES[`${key}:${choice}`] ?? sentenceCase(choice);
  return key === "technique" ? words.replace(/ wing$/, "-wing").replace(/^Xyz?\b/, inCapitals) : words;
}

function inCapitals(text: string): string {
  return text.toUpperCase();
}

function languageLabel(code: string): string {
  const english = new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
  const own = capitalised(ownName(code));
  return own === english ? own : `${english} (${own})`;
}

export function kindTitle(kind: Kind): string {
  return kind.size ? `${kind.title} ${kind.size}×${kind.size}` : kind.title;
}
