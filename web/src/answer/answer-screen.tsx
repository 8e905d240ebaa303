// From a printed code, a typed grid or a word on a sheet to the answer, and the steps to it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { quoted } from "../book/command.ts";
import { kindTitle } from "../book/labels.ts";
import { counted, dayAndTime } from "../book/wording.ts";
import type { Watch } from "../engine/engine.ts";
import { useObjectUrl } from "../ui/files.tsx";
import { Fold } from "../ui/fold.tsx";
import { Command, ProblemText } from "../ui/messages.tsx";
import { PictureOrder } from "../ui/picture-order.tsx";
import { useServices } from "../ui/services.ts";
import { Progress, useTask } from "../ui/task.tsx";
import { type Answer, answerOfMade, answerOfTyped, lookUp, type Match, type Outcome } from "./look-up.ts";
import { TypedGrid } from "./typed-grid.tsx";

const MOST_MATCHES = 60;

export function AnswerScreen(): VNode {
  const services = useServices();
  const [text, setText] = useState("");
  const task = useTask<Outcome>();
  const show = (find: (watch: Watch) => Promise<Answer>): void =>
    task.start(async (watch) => ({ answer: await find(watch) }));
  const outcome = task.problem ? undefined : task.result;
  return (
    <div class="sheet">
      <h2>Find an answer</h2>
      <p class="lede">Lost the answer page? Type the code that is printed under the puzzle.</p>
      <form
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          task.start((watch) => lookUp(services, text.trim(), watch));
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
            value={text}
            onInput={({ currentTarget }) => {
              setText(currentTarget.value);
              task.reset();
            }}
          />
          <button type="submit" class="primary">
            Show the answer
          </button>
        </div>
        <div id="about-code" class="about">
          <p class="help">
            A word puzzle has no code. If it was made on this device, type one of its words, its title or the
            pupil’s name. For any Sudoku, type its rows in one line with a dot for each blank. A full one is
            checked.
          </p>
          <ProblemText problem={task.problem} />
        </div>
      </form>
      <Progress task={task} label="Solving" />
      <div role="status" class="unseen">
        {task.status === "done" && "What was found is below."}
      </div>
      {outcome && "matches" in outcome && (
        <Matches
          matches={outcome.matches}
          onChoose={(match) => show((watch) => answerOfMade(services, match, watch))}
        />
      )}
      {outcome && "answer" in outcome && (
        <Found
          found={outcome.answer}
          onPictures={(pictures) =>
            show((watch) => answerOfTyped(services, outcome.answer.input, pictures, watch))
          }
        />
      )}
    </div>
  );
}

function whereabouts({ made, puzzle: { number, name } }: Match): string {
  return `puzzle ${number} of “${made.title}”${name ? `, for ${name}` : ""}, made on ${dayAndTime(made.at)}`;
}

function Matches({ matches, onChoose }: { matches: Match[]; onChoose(match: Match): void }): VNode {
  const { kinds } = useServices().catalog;
  return (
    <>
      <h3>Which of these {counted(matches.length, "puzzle")}?</h3>
      <ul class="matches">
        {matches.slice(0, MOST_MATCHES).map((match) => (
          <li key={`${match.made.id} ${match.puzzle.number}`}>
            <button type="button" class="link" onClick={() => onChoose(match)}>
              {kinds.find(({ name }) => name === match.puzzle.kind)?.title}: {whereabouts(match)}
            </button>
          </li>
        ))}
      </ul>
      {matches.length > MOST_MATCHES && <p class="help">To see the others, add a word or a name.</p>}
    </>
  );
}

function Found({ found, onPictures }: { found: Answer; onPictures(names: string[]): void }): VNode {
  const { kinds } = useServices().catalog;
  const kind = kinds.find(({ id }) => id === found.kind);
  const { figures, grid, match, pictures } = found;
  if (!figures) {
    return (
      <>
        <h3>{found.fault ? "This grid is not right" : "This grid is full, and it is right"}</h3>
        <ProblemText problem={found.fault ?? undefined} />
        {grid && <TypedGrid grid={grid} />}
      </>
    );
  }
  const animals = pictures.length > 0 ? ` --animals ${pictures.join(",")}` : "";
  return (
    <>
      <h3>
        {kind && kindTitle(kind)}, {found.level ? `level ${found.level}` : "beyond level 10"}
      </h3>
      {match && <p>This is {whereabouts(match)}.</p>}
      {!match && kind?.has_pictures && pictures.length === 0 && (
        <p>Each number stands for the picture that has it in the sheet’s legend.</p>
      )}
      <Figures figures={figures} />
      {!match && kind?.has_pictures && <Legend size={kind.size ?? 0} onPictures={onPictures} />}
      {found.steps.length > 0 && <h3>Step by step</h3>}
      <ol class="steps">
        {found.steps.map((step, place) => (
          <li key={`${place} ${step}`}>{step}</li>
        ))}
      </ol>
      {found.is_stuck && (
        <p>
          The steps run out here, since no technique of the ten levels goes further. The answer above was
          found by search, and is the only one.
        </p>
      )}
      {!match && (
        <Command
          command={`puzzlebook explain ${quoted(found.input)}${animals}`}
          supplied={[]}
          readsOwnFiles={false}
        />
      )}
    </>
  );
}

function Figures({ figures: [question, answer] }: { figures: [Blob, Blob] }): VNode {
  return (
    <div class="figures">
      <figure>
        <img src={useObjectUrl(question)} alt="The puzzle’s grid" />
        <figcaption>The puzzle</figcaption>
      </figure>
      <figure>
        <img src={useObjectUrl(answer)} alt="The grid, solved as the steps below tell" />
        <figcaption>The answer</figcaption>
      </figure>
    </div>
  );
}

function Legend({ size, onPictures }: { size: number; onPictures(names: string[]): void }): VNode {
  const [legend, setLegend] = useState<string[]>([]);
  const choose = (names: string[]): void => {
    const next = names.slice(0, size);
    setLegend(next);
    if (next.length === size || legend.length === size) onPictures(next.length === size ? next : []);
  };
  return (
    <Fold title="Show it in my sheet’s pictures" aside={`Tick the ${size} of its legend, in order`}>
      <div class="wide">
        <PictureOrder firstTheme={undefined} chosen={legend} onChange={choose} />
      </div>
    </Fold>
  );
}
