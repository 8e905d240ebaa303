// From a draft to what the engine is given, which is also what the command would be given.

import type { Catalog, Input, Key, Spec } from "../engine/protocol.ts";
import { type Draft, offeredKeys, templateSettings } from "./draft.ts";
import { blobOf } from "./shelf.ts";

export interface Job {
  spec: Spec;
  inputs: Input[];
  /** Those of the inputs that the user does not have as files: typed text, and the page's fonts. */
  supplied: Input[];
}

/** How the files are to be named: `sums` and `pdf`. */
export interface Naming {
  stem: string;
  extension: string;
}

/** The value of `answers` in a draft that wants them in a file of their own. */
export const APART = "apart";

/** For these, an empty box means no text rather than the template's. */
const ERASABLE = ["line", "lines", "prose", "choices", "date", "file", "folder"];

/** The command takes these with commas between. */
const JOINED = ["kinds", "levels", "choices", "list"];

const LONGEST_STEM = 60;

export function localPaper(catalog: Catalog): string {
  const region = new Intl.Locale(navigator.language).maximize().region ?? "";
  return catalog.letter_countries.includes(region) ? "letter" : "a4";
}

/** A title as a file's name that every system takes, or else the `fallback`. */
export function stemOf(title: string, fallback: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("") || fallback;
}

/** `name`, or `name-2` and so on if it is `taken`. */
export function freePath(name: string, taken: string[]): string {
  const [, stem, extension = ""] = /^(.*?)(\.[^./]*)?$/s.exec(name) ?? [];
  let path = name;
  for (let number = 2; taken.includes(path); number += 1) path = `${stem}-${number}${extension}`;
  return path;
}

export function jobOf(draft: Draft, catalog: Catalog, naming: Naming): Job {
  const job: Job = { spec: { template: draft.template, keys: [] }, inputs: [], supplied: [] };
  addFiles(job, draft, "template", "");
  for (const key of offeredKeys(catalog)) {
    const paths = pathsFor(job, draft, key);
    const values = paths.length > 0 ? paths : valuesFor(draft, catalog, key, naming);
    if (values) job.spec.keys.push([key.name, values]);
  }
  return job;
}

/** Adds a key's files to the job, and returns their paths. */
function addFiles(job: Job, draft: Draft, key: string, folder: string): string[] {
  return (draft.files[key] ?? []).map((file) => {
    const path = freePath(folder + file.name, pathsOf(job));
    job.inputs.push({ id: file.id, path, blob: blobOf(file) ?? new Blob() });
    return path;
  });
}

function pathsOf(job: Job): string[] {
  return job.inputs.map((input) => input.path);
}

/** The values of a key for which the user gave files, or typed what a file would hold. */
function pathsFor(job: Job, draft: Draft, key: Key): string[] {
  if (key.type === "folder") {
    return addFiles(job, draft, key.name, `${key.name}/`).length > 0 ? [key.name] : [];
  }
  const paths = addFiles(job, draft, key.name, "");
  const text = draft.typed[key.name] ?? "";
  if (text.trim() === "" || (key.type === "file" && paths.length > 0)) return paths;
  const isPlainList = key.name === "words" && /^[\p{L}\p{M} '-]+(,[\p{L}\p{M} '-]*)+$/u.test(text);
  if (isPlainList) return [...paths, text];
  // The mark says that it is UTF-8, so that the engine need not guess.
  const blob = new Blob(["\uFEFF", text, "\n"], { type: "text/plain" });
  const input = { id: text, path: freePath(`${key.name}.txt`, pathsOf(job)), blob };
  job.inputs.push(input);
  job.supplied.push(input);
  return [...paths, input.path];
}

function valuesFor(draft: Draft, catalog: Catalog, key: Key, naming: Naming): string[] | undefined {
  const template = templateSettings(draft, catalog).values[key.name];
  const own = draft.values[key.name];
  const filled = own?.filter((value) => value.trim() !== "") ?? [];
  if (key.name === "answers") return answersFor(filled[0], template?.[0], naming);
  if (filled.length > 0) return JOINED.includes(key.type) ? [filled.join(",")] : filled;
  if (key.name === "seed") return template || printsGivenPuzzles(draft, catalog) ? undefined : [draft.seed];
  if (key.name === "paper") return template ? undefined : [localPaper(catalog)];
  return own && template?.join("") && ERASABLE.includes(key.type) ? [""] : undefined;
}

function answersFor(
  own: string | undefined,
  template: string | undefined,
  naming: Naming,
): string[] | undefined {
  const choice = own ?? template ?? "true";
  if (choice === "true" || choice === "false") return own === undefined ? undefined : [own];
  return [`${naming.stem}-answers.${naming.extension === "json" ? "pdf" : naming.extension}`];
}

export function printsGivenPuzzles(draft: Draft, catalog: Catalog): boolean {
  const hasOwn = Boolean(draft.files.from?.length || draft.typed.from?.trim());
  return hasOwn || "from" in templateSettings(draft, catalog).values;
}

/** The job with more font files, after those that it has. */
export function withFonts(job: Job, fonts: Input[], templateFonts: string[]): Job {
  if (fonts.length === 0) return job;
  const earlier = job.spec.keys.find(([key]) => key === "font")?.[1] ?? templateFonts;
  const keys = job.spec.keys.filter(([key]) => key !== "font");
  keys.push(["font", [...earlier, ...fonts.map((font) => font.path)]]);
  return { ...job, spec: { ...job.spec, keys }, supplied: [...job.supplied, ...fonts] };
}
