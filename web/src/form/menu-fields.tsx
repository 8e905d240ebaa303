// Keys that the command takes as text, and for which the page has a menu.

import type { VNode } from "preact";
import { withValues } from "../book/draft.ts";
import { choiceLabel } from "../book/labels.ts";
import { capitalised } from "../book/wording.ts";
import { useForm } from "./context.ts";
import { controlProps, Field } from "./field.tsx";
import type { KeyProps } from "./plain-fields.tsx";

type Option = [value: string, text: string];

const OUTLINES = ["circle", "heart", "star", "diamond"];

const TIMES: Option[] = [
  ["..4", "Up to 4"],
  ["4..6", "4 to 6"],
  ["5..10", "5 to 10"],
  ["10..15", "10 to 15"],
  ["15..", "15 or more"],
];

interface MenuProps {
  name: string;
  /** An empty value leaves the key unset. */
  options: Option[];
  /** Whether a choice lets go of the chosen level, at which it may never turn up. */
  freesLevel?: boolean;
}

function Menu({ name, options, freesLevel = false }: MenuProps): VNode {
  const form = useForm();
  const [value = ""] = form.values(name);
  // A template or a link may have any value.
  const all = options.some(([known]) => known === value) ? options : [...options, [value, value]];
  const choose = (choice: string): void =>
    form.edit(name, (draft) => {
      const changed = withValues(draft, name, choice ? [choice] : undefined);
      return freesLevel && choice ? withValues(changed, "level", undefined) : changed;
    });
  return (
    <Field name={name}>
      <select
        {...controlProps(name, form)}
        value={value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {all.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function ShapeField(): VNode {
  const { catalog, values } = useForm();
  const pictures = catalog.themes.find(({ name }) => name === values("theme")[0])?.pictures ?? [];
  const options: Option[] = [
    ["", "The usual square"],
    ...OUTLINES.map((name): Option => [name, capitalised(name)]),
    ...pictures
      .filter(({ name }) => !OUTLINES.includes(name))
      .map(({ name, word }): Option => [name, capitalised(word)]),
  ];
  return <Menu name="shape" options={options} />;
}

export function WinnersField(): VNode {
  const some = [2, 3, 4, 5, 10].map((count): Option => [String(count), `${count} cards together`]);
  return (
    <Menu name="winners" options={[["1", "One card"], ...some, ["all", choiceLabel("winners", "all")]]} />
  );
}

export function MinutesField(): VNode {
  return <Menu name="minutes" options={[["", "Any"], ...TIMES]} freesLevel />;
}

export function TechniqueField({ of: { name, choices } }: KeyProps): VNode {
  const options = choices.map((choice): Option => [choice, choiceLabel(name, choice)]);
  return <Menu name={name} options={[["", "Any"], ...options]} freesLevel />;
}
