// Classes and lists of words that are kept by name. A draft holds a copy, so that typing over one
// spoils nothing until it is saved.

import { type Choices, type Draft, filesOf, isChoices, isSame, withValues } from "../book/draft.ts";
import { holdsAList, LIST_KEYS, type ListKey, listIn, withList } from "../book/lists.ts";
import { dayAndTime } from "../book/wording.ts";
import { drafts } from "./desk.ts";
import { Records, refresh, type Stamped } from "./records.ts";
import { newId, sweepShelf } from "./shelf.ts";

export interface SavedList extends Stamped {
  key: ListKey;
  name: string;
  list: Choices;
}

export const savedLists = new Records<SavedList>(
  "list",
  ({ key, name, list }) => Object.hasOwn(LIST_KEYS, key) && typeof name === "string" && isChoices(list),
);

export function listsFor(key: ListKey): SavedList[] {
  const lists = savedLists.all().filter((saved) => saved.key === key);
  return lists.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** The saved list that a draft's was taken from, or saved as. */
export function savedListOf(draft: Draft, key: ListKey): SavedList | undefined {
  return savedLists.get(draft.lists?.[key] ?? "");
}

/** Whether a draft holds a list that is saved nowhere. */
export function isUnsaved(draft: Draft, key: ListKey): boolean {
  return holdsAList(draft, key) && !listsFor(key).some(({ list }) => isSame(list, listIn(draft, key)));
}

/** Saves a draft's list in place of any of that name. Drafts that held that one unchanged follow. */
export function saveList(draft: Draft, key: ListKey, name: string): SavedList {
  refresh();
  const earlier = listsFor(key).find((other) => other.name === name);
  const saved = { id: earlier?.id ?? newId(), at: Date.now(), key, name, list: listIn(draft, key) };
  savedLists.put(saved);
  for (const other of drafts.all()) {
    const follows = other.lists?.[key] === saved.id && isSame(listIn(other, key), earlier?.list);
    if (follows) drafts.put(withList(other, key, saved.list));
  }
  return saved;
}

/** Saves a list that is about to give way to another. Returns its name, if there was any to save. */
export function rescue(draft: Draft, key: ListKey): string | undefined {
  if (!isUnsaved(draft, key)) return undefined;
  const name = `${savedListOf(draft, key)?.name ?? "Unnamed"}, as of ${dayAndTime(Date.now())}`;
  savedLists.put({ id: newId(), at: Date.now(), key, name, list: listIn(draft, key) });
  return name;
}

/** The draft with a saved list, or with none. */
export function withSaved(draft: Draft, key: ListKey, saved: SavedList | undefined): Draft {
  const list = saved?.list ?? { values: {}, typed: {}, files: {} };
  const changed = { ...withList(draft, key, list), lists: { ...draft.lists, [key]: saved?.id } };
  return key === "names" ? withValues(changed, "only", undefined) : changed;
}

export function removeList(saved: SavedList): void {
  savedLists.remove(saved.id);
  void sweepShelf(filesOf(saved.list));
}
