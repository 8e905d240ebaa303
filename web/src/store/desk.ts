// The user's drafts, and which of them this tab has open.

import { type Draft, filesOf, isDraft, isSameWork, seriesOf } from "../book/draft.ts";
import { findStart, newDraft, type Start, WORKSHEET } from "../book/starts.ts";
import type { Catalog } from "../engine/protocol.ts";
import { Records, readText, refresh, writeText } from "./records.ts";
import { newId, sweepShelf } from "./shelf.ts";

/** The first draft of a starting point has its id, so that two tabs which begin one get the same. */
export const drafts = new Records<Draft>("draft", isDraft);

/** The id of the open draft: in the records for a new tab, and in the session for a reload. */
const OPEN = "open";
const OPEN_IN_TAB = "puzzlebook-open";

/** The keys that follow the user to a starting point that is opened for the first time. */
const FOLLOWING = ["lang"];

export function draftsOf(start: Start): Draft[] {
  return drafts.all().filter((draft) => draft.start === start.id);
}

/** The draft of a starting point that was changed last, or else a new one. */
export function latestDraft(start: Start, catalog: Catalog, from?: Draft): Draft {
  refresh();
  const [latest] = draftsOf(start);
  if (latest) return latest;
  const fresh = newDraft(start, catalog);
  const following = Object.entries(from?.values ?? {}).filter(([key]) => FOLLOWING.includes(key));
  const first = { ...fresh, values: { ...fresh.values, ...Object.fromEntries(following) } };
  drafts.put(first);
  return first;
}

/** Keeps a draft beside those that there are, unless one of them is the same. It stays in its series. */
export function placeBeside(draft: Draft): Draft {
  refresh();
  const same = drafts.all().find((other) => isSameWork(other, draft));
  if (same) return same;
  const isFree = (drafts.get(draft.id)?.at ?? 0) === 0;
  const placed = { ...draft, id: isFree ? draft.id : newId(), series: seriesOf(draft), at: Date.now() };
  drafts.put(placed);
  return placed;
}

/** Changes a draft as it is stored now, whatever this tab last saw of it. */
export function changeDraft(seen: Draft, change: (draft: Draft) => Draft): void {
  refresh();
  const stored = drafts.get(seen.id);
  if (stored) drafts.put({ ...change(stored), id: seen.id, at: Date.now() });
}

export function removeDraft(draft: Draft): void {
  drafts.remove(draft.id);
  void sweepShelf(filesOf(draft));
}

export function rememberOpen(id: string): void {
  writeText(OPEN, id);
  inSession((session) => session.setItem(OPEN_IN_TAB, id));
}

/** The draft that this tab had open, or else that of the tab that was used last. */
export function lastOpen(catalog: Catalog): Draft {
  const ids = [inSession((session) => session.getItem(OPEN_IN_TAB)), readText(OPEN)];
  const found = ids
    .flatMap((id) => drafts.get(id ?? "") ?? [])
    .find(({ start }) => findStart(catalog, start));
  return found ?? latestDraft(WORKSHEET, catalog);
}

function inSession<T>(work: (session: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}
