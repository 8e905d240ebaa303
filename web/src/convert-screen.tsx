// Converting and merging DOCX and PDF files.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { convertCommand } from "./book/command.ts";
import { freePath } from "./book/job.ts";
import { copyOf, newId } from "./book/shelf.ts";
import { counted } from "./book/wording.ts";
import { type Engine, Problem, type Watch } from "./engine/engine.ts";
import type { Family } from "./engine/font-list.ts";
import { familyFor, loadFamily, missingCharacter } from "./engine/fonts.ts";
import type { Input, Remarks, Report } from "./engine/protocol.ts";
import { FileDrop, type NamedBlob, namedBlob, SaveLink, save } from "./ui/files.tsx";
import { Icon, IconButton } from "./ui/icon.tsx";
import { Command, ProblemText, RemarkList } from "./ui/messages.tsx";
import { useServices } from "./ui/services.ts";
import { Progress, useTask } from "./ui/task.tsx";

interface Converted {
  report: Report;
  file: NamedBlob;
  command: string;
  /** The page's own fonts that it needed. */
  supplied: Input[];
}

const SWITCHES = {
  "two-sided": "For two-sided printing: start each file on a right-hand page",
  booklet: "Make a booklet: two pages a side, to fold and staple",
  "right-to-left": "Bind the booklet on the right",
};

const isFont = ({ path }: Input): boolean => /\.(ttf|otf|ttc)$/i.test(path);
const pathOf = ({ path }: Input): string => path;

/** Converts again with another font for as long as that mends a missing character. */
async function convert(engine: Engine, files: Input[], switches: string[], watch: Watch): Promise<Converted> {
  const inputs = files.filter((file) => !isFont(file)).map(pathOf);
  const stem = inputs.length === 1 ? inputs.join().replace(/\.[^.]*$/, "") : "merged";
  const output = freePath(`${stem}.pdf`, inputs);
  const families: Family[] = [];
  for (;;) {
    const supplied = (await Promise.all(families.map(loadFamily))).flat();
    const fonts = [...files.filter(isFont), ...supplied].map(pathOf);
    const request = { ask: "convert", inputs, fonts, switches, output } as const;
    const { value: report, files: contents } = await engine.ask(request, [...supplied, ...files], watch);
    const missing = report.warnings.flatMap((warning) => missingCharacter(warning) ?? []);
    const [family] = missing.flatMap((character) => familyFor(character, "", families) ?? []);
    if (!family) {
      const command = convertCommand(inputs, fonts, switches, output);
      return { report, file: namedBlob(output, contents[0]), command, supplied };
    }
    families.push(family);
  }
}

/** Here fonts are added with the documents, and have no control of their own. */
function forThisScreen({ warnings, notes }: Remarks): Remarks {
  const reworded = (text: string): string =>
    text.replace("with --font FILE", "above, as a .ttf or .otf file");
  return { warnings: warnings.map(reworded), notes };
}

export function ConvertScreen(): VNode {
  const { downloads } = useServices();
  const [files, setFiles] = useState<Input[]>([]);
  const [switches, setSwitches] = useState<string[]>([]);
  const [refusal, setRefusal] = useState<Problem>();
  const task = useTask<Converted>();
  useEffect(task.reset, [files, switches]);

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
      if (files.every(isFont)) throw new Problem("there is nothing to convert yet", "add a Word or PDF file");
      const converted = await convert(downloads, files, switches, watch);
      save(converted.file);
      return converted;
    });

  const done = task.status === "done" ? task.result : undefined;
  return (
    <div class="sheet">
      <h2>Convert and merge</h2>
      <p class="lede">
        Turn Word files into PDF, and join Word and PDF files into one, in the order that you choose.
      </p>
      <div class="field roomy">
        <FileDrop
          id="documents"
          label="Files to convert"
          multiple
          describedBy="about-documents"
          onFiles={add}
        >
          Choose or drop Word (.docx) and PDF files
        </FileDrop>
        <p id="about-documents" class="help">
          A web page cannot use your computer’s fonts. To keep a document’s own, add its .ttf or .otf files
          too.
        </p>
        <ProblemText problem={refusal} />
      </div>
      {files.length > 0 && <Queue files={files} onChange={setFiles} />}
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
              Saved to your downloads: <SaveLink file={done.file} />, with{" "}
              {counted(done.report.files[0]?.pages ?? 0, "page")}.
            </p>
            <RemarkList remarks={forThisScreen(done.report)} />
          </div>
        )}
      </div>
      {done && <Command command={done.command} supplied={done.supplied} readsOwnFiles />}
    </div>
  );
}

function Switches({ chosen, onChange }: { chosen: string[]; onChange(names: string[]): void }): VNode {
  const isOffered = (name: string, others: string[]): boolean =>
    name !== "right-to-left" || others.includes("booklet");
  const toggle = (name: string): void => {
    const next = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
    onChange(next.filter((other) => isOffered(other, next)));
  };
  return (
    <div class="stack">
      {Object.entries(SWITCHES)
        .filter(([name]) => isOffered(name, chosen))
        .map(([name, label]) => (
          <label key={name} class="tick">
            <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
            {label}
          </label>
        ))}
    </div>
  );
}

function Queue({ files, onChange }: { files: Input[]; onChange(files: Input[]): void }): VNode {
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
        </li>
      ))}
    </ol>
  );
}
