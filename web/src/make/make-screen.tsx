// The main screen: starting points, the preview with its downloads, and the form.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bookCommand } from "../book/command.ts";
import type { Restored } from "../book/desk.ts";
import { offeredKeys, valuesOf, withNewSeed } from "../book/draft.ts";
import { type Job, printsGivenPuzzles, stemOf } from "../book/job.ts";
import { hasPrivateParts, linkTo } from "../book/link.ts";
import { OWN_TEMPLATE } from "../book/starts.ts";
import { isSingleFile } from "../engine/assets.ts";
import type { Problem } from "../engine/engine.ts";
import { FormContext, type FormState } from "../form/context.ts";
import { controlOf, Form } from "../form/form.tsx";
import { Command, copy, ProblemText, RemarkList } from "../ui/messages.tsx";
import { useServices } from "../ui/services.ts";
import { Progress, type Task, useTask } from "../ui/task.tsx";
import { type Delivery, deliver } from "./downloads.ts";
import { Delivered, FaultNotice, Notice } from "./notices.tsx";
import { Pages } from "./pages.tsx";
import { type Preview, usePreview } from "./preview.ts";
import { StartingPoints } from "./starting-points.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useWork, type Work } from "./work.ts";

/** An error waits this long, so that a value which is half typed is not scolded. */
const TYPING_MS = 350;

export function MakeScreen({ restored }: { restored: Restored }): VNode {
  const services = useServices();
  const { catalog } = services;
  const work = useWork(restored, catalog);
  const { desk, start } = work;
  const { draft } = desk;
  const stem = stemOf(valuesOf(draft, catalog, "title")[0] ?? "", start.id);
  const preview = usePreview(start.id, draft, stem);
  const delivery = useTask<Delivery>();
  const fault = useFault(preview.task.problem, work.lastEdited);
  useEffect(() => {
    if (delivery.status !== "working") delivery.reset();
  }, [draft]);

  const job = delivery.result?.job ?? preview.shown?.job;
  const hasPupils = preview.shown?.job.spec.keys.some(([key]) => key === "names") ?? false;
  const renew = (): void => work.edit("seed", (earlier) => withNewSeed(earlier, catalog));
  const own = start.id === OWN_TEMPLATE.id ? draft : desk.others[OWN_TEMPLATE.id];
  return (
    <div class="make">
      <StartingPoints current={start} ownName={own?.template} onOpen={work.open} />
      <section id="stage" class="stage" aria-label="Preview and downloads">
        <Toolbar
          hasPupils={hasPupils || valuesOf(draft, catalog, "names").length > 0}
          onOutput={(output) => delivery.start((watch) => deliver(services, draft, stem, output, watch))}
          onNewPuzzles={printsGivenPuzzles(draft, catalog) ? undefined : renew}
          onCopyLink={() => shareLink(work, linkTo(start, draft, catalog))}
        />
        <Notices work={work} preview={preview} delivery={delivery} fault={fault} />
        {fault?.key && <FaultNotice name={fault.key} hasPreview={Boolean(preview.shown)} />}
        <Pages preview={preview} />
        {preview.shown && <RemarkList remarks={preview.shown} />}
      </section>
      <div class="settings">
        <FormContext.Provider value={{ draft, edit: work.edit, fault }}>
          <Form key={start.id} start={start} />
        </FormContext.Provider>
        {job && (
          <BookCommand
            job={job}
            command={delivery.result?.command ?? bookCommand(job.spec, `${stem}.pdf`, catalog)}
          />
        )}
        <Keeping work={work} />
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
  const holds = hasPrivateParts(work.desk.draft)
    ? "It holds your settings and typed words, but not your pupils, photos or files."
    : "It holds your settings and typed words, and never pupils or photos.";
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
  const undo = message?.undo;
  return (
    <div class="notices">
      <Progress task={preview.task} label="Making the puzzles" />
      <Progress task={preview.turning} label="Drawing the page" />
      <Progress task={delivery} label="Making your file" />
      <ProblemText
        problem={delivery.problem ?? preview.turning.problem ?? (fault?.key ? undefined : fault?.problem)}
      />
      <div role="status" class="stack">
        {preview.task.status === "cancelled" && (
          <div class="notice">
            <p class="grow">Cancelled. The preview does not show your last change.</p>
            <button type="button" class="small" onClick={preview.retry}>
              Try again
            </button>
          </div>
        )}
        {delivery.status === "done" && delivery.result && (
          <Notice onClose={delivery.reset}>
            <Delivered delivery={delivery.result} known={preview.shown} />
          </Notice>
        )}
        {message && (
          <Notice onClose={() => work.say(undefined)}>
            {message.text}{" "}
            {message.toCopy && <input type="text" readOnly aria-label="The link" value={message.toCopy} />}
            {undo && (
              <button type="button" class="small" onClick={() => work.restore(undo)}>
                Undo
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

function Keeping({ work }: { work: Work }): VNode {
  const forget = (): void => {
    if (window.confirm("Remove all your names, files and settings from this browser?")) void work.forget();
  };
  return (
    <section class="keeping" aria-label="Your work">
      <p class={work.isKept ? "help" : "problem"}>
        {work.isKept
          ? "This browser keeps your settings, names and files for next time. On a shared computer, remove them when you are done."
          : "This browser does not let the page keep anything, so a reload will lose your settings."}
      </p>
      <div class="row">
        <button type="button" class="small" onClick={work.startAgain}>
          Start again
        </button>
        <button type="button" class="small" onClick={forget}>
          Remove my data
        </button>
      </div>
    </section>
  );
}
