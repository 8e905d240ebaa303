// The form: the common choices in view, and every other key of the catalogue folded under its group.

import type { VNode } from "preact";
import { chosenKinds, type Draft, hasCover, isHeeded, isSet, offeredKeys, valuesOf } from "../book/draft.ts";
import { isIdle, sourceOf } from "../book/questions.ts";
import type { Start } from "../book/starts.ts";
import { counted } from "../book/wording.ts";
import type { Catalog, Key, KeyType } from "../engine/protocol.ts";
import { Fold } from "../ui/fold.tsx";
import { useForm } from "./context.ts";
import { FileField, FontField, ListField } from "./file-fields.tsx";
import { KindField } from "./kinds.tsx";
import { LevelField } from "./levels.tsx";
import { MinutesField, ShapeField, TechniqueField, WinnersField } from "./menu-fields.tsx";
import { AmountField, AnswersField, PaperField, PerPageField } from "./page-fields.tsx";
import { ChosenPicturesField, ThemeField } from "./picture-fields.tsx";
import {
  ChoiceField,
  ChoicesField,
  ClosingField,
  ColorField,
  type KeyProps,
  LinesField,
  OptionalSwitchField,
  SwitchField,
  TextField,
} from "./plain-fields.tsx";
import { PracticeField } from "./practice.tsx";
import { PupilsField } from "./pupils.tsx";
import { WordsField } from "./words.tsx";

type Control = (props: KeyProps) => VNode;

const BY_TYPE: Record<KeyType, Control> = {
  switch: SwitchField,
  number: TextField,
  choice: ChoiceField,
  choices: ChoicesField,
  kinds: KindField,
  levels: LevelField,
  list: TextField,
  line: TextField,
  lines: LinesField,
  prose: LinesField,
  length: TextField,
  paper: PaperField,
  color: ColorField,
  date: TextField,
  file: FileField,
  files: FileField,
  inputs: ListField,
  folder: FileField,
};

const BY_NAME: Record<string, Control> = {
  animals: ChosenPicturesField,
  answers: AnswersField,
  closing: ClosingField,
  count: AmountField,
  "heading-font": FontField,
  minutes: MinutesField,
  names: PupilsField,
  "per-page": PerPageField,
  practice: PracticeField,
  "print-cover": SwitchField,
  shape: ShapeField,
  technique: TechniqueField,
  "text-font": FontField,
  theme: ThemeField,
  winners: WinnersField,
  words: WordsField,
};

interface Section {
  title: string;
  keys: string[];
}

const PUZZLES: Section = {
  title: "The puzzles",
  keys: [
    "kind",
    "level",
    "minutes",
    "technique",
    "count",
    "shape",
    "step",
    "message",
    "poster",
    "tiles",
    "mix",
  ],
};
const QUESTIONS: Section = { title: "The questions", keys: ["practice", "winners", "calls"] };
const OWNER: Section = { title: "The birthday child", keys: ["owner"] };
const WORDS: Section = { title: "Your words", keys: ["words", "case", "bank", "accents"] };
const PUPILS: Section = { title: "Your class", keys: ["names", "same-puzzles"] };
const LOOK: Section = { title: "The look", keys: ["theme", "style", "ink", "text-font", "background"] };
const PAGE: Section = {
  title: "The page",
  keys: [
    "title",
    "paper",
    "per-page",
    "answers",
    "lang",
    "hide",
    "start-date",
    "every",
    "owner",
    "cover-picture",
  ],
};
const COVER: Section = {
  title: "The cover",
  keys: ["subtitle", "author", "cover-picture", "stock", "blurb"],
};

/** Keys that have no control of their own, each with the key whose control sets it. */
const SET_WITH: Record<string, string> = { total: "count", "only-levels": "level", group: "names" };

export function controlOf(key: string): string {
  return SET_WITH[key] ?? key;
}

/** The sections in view, with the keys that matter for this draft. */
function sectionsFor(start: Start, draft: Draft, catalog: Catalog): Section[] {
  const kinds = chosenKinds(draft, catalog);
  const has = (key: string): boolean => isSet(draft, catalog, key);
  const isWanted: Record<string, boolean> = {
    tiles: kinds.some((kind) => kind.has_pictures) || has("tiles"),
    // A 4×4 needs nothing but singles.
    technique: kinds.some(({ size, heeds }) => size !== 4 && heeds.includes("technique")) || has("technique"),
    mix: kinds.length > 1,
    background: valuesOf(draft, catalog, "style")[0] === "clear" || has("background"),
    every: has("start-date"),
    owner: start.leadsWith !== "owner" && (has("belongs-to") || has("certificate")),
    "cover-picture": has("cover") && !hasCover(draft, catalog),
  };
  const [puzzles, look, page] = [PUZZLES, LOOK, PAGE].map(({ title, keys }) => ({
    title,
    keys: keys.filter((key) => isWanted[key] ?? true),
  }));
  const asks = isHeeded(draft, catalog, "practice");
  const hasWords = asks ? sourceOf(draft, catalog) === "words" : hasChanged(draft, "words");
  const words = (hasWords || kinds.some((kind) => kind.takes_words)) && WORDS;
  const questions = asks && QUESTIONS;
  const first = {
    words: [WORDS, PUPILS, puzzles, questions],
    names: [PUPILS, puzzles, questions, words],
    practice: [questions, words, PUPILS, puzzles],
    owner: [OWNER, puzzles, questions, words],
    none: [puzzles, questions, words],
  };
  const all = [...first[start.leadsWith ?? "none"], look, page, hasCover(draft, catalog) && COVER];
  return all.flatMap((section) => section || []);
}

function hasChanged({ values, typed, files }: Draft, key: string): boolean {
  return Boolean(values[key] || typed[key] || files[key]?.length);
}

function control(key: Key): VNode {
  const isOptional = key.type === "switch" && key.example !== null;
  const Control = BY_NAME[key.name] ?? (isOptional ? OptionalSwitchField : BY_TYPE[key.type]);
  return <Control key={key.name} of={key} />;
}

export function Form({ start }: { start: Start }): VNode {
  const { catalog, draft, fault } = useForm();
  const sections = sectionsFor(start, draft, catalog);
  const keys = offeredKeys(catalog).filter(
    ({ name }) => controlOf(name) === name && !isIdle(draft, catalog, name),
  );
  // Words are asked for once a word puzzle is chosen, and never in a fold.
  const folded = keys.filter(
    ({ name }) => ![WORDS, ...sections].some((section) => section.keys.includes(name)),
  );
  return (
    <>
      {sections.map(({ title, keys: names }) => (
        <section key={title} class="part" aria-label={title}>
          <h2>{title}</h2>
          <div class="fields">
            {names.flatMap((name) => keys.filter((key) => key.name === name)).map(control)}
          </div>
        </section>
      ))}
      <section class="part" aria-label="More settings">
        <h2>More settings</h2>
        {[...new Set(folded.map((key) => key.group))].map((group) => {
          const members = folded.filter((key) => key.group === group);
          const changes = members.filter(({ name }) => hasChanged(draft, name)).length;
          const contents = members.map(({ label }) => label).join(" · ");
          return (
            <Fold
              key={group}
              title={changes > 0 ? `${group} (${counted(changes, "change")})` : group}
              aside={contents}
              wantsOpen={members.some(({ name }) => name === fault?.key)}
            >
              {members.map(control)}
            </Fold>
          );
        })}
      </section>
    </>
  );
}
