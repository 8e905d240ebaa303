// From a printed code to its answer, and the steps to it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { quoted } from "./book/command.ts";
import { type Engine, Problem, type Watch } from "./engine/engine.ts";
import type { Explanation, Spec } from "./engine/protocol.ts";
import { kindTitle } from "./form/puzzle-fields.tsx";
import { namedBlob, useObjectUrl } from "./ui/files.tsx";
import { Fold } from "./ui/fold.tsx";
import { Command, ProblemText } from "./ui/messages.tsx";
import { PictureOrder } from "./ui/picture-order.tsx";
import { useServices } from "./ui/services.ts";
import { Progress, useTask } from "./ui/task.tsx";

interface Answer extends Explanation {
  code: string;
  question: Blob;
  answer: Blob;
}

async function lookUp(engine: Engine, code: string, pictures: string[], watch: Watch): Promise<Answer> {
  const keys: Spec["keys"] = [
    ["from", [code]],
    ["answers", ["answer.svg"]],
  ];
  if (pictures.length > 0) keys.push(["animals", pictures]);
  const spec = { template: "worksheet", keys };
  try {
    const { value } = await engine.ask({ ask: "explain", spec }, [], watch);
    const { files } = await engine.ask({ ask: "render", spec, output: "puzzle.svg", zip: false }, [], watch);
    return {
      ...value,
      code,
      question: namedBlob(".svg", files[0]).blob,
      answer: namedBlob(".svg", files[1]).blob,
    };
  } catch (error) {
    // The engine takes whatever is neither a code nor a grid for the name of a file.
    const isNoCode = error instanceof Problem && /^cannot read |^standard input/.test(error.message);
    throw isNoCode ? notACode() : error;
  }
}

function notACode(): Problem {
  return new Problem("that is not a code", "a code has 16 letters and digits, and stands under its puzzle");
}

export function AnswerScreen(): VNode {
  const { errands } = useServices();
  const [code, setCode] = useState("");
  const task = useTask<Answer>();
  const ask = (text: string, pictures: string[]): void =>
    task.start((watch) => (text ? lookUp(errands, text, pictures, watch) : Promise.reject(notACode())));
  const found = task.problem ? undefined : task.result;
  return (
    <div class="sheet">
      <h2>Find an answer</h2>
      <p class="lede">Lost the answer page? Type the code that is printed under the puzzle.</p>
      <form
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          ask(code.trim(), []);
        }}
      >
        <label for="code">The puzzle’s code</label>
        <div class="row">
          <input
            id="code"
            type="text"
            class="code"
            placeholder="HBAT-J4PK-A2RE-5VZ7"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            aria-describedby="about-code"
            aria-invalid={Boolean(task.problem)}
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
          <button type="submit" class="primary">
            Show the answer
          </button>
        </div>
        <div id="about-code" class="about">
          <p class="help">
            Any Sudoku works too: type its rows in one line, with a dot for each blank. Word puzzles have no
            code.
          </p>
          <ProblemText problem={task.problem} />
        </div>
      </form>
      <Progress task={task} label="Solving" />
      <div role="status" class="unseen">
        {task.status === "done" && "The answer is below."}
      </div>
      {found && <Found key={found.code} found={found} onPictures={(pictures) => ask(found.code, pictures)} />}
    </div>
  );
}

function Found({ found, onPictures }: { found: Answer; onPictures(names: string[]): void }): VNode {
  const { catalog } = useServices();
  const [legend, setLegend] = useState<string[]>([]);
  const kind = catalog.kinds.find(({ id }) => id === found.kind);
  const needed = found.pictures.length;
  const choose = (names: string[]): void => {
    setLegend(names.slice(0, needed));
    if (names.length === needed) onPictures(names);
  };
  const pictures = needed > 0 ? ` --animals ${found.pictures.join(",")}` : "";
  return (
    <>
      <h3>
        {kind && kindTitle(kind)}, {found.level ? `level ${found.level}` : "beyond level 10"}
      </h3>
      <div class="figures">
        <figure>
          <img src={useObjectUrl(found.question)} alt="The puzzle’s grid" />
          <figcaption>The puzzle</figcaption>
        </figure>
        <figure>
          <img src={useObjectUrl(found.answer)} alt="The grid, solved as the steps below tell" />
          <figcaption>The answer</figcaption>
        </figure>
      </div>
      {needed > 0 && (
        <Fold title="My sheet has other pictures" aside={`Tick the ${needed} of its legend, in order`}>
          <div class="wide">
            <PictureOrder firstTheme={undefined} chosen={legend} onChange={choose} />
          </div>
        </Fold>
      )}
      <h3>Step by step</h3>
      <ol class="steps">
        {found.steps.map((step, place) => (
          <li key={`${place} ${step}`}>{step}</li>
        ))}
      </ol>
      <Command
        command={`puzzlebook explain ${quoted(found.code)}${pictures}`}
        supplied={[]}
        readsOwnFiles={false}
      />
    </>
  );
}
