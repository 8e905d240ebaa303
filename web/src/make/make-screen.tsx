// The main screen: starting points, the preview with its downloads, and the form.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { bookCommand } from "../book/command.ts";
import { offeredKeys, valuesOf } from "../book/draft.ts";
import { type Job, printsGivenPuzzles } from "../book/job.ts";
import { leftOutOfLink, linkTo } from "../book/link.ts";
import { OWN_TEMPLATE } from "../book/starts.ts";
import { listed } from "../book/wording.ts";
import { isSingleFile } from "../engine/assets.ts";
import { Problem } from "../engine/engine.ts";
import { FormContext, type FormState } from "../form/context.ts";
import { controlOf, Form } from "../form/form.tsx";
import { Keeping, NotKept } from "../made/keeping.tsx";
import { renewed } from "../store/series.ts";
import { takeDropped } from "../ui/files.tsx";
import { Command, copy, ProblemText, RemarkList } from "../ui/messages.tsx";
import { useServices } from "../ui/services.ts";
import { Progress, type Task, useTask } from "../ui/task.tsx";
import { type Delivery, deliver } from "./downloads.ts";
import { Delivered, FaultNotice, Notice } from "./notices.tsx";
import { Pages } from "./pages.tsx";
import { type Preview, usePreview } from "./preview.ts";
import { NextNotice, StandingNotices } from "./standing-notices.tsx";
import { StartingPoints } from "./starting-points.tsx";
import { Toolbar } from "./toolbar.tsx";
import type { Work } from "./work.ts";

/** An error waits this long, so that a value which is half typed is not scolded. */
const TYPING_MS = 350;

export function MakeScreen({ work }: { work: Work }): VNode {
  const services = useServices();
  const { catalog } = services;
  const { draft, start } = work;
  const preview = usePreview(draft);
  const delivery = useTask<Delivery>();
  const fault = useFault(preview.task.problem, work.lastEdited);
  useEffect(() => {
    if (delivery.status !== "working") delivery.reset();
  }, [draft]);

  // These are most of the page, and need no drawing again as a preview or a download goes on.
  const startingPoints = useMemo(() => <StartingPoints work={work} />, [work]);
  const form = useMemo(
    () => (
      <FormContext.Provider value={{ draft, edit: work.edit, replace: work.replace, say: work.say, fault }}>
        <Form key={draft.id} start={start} />
      </FormContext.Provider>
    ),
    [work, fault],
  );

  const job = delivery.result?.job ?? preview.shown?.job;
  const hasPupils = preview.shown?.job.spec.keys.some(([key]) => key === "names") ?? false;
  const renew = (): void => work.edit("seed", (earlier) => renewed(earlier, catalog));
  const missed = (): void =>
    work.say({ text: "Drop a file on the setting that it is for, such as “Pupils” or “Logo”." });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only catches a drop that missed its control
    <div class="make" onDrop={(event) => takeDropped(event, missed)}>
      {startingPoints}
      <section id="stage" class="stage" aria-label="Preview and downloads">
        <Toolbar
          hasPupils={hasPupils || valuesOf(draft, catalog, "names").length > 0}
          onOutput={(output) => delivery.start((watch) => deliver(services, draft, output, watch))}
          onNewPuzzles={printsGivenPuzzles(draft, catalog) ? undefined : renew}
          onCopyLink={() => shareLink(work, linkTo(start, draft, catalog))}
        />
        <Notices work={work} preview={preview} delivery={delivery} fault={fault} />
        <NextNotice work={work} />
        {fault?.key && <FaultNotice name={fault.key} hasPreview={Boolean(preview.shown)} />}
        <Pages preview={preview} />
        {preview.shown && <RemarkList remarks={preview.shown} />}
      </section>
      <div class="settings">
        {form}
        {job && (
          <BookCommand
            job={job}
            command={
              delivery.result?.command ??
              bookCommand(job.spec, `${preview.shown?.order.naming.stem}.pdf`, catalog)
            }
          />
        )}
        <Keeping>
          <button type="button" class="small" onClick={work.startAgain}>
            Start again
          </button>
        </Keeping>
      </div>
    </div>
  );
}

/** Finds the control for an error: the one that it names, or else the one that was touched last. */
function useFault(problem: Problem | undefined, lastEdited: string | undefined): FormState["fault"] {
  const { catalog } = useServices();
  const [fault, setFault] = useState<FormState["fault"]>();
  useEffect(() => {
    if (!problem) return setFault(undefined);
    const hasControl = (name: string | null | undefined): boolean =>
      offeredKeys(catalog).some((key) => key.name === name);
    const key = controlOf([problem.key, lastEdited].find(hasControl) ?? "");
    const timer = window.setTimeout(() => setFault({ key, problem }), TYPING_MS);
    return () => window.clearTimeout(timer);
  }, [problem]);
  return fault;
}

async function shareLink(work: Work, link: string): Promise<void> {
  if (work.start.id === OWN_TEMPLATE.id) {
    return work.say({ text: "A link cannot carry your template. Send the file itself." });
  }
  const leftOut = leftOutOfLink(work.draft);
  const needs =
    leftOut.length > 0 ? ` For the same sheets, whoever opens it also needs ${listed(leftOut)}.` : "";
  const holds = `It holds your settings, typed words and groups’ levels, and never pupils or files.${needs}`;
  const reach = isSingleFile ? " It opens this copy of the page, on this computer." : "";
  if (await copy(link)) work.say({ text: `Link copied. ${holds}${reach}` });
  else work.say({ text: `Copy this link. ${holds}${reach}`, toCopy: link });
}

interface NoticesProps {
  work: Work;
  preview: Preview;
  delivery: Task<Delivery>;
  fault: FormState["fault"];
}

function Notices({ work, preview, delivery, fault }: NoticesProps): VNode {
  const { message } = work;
  const action = message?.action;
  return (
    <div class="notices">
      <NotKept />
      <StandingNotices work={work} />
      <Progress
        task={preview.task}
        label="Making the puzzles"
        whenCancelled={
          <>
            <p class="grow">Cancelled. The preview does not show your last change.</p>
            <button type="button" class="small" onClick={preview.retry}>
              Try again
            </button>
          </>
        }
      />
      <Progress task={preview.turning} label="Drawing the page" />
      <Progress task={delivery} label="Making your file" />
      <ProblemText
        problem={
          withFormatHint(delivery.problem) ??
          preview.turning.problem ??
          (fault?.key ? undefined : fault?.problem)
        }
      />
      <div role="status" class="stack">
        {delivery.status === "done" && delivery.result && (
          <Notice onClose={delivery.reset}>
            <Delivered delivery={delivery.result} known={preview.shown} />
          </Notice>
        )}
        {message && (
          <Notice onClose={() => work.say(undefined)}>
            {message.text}{" "}
            {message.toCopy && <input type="text" readOnly aria-label="The link" value={message.toCopy} />}
            {action && (
              <button type="button" class="small" onClick={action.run}>
                {action.label}
              </button>
            )}
          </Notice>
        )}
      </div>
    </div>
  );
}

function BookCommand({ job, command }: { job: Job; command: string }): VNode {
  const readsOwnFiles = job.inputs.some((input) => !job.supplied.includes(input));
  return <Command command={command} supplied={job.supplied} readsOwnFiles={readsOwnFiles} />;
}

/** The engine's advice on an output is about its file's name, which the user does not choose here. */
function withFormatHint(problem: Problem | undefined): Problem | undefined {
  if (problem?.key !== "output") return problem;
  return new Problem(problem.message, { hint: "under “More”, choose another “Format” or “Split into”" });
}
