// All the user's work: a draft for each starting point that they have opened, kept over a reload.

import type { Catalog } from "../engine/protocol.ts";
import type { Draft, OwnFile } from "./draft.ts";
import { blobOf, restoreShelf } from "./shelf.ts";
import { findStart, newDraft, type Start, WORKSHEET } from "./starts.ts";

/** A release that changes the shape of a desk must read the old one under this name. */
const STORAGE_KEY = "puzzlebook-desk-1";

/** The keys that follow the user to a starting point that is opened for the first time. */
const FOLLOWING = ["lang"];

export interface Desk {
  /** The id of the starting point that is open, and its draft. */
  start: string;
  draft: Draft;
  /** The drafts of the others, by id. */
  others: Record<string, Draft>;
}

export function newDesk(): Desk {
  return { start: WORKSHEET.id, draft: newDraft(WORKSHEET), others: {} };
}

/** Opens a starting point with the `given` draft, or else as it was left. */
export function opened(desk: Desk, start: Start, given?: Draft): Desk {
  const { [start.id]: earlier, ...others } = { ...desk.others, [desk.start]: desk.draft };
  const fresh = newDraft(start);
  const following = Object.entries(desk.draft.values).filter(([key]) => FOLLOWING.includes(key));
  const first = { ...fresh, values: { ...Object.fromEntries(following), ...fresh.values } };
  return { start: start.id, draft: given ?? earlier ?? first, others };
}

/** Says whether the browser took it. */
export function saveDesk(desk: Desk): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(desk));
    return true;
  } catch {
    return false;
  }
}

export interface Restored {
  desk: Desk;
  /** The names of files that the browser did not keep. */
  lost: string[];
}

export async function restoreDesk(catalog: Catalog): Promise<Restored> {
  const desk = storedDesk(catalog) ?? newDesk();
  const drafts = [desk.draft, ...Object.values(desk.others)];
  const files = drafts.flatMap(filesOf);
  await restoreShelf(files);
  for (const draft of drafts) {
    for (const [key, own] of Object.entries(draft.files)) draft.files[key] = own.filter(blobOf);
  }
  return { desk, lost: files.filter((file) => !blobOf(file)).map((file) => file.name) };
}

function filesOf(draft: Draft): OwnFile[] {
  return Object.values(draft.files).flat();
}

function storedDesk(catalog: Catalog): Desk | undefined {
  try {
    const desk: Desk = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "");
    const isWhole = (draft: Draft): boolean => Boolean(draft.values && draft.typed && draft.files);
    const isSound =
      findStart(catalog, desk.start) && [desk.draft, ...Object.values(desk.others)].every(isWhole);
    return isSound ? desk : undefined;
  } catch {
    return undefined;
  }
}
