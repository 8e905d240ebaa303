// The drafts of one starting point, where a link or an earlier download has opened beside the user's own.

import type { VNode } from "preact";
import { type Draft, valuesOf } from "../book/draft.ts";
import { dayAndTime } from "../book/wording.ts";
import { draftsOf } from "../store/desk.ts";
import { savedListOf } from "../store/lists.ts";
import { useServices } from "../ui/services.ts";
import type { Work } from "./work.ts";

export function Drafts({ work }: { work: Work }): VNode | null {
  const { catalog } = useServices();
  const all = draftsOf(work.start).filter(({ id, at }) => at > 0 || id === work.draft.id);
  if (all.length < 2) return null;
  const nameOf = (draft: Draft): string => {
    const parts = [valuesOf(draft, catalog, "title")[0], savedListOf(draft, "names")?.name].filter(Boolean);
    return [draft.isFromLink ? "From a link" : "My own", ...parts].join(" · ");
  };
  return (
    <fieldset class="columns drafts">
      <legend>You have {all.length} drafts of this</legend>
      {all
        .toSorted((a, b) => b.id.localeCompare(a.id))
        .map((draft) => (
          <label key={draft.id} class="chip column">
            <input
              type="radio"
              name="draft"
              checked={draft.id === work.draft.id}
              onChange={() => work.open(draft)}
            />
            <bdi>{nameOf(draft)}</bdi>
            <bdi class="aside">{draft.at > 0 ? dayAndTime(draft.at) : "Not begun"}</bdi>
          </label>
        ))}
      <button type="button" class="small" onClick={work.discard}>
        Remove this draft
      </button>
    </fieldset>
  );
}
