// The preview: one real page of the newest draft that works.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../book/draft.ts";
import { type Job, stemOf } from "../book/job.ts";
import { type Order, run } from "../book/run.ts";
import type { Watch } from "../engine/engine.ts";
import type { PageFacts, Spec } from "../engine/protocol.ts";
import { namedBlob } from "../ui/files.tsx";
import { useServices } from "../ui/services.ts";
import { type Task, useTask } from "../ui/task.tsx";

/** The cover, for which the engine gives page 1 if there is none. */
const FIRST = 0;

export interface Shown extends PageFacts {
  order: Order;
  job: Job;
  svg: Blob;
}

export interface Preview {
  /** The making of the newest draft. */
  task: Task<Shown>;
  shown: Shown | undefined;
  /** The page that is shown, or is about to be. */
  wanted: number;
  /** What went wrong with a page that was turned to. */
  turning: Task<Shown>;
  turnTo(page: number): void;
  retry(): void;
}

export function usePreview(draft: Draft): Preview {
  const { catalog, previews } = useServices();
  const task = useTask<Shown>();
  const turning = useTask<Shown>();
  const [last, setLast] = useState<Shown>();
  const shown = last?.order.draft.id === draft.id ? last : undefined;
  const [wanted, setWanted] = useState(FIRST);

  async function show(order: Order, number: number, watch: Watch): Promise<Shown> {
    const request = (spec: Spec) => ({ ask: "page", spec, number }) as const;
    const { value, files, job, families, remarks } = await run(previews, catalog, order, request, watch);
    const svg = namedBlob("page.svg", files[0]).blob;
    const page = { ...value, ...remarks, order: { ...order, families }, job, svg };
    setLast(page);
    setWanted(page.number);
    return page;
  }

  function make(number: number): void {
    turning.reset();
    task.start((watch) =>
      show({ draft, naming: { stem: stemOf(draft, catalog), extension: "pdf" } }, number, watch),
    );
  }

  const retry = (): void => make(shown ? wanted : FIRST);

  /** While the newest draft has an error, the last good one can still be leafed through. */
  function turnTo(number: number): void {
    setWanted(number);
    if (task.status === "working" || !shown) make(number);
    else turning.start((watch) => show(shown.order, number, watch));
  }

  // Another draft's error is no more this one's than its preview is.
  useLayoutEffect(task.reset, [draft.id]);
  // The engine starts at once, and works while the browser paints the form.
  useLayoutEffect(retry, [draft]);
  return { task, shown, wanted, turning, turnTo, retry };
}
