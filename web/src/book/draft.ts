// What the user has chosen for one starting point, as plain data.

import type { Catalog, Key, Kind, Settings, Values } from "../engine/protocol.ts";

/** A file of the user's. `shelf.ts` keeps its bytes. */
export interface OwnFile {
  id: string;
  name: string;
}

export interface Draft {
  /** A built-in template's name, or that of a file under `files.template`. */
  template: string;
  /** What the user's own template sets. */
  own?: Settings;
  /** Used unless the user or the template gives one. */
  seed: string;
  values: Values;
  /** By key: what was typed in place of a file. */
  typed: Record<string, string>;
  files: Record<string, OwnFile[]>;
}

/** Keys that mean nothing in a browser, or that the download buttons set. */
const NOT_OFFERED = ["output", "json", "jobs", "quiet", "strict", "ignore-system-fonts"];

/** Of each pair, the command takes only one. */
const RIVALS: Record<string, string> = {
  count: "total",
  total: "count",
  animals: "pictures",
  pictures: "animals",
};

/** Keys that say how to read one list of pupils, and so go when it does. */
const OF_THE_LIST = ["name-column", "sheet", "only"];

export function offeredKeys(catalog: Catalog): Key[] {
  return catalog.keys.filter((key) => !NOT_OFFERED.includes(key.name));
}

/** Six digits, as the command draws them. */
export function freshSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}

export function templateSettings(draft: Draft, catalog: Catalog): Settings {
  const builtIn = catalog.templates.find((template) => template.name === draft.template);
  return draft.own ?? builtIn?.settings ?? { values: {}, kinds: [], levels: [], sections: 0 };
}

/** A key's values: the user's, or else the template's. */
export function valuesOf(draft: Draft, catalog: Catalog, key: string): string[] {
  return draft.values[key] ?? templateSettings(draft, catalog).values[key] ?? [];
}

/** Whether a wrap-around cover is wanted. */
export function hasCover(draft: Draft, catalog: Catalog): boolean {
  return !["", "false"].includes(valuesOf(draft, catalog, "print-cover").join(""));
}

export function chosenKinds(draft: Draft, catalog: Catalog): Kind[] {
  const ids = draft.values.kind ?? templateSettings(draft, catalog).kinds;
  return ids.flatMap((id) => catalog.kinds.filter((kind) => kind.id === id));
}

export function chosenLevels(draft: Draft, catalog: Catalog): number[] {
  return draft.values.level?.map(Number) ?? templateSettings(draft, catalog).levels;
}

/** The levels that every one of the kinds has. */
export function sharedLevels(kinds: Kind[]): number[] {
  const levels = kinds[0]?.levels.map(({ level }) => level) ?? [];
  return levels.filter((level) => kinds.every((kind) => kind.levels.some((own) => own.level === level)));
}

function without(draft: Draft, keys: (string | undefined)[]): Draft {
  const rest = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
  return { ...draft, values: rest(draft.values), typed: rest(draft.typed), files: rest(draft.files) };
}

/** Sets a key; `undefined` leaves it to the template. */
export function withValues(draft: Draft, key: string, values: string[] | undefined): Draft {
  if (values === undefined) return without(draft, [key]);
  const rest = without(draft, [key, RIVALS[key]]);
  return { ...rest, values: { ...rest.values, [key]: values } };
}

export function withFiles(draft: Draft, key: string, files: OwnFile[]): Draft {
  const rest = without(draft, key === "names" ? OF_THE_LIST : [RIVALS[key]]);
  const { [key]: _, ...values } = rest.values;
  return { ...rest, values, files: { ...rest.files, [key]: files } };
}

export function withTyped(draft: Draft, key: string, text: string): Draft {
  const rest = key === "names" && text.trim() === "" ? without(draft, OF_THE_LIST) : draft;
  return { ...rest, typed: { ...rest.typed, [key]: text } };
}

/** Changes the kinds, and moves to the nearest level where they lack those that were chosen. */
export function withKinds(draft: Draft, catalog: Catalog, kinds: Kind[]): Draft {
  const ids = kinds.map((kind) => kind.id);
  const changed = withValues(draft, "kind", ids);
  const wanted = chosenLevels(draft, catalog);
  const offered = sharedLevels(kinds);
  const kept = wanted.filter((level) => offered.includes(level));
  const templateCopes = draft.values.level === undefined && !draft.own && kept.length > 0;
  // Word puzzles would take a level of their own in place of a template's only one, which is shown.
  const needsLevel = wanted.length === 1 && kinds.some((kind) => kind.takes_words);
  const canStay = kept.length === wanted.length || templateCopes;
  if ((canStay && !needsLevel) || offered.length === 0) return changed;
  const distance = (level: number): number => Math.abs(level - (wanted[0] ?? 1));
  const nearest = [...offered].sort((a, b) => distance(a) - distance(b)).slice(0, 1);
  return withValues(changed, "level", (kept.length > 0 ? kept : nearest).map(String));
}

export function withNewSeed(draft: Draft, catalog: Catalog): Draft {
  const seed = freshSeed();
  const templateHasOne = "seed" in templateSettings(draft, catalog).values;
  return { ...withValues(draft, "seed", templateHasOne ? [seed] : undefined), seed };
}
