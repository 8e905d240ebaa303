// What was made on this device, and the classes and lists of words that are saved.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Draft, isSameWork, type OwnFile } from "../book/draft.ts";
import { findStart } from "../book/starts.ts";
import { counted, dayAndTime } from "../book/wording.ts";
import { Problem, type Watch } from "../engine/engine.ts";
import type { Work } from "../make/work.ts";
import { drafts, placeBeside } from "../store/desk.ts";
import { history, type Made, manifestOf, pupilsOf, removeMade } from "../store/history.ts";
import { listsFor, removeList, type SavedList } from "../store/lists.ts";
import { nextAfter } from "../store/series.ts";
import { fetchBlob } from "../store/shelf.ts";
import { type NamedBlob, SaveLinks, saveAll } from "../ui/files.tsx";
import { Fold } from "../ui/fold.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { ProblemText } from "../ui/messages.tsx";
import { useServices } from "../ui/services.ts";
import { Progress, useTask } from "../ui/task.tsx";
import { answerKey, pupilsSheet, wholePdf } from "./again.ts";
import { Keeping, NotKept } from "./keeping.tsx";

/** How many more are listed at a time. */
const BATCH = 20;

export function MadeScreen({ work }: { work: Work }): VNode {
  const [most, setMost] = useState(BATCH);
  const all = history.all();
  const open = (draft: Draft): void => {
    work.open(draft);
    location.hash = "#make";
  };
  return (
    <div class="sheet">
      <h2>My work</h2>
      <p class="lede">Everything that you download is listed here, on this device only.</p>
      <NotKept />
      <h3>What I made</h3>
      {all.length === 0 && <p class="help">Nothing yet.</p>}
      <ol class="history">
        {all.slice(0, most).map((made) => (
          <Entry key={made.id} made={made} onOpen={open} />
        ))}
      </ol>
      {all.length > most && (
        <button type="button" onClick={() => setMost(most + BATCH)}>
          Show earlier ones
        </button>
      )}
      <Saved title="My classes" lists={listsFor("names")} where="Pupils" />
      <Saved title="My lists of words" lists={listsFor("words")} where="Words" />
      <Keeping />
    </div>
  );
}

async function keptFile(file: OwnFile): Promise<NamedBlob[]> {
  const blob = await fetchBlob(file);
  if (blob) return [{ path: file.name, blob }];
  throw new Problem(`this browser did not keep ${file.name}`, {
    hint: "press “Open its settings” to make it again",
  });
}

function Entry({ made, onOpen }: { made: Made; onOpen(draft: Draft): void }): VNode {
  const services = useServices();
  const { catalog } = services;
  const task = useTask<NamedBlob[]>();
  const download = (make: (watch: Watch) => Promise<NamedBlob[]>): void =>
    task.start(async (watch) => {
      const files = await make(watch);
      await saveAll(files);
      return files;
    });
  const makeNext = (): void =>
    task.start(async () => {
      const next = { ...(await nextAfter(made, catalog)), at: Date.now() };
      const present = drafts.get(next.id);
      // A draft that is still as it was downloaded lives on in this list.
      const canTakeItsPlace = present !== undefined && isSameWork(present, made.draft);
      if (canTakeItsPlace) drafts.put(next);
      onOpen(canTakeItsPlace ? next : placeBeside(next));
      return [];
    });
  const remove = (): void => {
    const question = `Remove “${made.title}” from this list? New puzzles may then repeat its puzzles.`;
    if (window.confirm(question)) removeMade(made);
  };
  const facts = [
    dayAndTime(made.at),
    made.className ?? findStart(catalog, made.draft.start)?.title,
    made.pupils > 0 && counted(made.pupils, "pupil"),
    counted(made.puzzles, "puzzle"),
  ];
  const saved = task.status === "done" ? (task.result ?? []) : [];
  return (
    <li>
      <div class="row tight">
        <div class="grow">
          <h4 dir="auto">{made.title}</h4>
          <p class="help">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <IconButton icon="close" label={`Remove ${made.title}`} onClick={remove} />
      </div>
      <div class="row">
        {made.files.map((file) => (
          <FileButton key={file.id} label={file.name} onClick={() => download(() => keptFile(file))} />
        ))}
        {made.files.length === 0 && (
          <FileButton label="The PDF" onClick={() => download((watch) => wholePdf(services, made, watch))} />
        )}
        <FileButton
          label="The answer key"
          onClick={() => download((watch) => answerKey(services, made, watch))}
        />
      </div>
      <div class="row">
        <button type="button" class="small" onClick={makeNext}>
          <Icon name="renew" />
          Make the next, with no repeats
        </button>
        <button type="button" class="small" onClick={() => onOpen(placeBeside(made.draft))}>
          Open its settings
        </button>
      </div>
      {made.pupils > 0 && (
        <Fold title="Reprint one pupil’s sheet">
          <Reprints
            made={made}
            onPupil={(pupil) => download((watch) => pupilsSheet(services, made, pupil, watch))}
          />
        </Fold>
      )}
      <Progress task={task} label="Making your file" />
      <ProblemText problem={task.problem} />
      <p role="status" class="help">
        {saved.length > 0 && (
          <>
            Saved to your downloads: <SaveLinks files={saved} />.
          </>
        )}
      </p>
    </li>
  );
}

function FileButton({ label, onClick }: { label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="small" onClick={onClick}>
      <Icon name="download" />
      <bdi>{label}</bdi>
    </button>
  );
}

function Reprints({ made, onPupil }: { made: Made; onPupil(name: string): void }): VNode {
  const reading = useTask<string[]>();
  useEffect(() => reading.start(async () => pupilsOf(await manifestOf(made))), []);
  return (
    <div class="row wide">
      {reading.result?.map((name) => (
        <FileButton key={name} label={name} onClick={() => onPupil(name)} />
      ))}
      <ProblemText problem={reading.problem} />
    </div>
  );
}

function Saved({ title, lists, where }: { title: string; lists: SavedList[]; where: string }): VNode {
  const remove = (saved: SavedList): void => {
    if (window.confirm(`Remove “${saved.name}” from this browser?`)) removeList(saved);
  };
  return (
    <>
      <h3>{title}</h3>
      <p class="help">They are saved and chosen beside “{where}”, as you make puzzles.</p>
      {lists.length > 0 && (
        <ul class="files" aria-label={title}>
          {lists.map((saved) => (
            <li key={saved.id}>
              <bdi>{saved.name}</bdi>
              <IconButton icon="close" label={`Remove ${saved.name}`} onClick={() => remove(saved)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
