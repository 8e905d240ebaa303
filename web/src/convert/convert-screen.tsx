// Converting and merging DOCX and PDF files.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { freePath } from "../book/job.ts";
import type { Vocabulary } from "../book/plain-words.ts";
import { counted } from "../book/wording.ts";
import { Problem } from "../engine/engine.ts";
import type { Input } from "../engine/protocol.ts";
import { copyOf, newId } from "../store/shelf.ts";
import { FileDrop, SaveLinks, saveAll, takeDropped } from "../ui/files.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { Command, ProblemText, RemarkList, VocabularyContext } from "../ui/messages.tsx";
import { useServices } from "../ui/services.ts";
import { Progress, useTask } from "../ui/task.tsx";
import { type Converted, convert, faultOf, isFont, pathOf } from "./convert.ts";

interface Switch {
  label: string;
  help: string;
  /** Whether it is offered, given those that are on. */
  isOffered?(on: string[]): boolean;
}

const SWITCHES: Record<string, Switch> = {
  "two-sided": { label: "For two-sided printing", help: "start each file on a right-hand page" },
  booklet: {
    label: "Make a booklet",
    help: "two pages a side, to fold and staple",
    isOffered: (on) => !on.includes("kdp"),
  },
  "one-sided": {
    label: "For a one-sided printer",
    help: "the fronts and the backs as two files",
    isOffered: (on) => on.includes("booklet"),
  },
  "right-to-left": {
    label: "Bind the booklet on the right",
    help: "to read from right to left",
    isOffered: (on) => on.includes("booklet"),
  },
  kdp: {
    label: "For Amazon KDP",
    help: "hold it to the rules for a paperback on white paper",
    isOffered: (on) => !on.includes("booklet"),
  },
};

const FILES = "Files to convert";

/** Fonts are added with the documents. */
const VOCABULARY: Vocabulary = { control: (key) => (key === "font" ? FILES : SWITCHES[key]?.label) };

export function ConvertScreen({ isShown }: { isShown: boolean }): VNode {
  const { downloads, errands } = useServices();
  const [files, setFiles] = useState<Input[]>([]);
  const [faults, setFaults] = useState<Record<string, Problem | undefined>>({});
  const [switches, setSwitches] = useState<string[]>([]);
  const [refusal, setRefusal] = useState<Problem>();
  const task = useTask<Converted>();
  useEffect(task.reset, [files, switches]);
  useEffect(() => {
    for (const file of files.filter(({ id }) => !(id in faults))) {
      const mark = (fault?: Problem): void => setFaults((earlier) => ({ ...earlier, [file.id]: fault }));
      mark();
      void faultOf(errands, file).then(mark);
    }
  }, [files]);
  // Before the screen is painted, so that no drop on it is missed.
  useLayoutEffect(() => {
    const take = (event: DragEvent): void => takeDropped(event, add);
    if (isShown) document.addEventListener("drop", take);
    return () => document.removeEventListener("drop", take);
  }, [isShown]);

  async function add(given: File[]): Promise<void> {
    setRefusal(undefined);
    for (const file of given) {
      try {
        const blob = await copyOf(file);
        setFiles((earlier) => [
          ...earlier,
          { id: newId(), path: freePath(file.name, earlier.map(pathOf)), blob },
        ]);
      } catch (error) {
        setRefusal(Problem.from(error));
      }
    }
  }

  const start = (): void =>
    task.start(async (watch) => {
      if (files.every(isFont))
        throw new Problem("there is nothing to convert yet", { hint: "add a Word or PDF file" });
      const bad = files.find(({ id }) => faults[id]);
      if (bad) throw new Problem(`${bad.path} cannot be used`, { hint: "remove it from the list" });
      const converted = await convert(downloads, files, switches, watch);
      await saveAll(converted.files);
      return converted;
    });

  const done = task.status === "done" ? task.result : undefined;
  return (
    <VocabularyContext.Provider value={VOCABULARY}>
      <div class="sheet">
        <h2>Convert and merge</h2>
        <p class="lede">
          Turn Word files into PDF, and join Word and PDF files into one, in the order that you choose.
        </p>
        <div class="field roomy">
          <FileDrop id="documents" label={FILES} multiple describedBy="about-documents" onFiles={add}>
            Choose or drop Word (.docx) and PDF files
          </FileDrop>
          <p id="about-documents" class="help">
            A web page cannot use your computer’s fonts. To keep a document’s own, add its .ttf or .otf files
            too.
          </p>
          <ProblemText problem={refusal} />
        </div>
        {files.length > 0 && <Queue files={files} faults={faults} onChange={setFiles} />}
        <Switches chosen={switches} onChange={setSwitches} />
        <div class="row">
          <button type="button" class="primary" onClick={start}>
            <Icon name="download" />
            Download as one PDF
          </button>
        </div>
        <Progress task={task} label="Converting" />
        <ProblemText problem={task.problem} />
        <div role="status">
          {done && (
            <div class="notice stack">
              <p>
                Saved to your downloads: <SaveLinks files={done.files} />, with {counted(done.pages, "page")}.
              </p>
              <RemarkList remarks={done.remarks} />
            </div>
          )}
        </div>
        {done && <Command command={done.command} supplied={done.supplied} readsOwnFiles />}
      </div>
    </VocabularyContext.Provider>
  );
}

function Switches({ chosen, onChange }: { chosen: string[]; onChange(names: string[]): void }): VNode {
  const isOffered = (name: string, others: string[]): boolean => SWITCHES[name]?.isOffered?.(others) ?? true;
  const toggle = (name: string): void => {
    const next = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
    onChange(next.filter((other) => isOffered(other, next)));
  };
  return (
    <div class="stack">
      {Object.entries(SWITCHES)
        .filter(([name]) => isOffered(name, chosen))
        .map(([name, { label, help }]) => (
          <label key={name} class="tick">
            <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
            {label}: {help}
          </label>
        ))}
    </div>
  );
}

interface QueueProps {
  files: Input[];
  /** By each file's id. */
  faults: Record<string, Problem | undefined>;
  onChange(files: Input[]): void;
}

function Queue({ files, faults, onChange }: QueueProps): VNode {
  const move = (file: Input, place: number): void =>
    onChange(files.filter((other) => other !== file).toSpliced(place, 0, file));
  const remove = (file: Input): void => {
    onChange(files.filter((other) => other !== file));
    document.getElementById("documents")?.focus();
  };
  return (
    <ol class="queue" aria-label="Files, in order">
      {files.map((file, place) => (
        <li key={file.id}>
          <span class="grow">
            <bdi>{file.path}</bdi> {isFont(file) && <span class="aside">a font</span>}
          </span>
          <IconButton
            icon="up"
            label={`Move ${file.path} up`}
            isOff={place === 0}
            onClick={() => move(file, place - 1)}
          />
          <IconButton
            icon="down"
            label={`Move ${file.path} down`}
            isOff={place === files.length - 1}
            onClick={() => move(file, place + 1)}
          />
          <IconButton icon="close" label={`Remove ${file.path}`} onClick={() => remove(file)} />
          <ProblemText problem={faults[file.id]} />
        </li>
      ))}
    </ol>
  );
}
