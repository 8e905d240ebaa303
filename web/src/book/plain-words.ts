// The engine's messages, which speak of flags and their values, in the words of the form.

import type { Catalog, Failure } from "../engine/protocol.ts";
import { offeredKeys } from "./draft.ts";
import { choiceLabel, kindTitle, labelOf } from "./labels.ts";
import { sumsInWords } from "./sums.ts";
import { capitalised, sentenceCase } from "./wording.ts";

/** What a screen calls the things that the engine speaks of. Each gives nothing for what it lacks. */
export interface Vocabulary {
  /** The label of the control that stands for a key. */
  control(key: string): string | undefined;
  /** The word after a key's flag, if it is a value and not the rest of the sentence. */
  value?(key: string, word: string): string | undefined;
  /** Notation such as `bingo:4` or `times:3,4`, wherever it stands. */
  term?(notation: string): string | undefined;
}

/** The user's own text, which must stay as it is. */
const QUOTE = /"[^"]*"/;
const FLAG = /(?<![\w-])--(?<no>no-)?(?<key>[a-z][a-z-]*[a-z])/;
/** After a flag, what only shows how to type it: `FILE`, or `red=2,blue=4`. */
const EXAMPLE = / (?:FILE|DIR|NAME)\b(?:\|\w+)?|(?:, such as)? (?:"[^"]*=[^"]*"|\S+=\d+)/;
const WORD = /[\w.](?:[\w.:,-]*\w)?(?:\.\.)?/;
const NOTATION = /\b[a-z]+:\d+(?:(?:,|\.\.)\d+)*(?::(?:no-)?carry)?/;

const SPOKEN_OF = new RegExp(
  [
    QUOTE.source,
    `${FLAG.source}(?:${EXAMPLE.source}| (?<after>${WORD.source}(?: or ${WORD.source})*))?(?<joint> (?=--))?`,
    `(?<notation>${NOTATION.source})`,
  ].join("|"),
  "g",
);

/** What only a user of the command can follow: a short flag, or a command in quotes. */
const OF_THE_COMMAND = /(?:^| )-[a-z] "|"puzzlebook /;

/** A clause, with any quotes in it whole. */
const CLAUSE = /(?:"[^"]*"|[^;])+/g;

export function formVocabulary(catalog: Catalog): Vocabulary {
  const keys = offeredKeys(catalog);
  const term = (text: string): string | undefined => {
    const kind = catalog.kinds.find(({ id }) => id === text);
    return kind ? kindTitle(kind) : sumsInWords(text);
  };
  const value = (key: string, word: string): string | undefined => {
    if (key === "kind") return term(word) ?? catalog.kinds.find(({ name }) => name === word)?.title;
    if (key === "answers") return word.includes(".") ? "a file of their own" : undefined;
    if (key === "words")
      return catalog.topics.flatMap(({ lists }) => lists).find(({ name }) => word === `topic:${name}`)?.title;
    const choices = key === "paper" ? catalog.papers : keys.find(({ name }) => name === key)?.choices;
    if (choices?.includes(word) || ["all", "none"].includes(word)) return choiceLabel(key, word);
    return /^[\d.]/.test(word) ? numbersInWords(word) : undefined;
  };
  const control = (key: string): string | undefined =>
    keys.some(({ name }) => name === key) ? labelOf(key, catalog) : undefined;
  return { control, value, term };
}

/** Such as `7,8`, `5..10`, `..4` or `15..`. */
function numbersInWords(text: string): string {
  return text
    .replace(/^\.\./, "up to ")
    .replace(/\.\.$/, " or more")
    .replace("..", " to ")
    .replaceAll(",", ", ");
}

/** What follows a flag, such as `mosaic or bingo`, if it starts with a value. */
function valuesInWords(key: string, after: string, vocabulary: Vocabulary): string | undefined {
  const words = after.split(" or ");
  const values = words.map((word) => vocabulary.value?.(key, word));
  return values[0] && values.map((value, place) => value ?? words[place]).join(" or ");
}

/** `--paper a4 --no-kdp` as `A4 under “Paper” and “Amazon KDP's rules” turned off`. */
function reworded(text: string, vocabulary: Vocabulary): string {
  return text.replace(SPOKEN_OF, (whole, ...rest) => {
    const { no, key, after, joint = "", notation }: Record<string, string | undefined> = rest.at(-1);
    if (!key) return (notation && vocabulary.term?.(notation)) || whole;
    const control = `“${vocabulary.control(key) ?? sentenceCase(key)}”${no ? " turned off" : ""}`;
    const values = after && valuesInWords(key, after, vocabulary);
    if (after && !values) return `${control} ${after}${joint}`;
    return (values ? `${values} under ${control}` : control) + (joint && " and ");
  });
}

/** Whether all that a clause speaks of is on the screen. */
function canBeFollowed(clause: string, vocabulary: Vocabulary): boolean {
  const keys = [...clause.matchAll(SPOKEN_OF)].flatMap(({ groups }) => groups?.key ?? []);
  return !OF_THE_COMMAND.test(clause) && keys.every(vocabulary.control);
}

/**
 * One of the engine's remarks as a sentence, with each flag replaced by its control's label. Advice
 * that needs a control which is not there is left out, but never the first clause of a statement.
 */
export function plainWords(text: string, vocabulary: Vocabulary, isAdvice = false): string {
  const clauses = (text.match(CLAUSE) ?? []).filter(
    (clause, place) => (place === 0 && !isAdvice) || canBeFollowed(clause, vocabulary),
  );
  const plain = reworded(clauses.join(";"), vocabulary).trim();
  if (plain === "") return "";
  const startsWithFileName = /^(\S*|[^:"]*)\.[a-z]{3,4}[:, ]/i.test(plain);
  return (startsWithFileName && !isAdvice ? plain : capitalised(plain)) + (/[.?!]$/.test(plain) ? "" : ".");
}

export function problemInWords({ message, hint, key }: Failure, vocabulary: Vocabulary): string {
  const prefix = `${key}: `;
  const what = message.startsWith(prefix) ? message.slice(prefix.length) : message;
  return `${plainWords(what, vocabulary)} ${plainWords(hint ?? "", vocabulary, true)}`.trim();
}
