// The next week or volume: a draft that repeats no puzzle of those before it.

import { type Draft, seriesOf, templateSettings, valuesOf, withNewSeed, withValues } from "../book/draft.ts";
import { printsGivenPuzzles } from "../book/job.ts";
import type { Catalog } from "../engine/protocol.ts";
import { history, type Made, manifestOf } from "./history.ts";
import { savedListOf, withSaved } from "./lists.ts";

/** A change to one of these after a download begins the next of a series. */
const NAMING_KEYS = ["title", "subtitle", "start-date"];

/** The number in "Week 3" or "Vol. 2", but not that in "Year 3". */
const RUNNING_NUMBER = /\b(week|volume|vol\.?|book|part|issue|no\.?) ?(\d+)\b/i;

function seedOf(draft: Draft, catalog: Catalog): string {
  return valuesOf(draft, catalog, "seed")[0]?.trim() || draft.seed;
}

function madeOf(draft: Draft): Made[] {
  return history.all().filter((made) => seriesOf(made.draft) === seriesOf(draft));
}

/** The latest download that was drawn as this draft would be. */
export function madeWithSeed(draft: Draft, catalog: Catalog): Made | undefined {
  if (printsGivenPuzzles(draft, catalog)) return undefined;
  return madeOf(draft).find((made) => seedOf(made.draft, catalog) === seedOf(draft, catalog));
}

/** Whether the two would pass for different weeks or volumes. */
export function isRenamed(draft: Draft, made: Made): boolean {
  return NAMING_KEYS.some((key) => String(draft.values[key] ?? "") !== String(made.draft.values[key] ?? ""));
}

/** The draft with a new seed, and with every puzzle of its series excluded. */
export function withoutRepeats(draft: Draft, catalog: Catalog, after: Made): Draft {
  const distinct = new Map(madeOf(draft).map((made) => [made.fingerprint, made.manifest]));
  const all = [...(draft.files.exclude ?? []), ...[...distinct.values()].reverse()];
  const exclude = [...new Map(all.map((file) => [file.id, file])).values()];
  const fresh = withValues(withNewSeed(draft, catalog), "only", undefined);
  return { ...fresh, files: { ...fresh.files, exclude }, follows: after.id };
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
  let next = withoutRepeats(
    savedClass ? withSaved(made.draft, "names", savedClass) : made.draft,
    catalog,
    made,
  );
  for (const key of ["title", "subtitle"]) {
    const [text = ""] = valuesOf(next, catalog, key);
    const counted = text.replace(RUNNING_NUMBER, (whole, _, number) =>
      whole.replace(number, `${+number + 1}`),
    );
    if (counted !== text) next = withValues(next, key, [counted]);
  }
  const [first] = valuesOf(next, catalog, "start-date");
  if (!first) return next;
  // Each pupil's dates start again.
  const { puzzles } = await manifestOf(made);
  const dated = puzzles.filter(({ name, namesakes }) => name === puzzles[0]?.name && !namesakes).length;
  return withValues(next, "start-date", [later(first, dated, valuesOf(next, catalog, "every")[0])]);
}

function later(first: string, steps: number, every = "day"): string {
  const date = new Date(first);
  // A month's puzzle shows no day, and the 31st would run over into the month after.
  if (every === "month") date.setUTCMonth(date.getUTCMonth() + steps, 1);
  else date.setUTCDate(date.getUTCDate() + steps * (every === "week" ? 7 : 1));
  return date.toISOString().slice(0, 10);
}
