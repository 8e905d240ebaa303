// What holds for the draft and would otherwise be out of sight: repeats, and pupils who are left out.

import type { VNode } from "preact";
import { valuesOf, withValues } from "../book/draft.ts";
import { dayAndTime, listed } from "../book/wording.ts";
import { history } from "../store/history.ts";
import { isRenamed, isReprint, madeWithSeed, withoutRepeats, withSamePuzzles } from "../store/series.ts";
import { useServices } from "../ui/services.ts";
import type { Work } from "./work.ts";

/** After so long, the user may have forgotten that these puzzles were handed out. */
const SITTING_MS = 6 * 60 * 60 * 1000;

export function StandingNotices({ work: { draft, edit } }: { work: Work }): VNode {
  const { catalog } = useServices();
  const only = valuesOf(draft, catalog, "only").filter((name) => name.trim());
  const same = madeWithSeed(draft, catalog);
  const isRepeat = same && (isRenamed(draft, same) || Date.now() - same.at > SITTING_MS);
  return (
    <>
      {only.length > 0 && (
        <Offer
          label="Print for everyone"
          onClick={() => edit("only", (own) => withValues(own, "only", undefined))}
        >
          {`This is only for ${listed(only)}.`}
        </Offer>
      )}
      {isRepeat && (
        <Offer
          label="New ones, with no repeats"
          onClick={() => edit("seed", (own) => withoutRepeats(own, catalog, same))}
        >
          {`These ${isReprint(draft, same) ? "are" : "may repeat"} the puzzles of “${same.title}”, made on ${dayAndTime(same.at)}.`}
        </Offer>
      )}
    </>
  );
}

/** Says that a new title or date has brought new puzzles. */
export function NextNotice({ work: { draft, edit } }: { work: Work }): VNode | null {
  const { catalog } = useServices();
  const before = history.get(draft.follows ?? "");
  if (!before || !draft.files.exclude?.length || madeWithSeed(draft, catalog)) return null;
  return (
    <Offer
      label="Keep the same puzzles"
      onClick={() => edit("seed", (own) => withSamePuzzles(own, catalog, before))}
    >
      {`These puzzles are new: none is in “${before.title}” or those before it.`}
    </Offer>
  );
}

function Offer({ label, onClick, children }: { label: string; onClick(): void; children: string }): VNode {
  return (
    <div class="notice offer" role="status">
      <p class="grow">{children}</p>
      <button type="button" class="small" onClick={onClick}>
        {label}
      </button>
    </div>
  );
}
