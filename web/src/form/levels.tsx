// Levels, chosen by meaning.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  chosenKinds,
  chosenLevels,
  keepsSectionLevels,
  sharedLevels,
  templateSettings,
} from "../book/draft.ts";
import { kindTitle } from "../book/labels.ts";
import { capitalised } from "../book/wording.ts";
import type { Kind, Minutes } from "../engine/protocol.ts";
import { useForm } from "./context.ts";
import { Field } from "./field.tsx";
import { toggled, useMixing } from "./mixing.tsx";

export function LevelField(): VNode {
  const form = useForm();
  const kinds = chosenKinds(form.draft, form.catalog);
  const chosen = chosenLevels(form.draft, form.catalog);
  const bySection = keepsSectionLevels(form.draft, form.catalog);
  const template = templateSettings(form.draft, form.catalog);
  const offered = bySection ? template.levels : sharedLevels(kinds);
  const chooseOne = (level: number | undefined): void => {
    const shared = sharedLevels(kinds);
    form.set("level", [String(level && shared.includes(level) ? level : (shared[0] ?? level))]);
  };
  // `level` would give every section every level, and so make more puzzles for each that is unticked.
  const choose = (levels: number[]): void => {
    const possible = levels.filter((level) => offered.includes(level));
    const sorted = (possible.length > 0 ? possible : levels).toSorted((a, b) => a - b).map(String);
    if (!bySection) form.set("level", sorted);
    else form.set("only-levels", possible.length < offered.length ? sorted : undefined);
  };
  const backToSections = (): void => {
    if (template.sections > 0 && template.levels.length > 1) form.set("level", undefined);
  };
  const { isMixing, type, toggle } = useMixing(
    "Several levels",
    chosen.length,
    () => chooseOne(chosen[0]),
    backToSections,
  );
  return (
    <Field name="level" shape="group">
      {toggle}
      <div class="ladder">
        {form.catalog.bands.map(({ name, levels }) => (
          <div key={name} class="band">
            {levels.map((level) => (
              <label key={level} class="chip">
                <input
                  type={type as "radio"}
                  name="level"
                  aria-label={`Level ${level}, ${name}`}
                  checked={chosen.includes(level)}
                  disabled={!offered.includes(level) && !chosen.includes(level)}
                  onChange={() => (isMixing ? choose(toggled(chosen, level)) : chooseOne(level))}
                />
                {level}
              </label>
            ))}
            <span aria-hidden="true">{capitalised(name)}</span>
          </div>
        ))}
      </div>
      {bySection && (
        <p class="help">Each part has its own levels. One that has none of those ticked takes the nearest.</p>
      )}
      {chosen.length > 0 ? (
        <Meanings kinds={kinds} levels={chosen} />
      ) : (
        <p class="help">Every level that has such puzzles is used, unless you choose one.</p>
      )}
    </Field>
  );
}

/** What the chosen levels ask of the reader, for one kind at a time. */
function Meanings({ kinds, levels }: { kinds: Kind[]; levels: number[] }): VNode {
  const [shown, setShown] = useState<string>();
  const kind = kinds.find(({ id }) => id === shown) ?? kinds[0];
  return (
    <div class="meanings">
      {kinds.length > 1 && (
        <label class="row">
          What they mean for
          <select value={kind?.id} onChange={({ currentTarget }) => setShown(currentTarget.value)}>
            {kinds.map((other) => (
              <option key={other.id} value={other.id}>
                {kindTitle(other)}
              </option>
            ))}
          </select>
        </label>
      )}
      <ul aria-live="polite">
        {kind?.levels
          .filter(({ level }) => levels.includes(level))
          .map(({ level, meaning, minutes }) => (
            <li key={level}>
              <strong>Level {level}</strong>{" "}
              <span>
                {capitalised(meaning)}
                {minutes && <span class="minutes"> {timeInWords(minutes)}</span>}
              </span>
            </li>
          ))}
      </ul>
    </div>
  );
}

function timeInWords({ typical, from, to }: Minutes): string {
  const [about, least, most] = [typical, from, to].map((minutes) => Math.max(1, Math.round(minutes)));
  return `Adults take about ${about} min${least === most ? "" : `, mostly ${least} to ${most}`}.`;
}
