// The next week or volume: a draft that repeats no puzzle of those before it.

import {
  type Choices,
  type Draft,
  isSame,
  narrowed,
  seriesOf,
  templateSettings,
  valuesOf,
  withNewSeed,
  withValues,
} from "../book/draft.ts";
import { printsGivenPuzzles } from "../book/job.ts";
import type { Catalog } from "../engine/protocol.ts";
import { history, type Made, manifestOf } from "./history.ts";
import { savedListOf, withSaved } from "./lists.ts";

/** A change to one of these after a download begins the next of a series. */
const NAMING_KEYS = ["title", "subtitle", "start-date"];

/** The last number such as that in "Week 3" or "Vol. 2", but not that in "Year 3". */
const RUNNING_NUMBER = /^(.*\b(?:week|volume|vol\.?|book|part|issue|no\.?) ?)(\d+)\b/i;

function seedOf(draft: Draft, catalog: Catalog): string {
  return valuesOf(draft, catalog, "seed")[0]?.trim() || draft.seed;
}

/** The latest download that was drawn as this draft would be. A link gives its seed to many drafts. */
export function madeWithSeed(draft: Draft, catalog: Catalog): Made | undefined {
  if (printsGivenPuzzles(draft, catalog)) return undefined;
  const seed = seedOf(draft, catalog);
  return history
    .all()
    .find((made) => made.draft.start === draft.start && seedOf(made.draft, catalog) === seed);
}

/** Whether a draft with a download's seed is sure to give its puzzles, since at most its name differs. */
export function isReprint(draft: Draft, made: Made): boolean {
  const unnamed = (whole: Draft): Choices =>
    narrowed(whole, (key) => ![...NAMING_KEYS, "seed"].includes(key));
  return isSame(unnamed(draft), unnamed(made.draft));
}

/** Whether the two would pass for different weeks or volumes. */
export function isRenamed(draft: Draft, made: Made): boolean {
  return NAMING_KEYS.some((key) => String(draft.values[key] ?? "") !== String(made.draft.values[key] ?? ""));
}

/** The draft with a new seed, as the next in a download's series, every puzzle of which is excluded. */
export function withoutRepeats(draft: Draft, catalog: Catalog, after: Made): Draft {
  const series = seriesOf(after.draft);
  const earlier = history.all().filter((made) => [series, seriesOf(draft)].includes(seriesOf(made.draft)));
  const distinct = new Map(earlier.map((made) => [made.fingerprint, made.manifest]));
  const all = [...(draft.files.exclude ?? []), ...[...distinct.values()].reverse()];
  const exclude = [...new Map(all.map((file) => [file.id, file])).values()];
  const fresh = withValues(withNewSeed(draft, catalog), "only", undefined);
  return { ...fresh, files: { ...fresh.files, exclude }, series, follows: after.id };
}

/** Other puzzles, which after a download are none of those that were handed out. */
export function renewed(draft: Draft, catalog: Catalog): Draft {
  const made = madeWithSeed(draft, catalog);
  return made ? withoutRepeats(draft, catalog, made) : withNewSeed(draft, catalog);
}

/** Goes back to the puzzles of a download. The seed is set, so that no new title changes them again. */
export function withSamePuzzles(draft: Draft, catalog: Catalog, made: Made): Draft {
  const same = withValues(draft, "seed", [seedOf(made.draft, catalog)]);
  return { ...same, files: { ...same.files, exclude: made.draft.files.exclude ?? [] }, follows: undefined };
}

/** A new title or date for what was downloaded gets new puzzles, unless the user has set a seed. */
export function afterEdit(draft: Draft, key: string, catalog: Catalog): Draft {
  const hasSetSeed =
    Boolean(draft.values.seed?.[0]?.trim()) || "seed" in templateSettings(draft, catalog).values;
  const made = NAMING_KEYS.includes(key) && !hasSetSeed ? madeWithSeed(draft, catalog) : undefined;
  return made && isRenamed(draft, made) ? withoutRepeats(draft, catalog, made) : draft;
}

/** What comes after a download: the class as it is saved now, the next number, and the next dates. */
export async function nextAfter(made: Made, catalog: Catalog): Promise<Draft> {
  const savedClass = savedListOf(made.draft, "names");
  const current = savedClass ? withSaved(made.draft, "names", savedClass) : made.draft;
  const next = withNextNumber(withoutRepeats(current, catalog, made), catalog);
  const [first] = valuesOf(next, catalog, "start-date");
  if (!first) return next;
  // Each pupil's dates start again.
  const { puzzles } = await manifestOf(made);
  const dated = puzzles.filter(({ name, namesakes }) => name === puzzles[0]?.name && !namesakes).length;
  return withValues(next, "start-date", [later(first, dated, valuesOf(next, catalog, "every")[0])]);
}

/** Only one number goes on, so that "Book 1, week 3" is followed by "Book 1, week 4". */
function withNextNumber(draft: Draft, catalog: Catalog): Draft {
  for (const key of ["subtitle", "title"]) {
    const [text = ""] = valuesOf(draft, catalog, key);
    const next = text.replace(RUNNING_NUMBER, (_, before, number) => `${before}${Number(number) + 1}`);
    if (next !== text) return withValues(draft, key, [next]);
  }
  return draft;
}

function later(first: string, steps: number, every = "day"): string {
  const date = new Date(first);
  // A month's puzzle shows no day, and the 31st would run over into the month after.
  if (every === "month") date.setUTCMonth(date.getUTCMonth() + steps, 1);
  else date.setUTCDate(date.getUTCDate() + steps * (every === "week" ? 7 : 1));
  return date.toISOString().slice(0, 10);
}
