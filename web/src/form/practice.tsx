// What the practice kinds ask: a level's sums, sums chosen by button, words or pictures.

import type { VNode } from "preact";
import type { Draft } from "../book/draft.ts";
import { holdsAList } from "../book/lists.ts";
import { type Source, sourceOf, withSource } from "../book/questions.ts";
import { FAMILIES, type Family, legendOf, readSums, type Sums, specOf } from "../book/sums.ts";
import { useForm } from "./context.ts";
import { Field } from "./field.tsx";
import { toggled } from "./mixing.tsx";

const SOURCES: [Source, string][] = [
  ["sums", "Sums I choose"],
  ["level", "Sums by level"],
  ["words", "A list of words"],
  ["pictures", "The theme’s pictures"],
];

const CARRYING = [
  ["", "Either"],
  ["no-carry", "Without"],
  ["carry", "With"],
] as const;

interface ChipProps {
  /** The chips of one name are alternatives. */
  name?: string | undefined;
  text: string;
  /** For a screen reader, where the text alone would not do. */
  label?: string;
  isOn: boolean;
  onPress(): void;
}

function Chip({ name, text, label, isOn, onPress }: ChipProps): VNode {
  const type = name ? "radio" : "checkbox";
  return (
    <label class="chip">
      <input type={type as "radio"} name={name} aria-label={label} checked={isOn} onChange={onPress} />
      {text}
    </label>
  );
}

export function PracticeField(): VNode {
  const { draft, catalog, edit, replace } = useForm();
  const current = sourceOf(draft, catalog);
  const choose = (source: Source): void => {
    const change = (stored: Draft): Draft => withSource(stored, catalog, source);
    const losesWords = holdsAList(draft, "words") && !holdsAList(change(draft), "words");
    if (losesWords) replace("Your words are no longer used.", change);
    else edit("practice", change);
  };
  return (
    <Field name="practice" shape="group">
      <div class="sizes">
        {SOURCES.map(([source, text]) => (
          <Chip
            key={source}
            name="source"
            text={text}
            isOn={source === current}
            onPress={() => choose(source)}
          />
        ))}
      </div>
      {current === "sums" && <ChosenSums />}
    </Field>
  );
}

function ChosenSums(): VNode {
  const form = useForm();
  const chosen = readSums(form.values("practice"));
  const choose = (all: Sums[]): void => form.set("practice", all.map(specOf));
  const toggle = ({ name, usual }: Family): void =>
    choose(toggled(chosen, chosen.find((sums) => sums.name === name) ?? { name, numbers: usual, carry: "" }));
  return (
    <div class="sums">
      <div class="sizes">
        {FAMILIES.map((family) => (
          <Chip
            key={family.name}
            text={family.title}
            isOn={chosen.some(({ name }) => name === family.name)}
            onPress={() => toggle(family)}
          />
        ))}
      </div>
      {chosen.map((sums, place) => {
        const family = FAMILIES.find(({ name }) => name === sums.name);
        const change = (changed: Sums): void => choose(chosen.with(place, changed));
        const id = `${sums.name}-${place}`;
        return (
          family &&
          family.takes !== "nothing" && (
            <Range key={id} id={id} family={family} sums={sums} onChange={change} />
          )
        );
      })}
    </div>
  );
}

interface RangeProps {
  id: string;
  family: Family;
  sums: Sums;
  onChange(sums: Sums): void;
}

/** The tables of one family, or its limit. */
function Range({ id, family, sums, onChange }: RangeProps): VNode {
  const isLimit = family.takes === "limit";
  const legend = legendOf(family);
  const offered = [...new Set([...family.offered, ...sums.numbers])].sort((a, b) => a - b);
  return (
    <>
      <fieldset class="columns">
        <legend>{legend}</legend>
        {offered.map((number) => (
          <Chip
            key={number}
            name={isLimit ? id : undefined}
            text={String(number)}
            label={`${legend} ${number}`}
            isOn={sums.numbers.includes(number)}
            onPress={() => onChange({ ...sums, numbers: isLimit ? [number] : toggled(sums.numbers, number) })}
          />
        ))}
      </fieldset>
      {family.canCarry && (
        <fieldset class="sizes">
          <legend>Crossing tens</legend>
          {CARRYING.map(([carry, text]) => (
            <Chip
              key={carry}
              name={`${id}-carry`}
              text={text}
              label={`${family.title}, crossing tens: ${text}`}
              isOn={sums.carry === carry}
              onPress={() => onChange({ ...sums, carry })}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
