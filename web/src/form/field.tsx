// What stands around a control: its label, its help, and its error.

import type { ComponentChildren, VNode } from "preact";
import { labelOf } from "../book/labels.ts";
import { formVocabulary, plainWords } from "../book/plain-words.ts";
import { takeDropped } from "../ui/files.tsx";
import { ProblemText } from "../ui/messages.tsx";
import { type Form, useForm } from "./context.ts";

/** In place of the catalogue's help, where that speaks of what only the command has. */
const HELP: Record<string, string> = {
  animals: "Tick them in the order of the legend.",
  answers: "",
  bank: "",
  background: "A tint can ease reading. Choose one, or type a colour such as #FFF8E1.",
  calls: "The call at which the first card has a line. Otherwise it comes about halfway.",
  case: "",
  closing:
    "Your own text at the end. A short first line is its heading, and a line of --- starts a new page.",
  count: "",
  exclude: "A book or manifest that you made before, or codes and grids, one to a line.",
  from: "A book, manifest or file of puzzles, or codes and grids, one to a line.",
  group: "",
  "heading-font": "",
  hide: "",
  ink: "",
  kind: "",
  lang: "",
  level: "",
  minutes: "",
  mix: "",
  names:
    "One name to a line, or a list as your school saves it, perhaps with a column headed Group. It stays on this device.",
  only: "One name to a line. To reprint a sheet that you handed out, go to “My work”.",
  paper: "",
  "per-page": "",
  pictures: "One for each symbol: four for a 4×4. They stay on this device.",
  poster: "Each mystery picture is one tile of a big picture for the wall.",
  practice: "",
  "print-cover": "Back, spine and front as a second PDF, sized to fit the book.",
  seed: "The same seed gives the same puzzles.",
  shape: "",
  step: "",
  style: "",
  technique: "",
  "text-font": "",
  theme: "",
  title: "",
  winners: "",
  words: "With commas between, or one to a line. For a clue, write “cat - it purrs”.",
};

function helpFor(name: string, { catalog }: Form): string {
  const key = catalog.keys.find((other) => other.name === name);
  return HELP[name] ?? (key && key.help !== key.label ? plainWords(key.help, formVocabulary(catalog)) : "");
}

interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

/** The attributes that tie a control to its field. */
export function controlProps(name: string, form: Form): ControlProps {
  return { id: `key-${name}`, "aria-describedby": `about-${name}`, "aria-invalid": form.fault?.key === name };
}

interface Props {
  name: string;
  /** A `group` has several controls, and a `switch` has its label after it. */
  shape?: "single" | "group" | "switch";
  /** Whether it needs the whole width of the form. */
  isWide?: boolean;
  /** Takes files that are dropped anywhere on a group. */
  onFiles?(files: File[]): void;
  children: ComponentChildren;
}

export function Field({
  name,
  shape = "single",
  isWide = shape === "group",
  onFiles,
  children,
}: Props): VNode {
  const form = useForm();
  const help = helpFor(name, form);
  const text = labelOf(name, form.catalog);
  const label = <label for={`key-${name}`}>{text}</label>;
  const about = (
    <div id={`about-${name}`} class="about">
      {help && <p class="help">{help}</p>}
      <ProblemText problem={form.fault?.key === name ? form.fault.problem : undefined} />
    </div>
  );
  const classes = `field ${shape}${isWide ? " wide" : ""}`;
  if (shape === "group") {
    return (
      <fieldset
        id={`field-${name}`}
        class={classes}
        aria-describedby={`about-${name}`}
        onDrop={onFiles && ((event) => takeDropped(event, onFiles))}
      >
        <legend>{text}</legend>
        {children}
        {about}
      </fieldset>
    );
  }
  return (
    <div id={`field-${name}`} class={classes}>
      {shape === "single" && label}
      {children}
      {shape === "switch" && label}
      {about}
    </div>
  );
}

/** Brings a key's control into view, and gives it the keyboard. */
export function goToField(name: string): void {
  const field = document.getElementById(`field-${name}`);
  field?.scrollIntoView({ block: "center" });
  field?.querySelector<HTMLElement>("input, select, textarea")?.focus({ preventScroll: true });
}
