// The engine's messages, which speak of flags, in the words of the form.

import type { Catalog, Failure } from "../engine/protocol.ts";

/** What the form calls a key, where that is not the catalogue's label. */
const LABELS: Record<string, string> = {
  count: "How many",
  total: "How many",
  template: "Your own template",
};

/** The user's own text in quotes, which must stay as it is, or a flag with its placeholder. */
const QUOTE_OR_FLAG = /"[^"]*"|(?<![\w-])--(no-)?([a-z][a-z-]*[a-z])(?: (?:FILE|DIR|NAME)\b(?:\|\w+)?)?/g;

/** A clause that only a user of the command can follow. */
const FOR_THE_COMMAND = /[;,]? ?(?:as in -o "[^"]*"|"puzzlebook [^"]*"[^;]*)/g;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `every-page` as `Every page`. */
export function sentenceCase(name: string): string {
  return capitalised(name.replaceAll("-", " "));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function labelOf(name: string, catalog: Catalog): string | undefined {
  return LABELS[name] ?? catalog.keys.find((key) => key.name === name)?.label;
}

/** One of the engine's remarks as a sentence, with each flag replaced by its control's label. */
export function plainWords(text: string, catalog: Catalog): string {
  const relabel = (whole: string, no?: string, name?: string): string => {
    const label = name && labelOf(name, catalog);
    return label ? `“${label}”${no ? " turned off" : ""}` : whole;
  };
  const plain = text.replace(FOR_THE_COMMAND, "").replace(QUOTE_OR_FLAG, relabel).trim();
  if (plain === "") return "";
  const startsWithFileName = /^(\S*|[^:"]*)\.[a-z]{3,4}[:, ]/i.test(plain);
  return (startsWithFileName ? plain : capitalised(plain)) + (/[.?!]$/.test(plain) ? "" : ".");
}

export function problemInWords({ message, hint, key }: Failure, catalog: Catalog): string {
  const prefix = `${key}: `;
  const what = message.startsWith(prefix) ? message.slice(prefix.length) : message;
  return `${plainWords(what, catalog)} ${plainWords(hint ?? "", catalog)}`.trim();
}
