// Settings as a link. They follow the `#`, which a browser sends to no server.

import type { Catalog, Key } from "../engine/protocol.ts";
import { type Draft, offeredKeys, templateSettings } from "./draft.ts";
import { localPaper } from "./job.ts";
import { findStart, newDraft, OWN_TEMPLATE, type Start } from "./starts.ts";

/** Keys that hold pupils' names, or speak of their list. */
const PERSONAL = ["names", "name-column", "sheet", "group", "only"];

/** Marks a key whose text was typed in place of a file. */
const TYPED = "typed-";

function sharedKeys(catalog: Catalog): Key[] {
  return offeredKeys(catalog).filter((key) => !PERSONAL.includes(key.name));
}

export function linkTo(start: Start, draft: Draft, catalog: Catalog): string {
  const query = new URLSearchParams({ start: start.id, draw: draft.seed });
  // Whoever opens it may live where the paper is another.
  const values = { ...draft.values };
  if (!templateSettings(draft, catalog).values.paper) values.paper ??= [localPaper(catalog)];
  for (const { name } of sharedKeys(catalog)) {
    for (const value of values[name] ?? []) query.append(name, value);
    if (draft.typed[name]) query.set(TYPED + name, draft.typed[name]);
  }
  return `${location.href.split("#")[0]}#${query}`;
}

/** Whether a link leaves anything of the draft out. */
export function hasPrivateParts(draft: Draft): boolean {
  return Boolean(draft.typed.names?.trim()) || Object.values(draft.files).some((files) => files.length > 0);
}

export function readLink(hash: string, catalog: Catalog): { start: Start; draft: Draft } | undefined {
  const query = new URLSearchParams(hash.slice(1));
  const start = findStart(catalog, query.get("start"));
  if (!start || start === OWN_TEMPLATE) return undefined;
  const draft: Draft = { ...newDraft(start), values: {}, typed: {} };
  draft.seed = query.get("draw") || draft.seed;
  for (const { name, type } of sharedKeys(catalog)) {
    if (query.has(name)) draft.values[name] = query.getAll(name);
    const typed = query.get(TYPED + name);
    if (typed && type === "inputs") draft.typed[name] = typed;
  }
  return { start, draft };
}
