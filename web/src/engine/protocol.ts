// What the engine is asked, and what it replies. `web/engine/src/request.rs` is the other side.

export type KeyType =
  | "switch"
  | "number"
  | "choice"
  | "choices"
  | "kinds"
  | "levels"
  | "list"
  | "line"
  | "lines"
  | "prose"
  | "length"
  | "paper"
  | "color"
  | "date"
  | "file"
  | "files"
  | "inputs"
  | "folder";

export interface Key {
  name: string;
  label: string;
  help: string;
  group: string;
  type: KeyType;
  choices: string[];
  example: string | null;
}

/** How long adults take: the median, and the range of eight puzzles in ten. */
export interface Minutes {
  typical: number;
  from: number;
  to: number;
}

/** A kind of puzzle at one size. */
export interface Kind {
  id: string;
  name: string;
  size: number | null;
  title: string;
  /** What a teacher wants it for: one of the catalogue's `groups`. */
  group: string;
  levels: { level: number; meaning: string; minutes: Minutes | null }[];
  /** The level to try first, by each age that this size suits. */
  ages: Record<string, number>;
  /** The keys that it heeds, among those that most kinds do not. */
  heeds: string[];
  /** How many go on a page at least, unless the user says. */
  per_page: number;
  /** Whether its puzzles are the cards of a game. */
  is_card: boolean;
  example_level: number;
  has_pictures: boolean;
  takes_words: boolean;
}

export interface Theme {
  name: string;
  title: string;
  accent: string;
  pictures: { name: string; word: string }[];
}

/** The values of keys, as flags would give them. */
export type Values = Record<string, string[]>;

/** What a template sets, with the kinds and levels of all its sections. */
export interface Settings {
  values: Values;
  kinds: string[];
  levels: number[];
  sections: number;
}

/** A built-in list of words. */
export interface Topic {
  name: string;
  title: string;
}

export interface FoundTopic extends Topic {
  audience: string;
  words: string[];
}

export interface Catalog {
  keys: Key[];
  kinds: Kind[];
  groups: string[];
  /** The last stands for any older. */
  ages: number[];
  bands: { name: string; levels: number[] }[];
  themes: Theme[];
  topics: { audience: string; lists: Topic[] }[];
  papers: string[];
  letter_countries: string[];
  templates: { name: string; summary: string; settings: Settings }[];
}

/** A book, as its command line would give it. */
export interface Spec {
  template: string;
  keys: [string, string[]][];
}

export interface Remarks {
  warnings: string[];
  notes: string[];
}

export interface PageFacts extends Remarks {
  /** From 1, or 0 for the wrap-around cover. */
  number: number;
  pages: number;
  puzzles: number;
  /** In inches, if there is a wrap-around cover. */
  spine: number | null;
}

export interface Report extends Remarks {
  files: { name: string; pages: number | null }[];
}

export interface ClassList {
  pupils: { name: string; levels: number[] | null; look: string }[];
  columns: { number: number; heading: string | null; sample: string; holds_names: boolean }[];
  sheets: { name: string; is_read: boolean }[];
  groups: string[];
  warnings: string[];
}

export type WordPart = "word" | "clue" | "topic";

export interface WordRow extends Record<WordPart, string> {
  /** What goes into the grid, which lacks any notation such as that of "rojo/a". */
  answer?: string;
  /** Why it is left out, if it is. */
  why?: string;
}

export interface WordColumn {
  number: number;
  heading: string | null;
  sample: string | null;
  part: WordPart | null;
}

/** All the user's own lists of words, with the columns and sheets of the first that has several. */
export interface WordList {
  columns: WordColumn[];
  sheets: string[];
  rows: WordRow[];
  /** Whether every list could be read. */
  is_whole: boolean;
}

export interface Conversion extends Report {
  /** What the documents need that no font has. It is not among the warnings. */
  lacks: { letters: string[]; families: string[] };
}

/** A puzzle in a manifest, as far as the page reads it. */
export interface Listed {
  number: number;
  code: string | null;
  kind: string;
  puzzle: string;
  name?: string;
  namesakes?: number;
  topic?: string;
  symbols?: string[];
  words?: { word: string }[];
}

export interface Manifest {
  title: string;
  seed: string | null;
  puzzles: Listed[];
}

/** A Sudoku as it was given, with a symbol or a dot for each cell. */
export interface Grid {
  size: number;
  cells: string;
  clashes: number[];
}

export interface Explanation {
  kind: string;
  level: number | null;
  /** Why it does not have exactly one solution. */
  fault: Failure | null;
  grid: Grid | null;
  steps: string[];
  /** Whether the steps stop short of the answer. */
  is_stuck: boolean;
}

export type Request =
  | { ask: "catalog" }
  | { ask: "topics"; sought: string }
  | { ask: "picture"; name: string }
  | { ask: "forget-files" }
  | { ask: "add-picture"; name: string; length: number }
  | { ask: "add-file"; path: string; length: number }
  | { ask: "settings" | "class-list" | "word-list"; spec: Spec }
  | { ask: "explain"; input: string; pictures: string[] }
  | { ask: "page"; spec: Spec; number: number }
  | { ask: "render"; spec: Spec; outputs: string[] }
  | { ask: "convert"; inputs: string[]; fonts: string[]; switches: string[]; output: string };

export interface Replies {
  catalog: Catalog;
  topics: FoundTopic[];
  picture: null;
  "forget-files": null;
  "add-file": null;
  "add-picture": null;
  settings: Settings;
  "class-list": ClassList;
  "word-list": WordList;
  explain: Explanation;
  page: PageFacts;
  render: Report;
  convert: Conversion;
}

export interface Failure {
  message: string;
  hint: string | null;
  /** The setting to change. */
  key: string | null;
  kind: "usage" | "input" | "io" | null;
  /** The character that no font has, if that is what is wrong. */
  character: string | null;
}

export type Bytes = Uint8Array<ArrayBuffer>;

export type Outcome =
  | { value: unknown; files: Bytes[] }
  | { failure: Failure & { /** The theme whose pictures it lacks. */ theme?: string | null } };

/** A file for the engine to read. Files with the same `id` hold the same bytes. */
export interface Input {
  id: string;
  path: string;
  blob: Blob;
}

export interface ToWorker {
  module: WebAssembly.Module;
  inputs: Input[];
  /** The themes' pictures that have been fetched since the worker's last request. */
  pictures: [name: string, png: Blob][];
  request: Request;
}

export type FromWorker = Outcome | { progress: number } | { crash: string };
