// The class list, shown as it was read.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { classIdentity, levelsByName, pupilIds, readClass, withPupilChoice } from "../book/class.ts";
import { chosenKinds, chosenLevels, PUPIL_LEVELS, PUPIL_LOOKS, sharedLevels } from "../book/draft.ts";
import { holdsAList } from "../book/lists.ts";
import { isIdle } from "../book/questions.ts";
import { counted } from "../book/wording.ts";
import type { ClassList } from "../engine/protocol.ts";
import { useServices } from "../ui/services.ts";
import { useTask } from "../ui/task.tsx";
import { useForm } from "./context.ts";
import { Field } from "./field.tsx";
import { ListField } from "./file-fields.tsx";
import type { KeyProps } from "./plain-fields.tsx";
import { ListChoice, ListSaver } from "./saved-lists.tsx";
import { SheetChoice } from "./sheet-choice.tsx";

/** A whole school would make the form slow. */
const MOST_SHOWN = 300;

function useClassList(): ClassList | undefined {
  const { draft, catalog, values } = useForm();
  const { errands } = useServices();
  const reading = useTask<ClassList>();
  const hasList = holdsAList(draft, "names") || values("names").length > 0;
  useEffect(() => {
    if (hasList) reading.start(() => readClass(errands, catalog, draft));
    else reading.reset();
  }, [classIdentity(draft)]);
  // The preview meets the same error, and reports it.
  return reading.problem ? undefined : reading.result;
}

export function PupilsField({ of }: KeyProps): VNode {
  const list = useClassList();
  return (
    <ListField of={of}>
      <ListChoice of="names" />
      {list && (
        <SheetChoice
          of="names"
          sheets={list.sheets.map(({ name }) => name)}
          chosen={list.sheets.find((sheet) => sheet.is_read)?.name}
        />
      )}
      {list && <ColumnChoice columns={list.columns} />}
      <Groups found={list?.groups ?? []} />
      {list && <IdleLevels pupils={list.pupils} />}
      {list && list.pupils.length > 0 && <Pupils pupils={list.pupils} />}
      <ListSaver of="names" />
    </ListField>
  );
}

/** Says so when pupils have levels that the chosen questions take no notice of. */
function IdleLevels({ pupils }: Pick<ClassList, "pupils">): VNode | null {
  const { draft, catalog } = useForm();
  const hasLevels = draft.values[PUPIL_LEVELS] || pupils.some(({ levels }) => levels);
  if (!hasLevels || !isIdle(draft, catalog, "level")) return null;
  return (
    <p class="help">Every level gets the questions that you chose. “Sums by level” gives each its own.</p>
  );
}

interface LevelProps {
  label: string;
  value: string;
  /** What it says while no level is chosen. */
  unset: string;
  onChange(level: string): void;
}

function LevelChoice({ label, value, unset, onChange }: LevelProps): VNode {
  const { draft, catalog } = useForm();
  const offered = sharedLevels(chosenKinds(draft, catalog)).map(String);
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      <option value="">{unset}</option>
      {[...new Set([...offered, value])].filter(Boolean).map((level) => (
        <option key={level} value={level}>
          Level {level}
        </option>
      ))}
    </select>
  );
}

/** A level for each group of the list. */
function Groups({ found }: { found: string[] }): VNode | null {
  const form = useForm();
  const given = levelsByName(form.values("group").flatMap((value) => value.split(",").filter(Boolean)));
  const spelled = (group: string): string =>
    [...given.keys()].find((other) => other.toLowerCase() === group.toLowerCase()) ?? group;
  const groups = [...new Set([...found.map(spelled), ...given.keys()])];
  if (groups.length === 0) return null;
  // The engine wants a level for every group or for none, so the others start at that of the sheet.
  const choose = (chosen: string, level: string): void => {
    const usual = String(chosenLevels(form.draft, form.catalog)[0] ?? 1);
    const levelOf = (group: string): string => (group === chosen ? level : given.get(group)) || usual;
    form.set(
      "group",
      groups.map((group) => `${group}=${levelOf(group)}`),
    );
  };
  return (
    <Field name="group" shape="group">
      <div class="row">
        {groups.map((group) => (
          <div key={group} class="row tight">
            <bdi>{group}</bdi>
            <LevelChoice
              label={`Level of the group ${group}`}
              value={given.get(group) ?? ""}
              unset="As the sheet"
              onChange={(level) => choose(group, level)}
            />
          </div>
        ))}
        {form.draft.values.group && (
          <button type="button" class="small" onClick={() => form.set("group", undefined)}>
            Clear these levels
          </button>
        )}
      </div>
    </Field>
  );
}

function ColumnChoice({ columns }: Pick<ClassList, "columns">): VNode | null {
  const form = useForm();
  if (columns.length < 2) return null;
  const found = columns.filter((column) => column.holds_names).map(({ number }) => String(number));
  const picked = form.draft.values["name-column"]?.filter((value) => /^\d+$/.test(value));
  const chosen = picked?.length ? picked : found;
  const toggle = (number: string): void => {
    const next = chosen.includes(number) ? chosen.filter((other) => other !== number) : [...chosen, number];
    form.set("name-column", next.length > 0 ? next : undefined);
  };
  return (
    <fieldset class="columns">
      <legend>The names are in</legend>
      {columns.map(({ number, heading, sample }) => (
        <label key={number} class="chip column">
          <input
            type="checkbox"
            checked={chosen.includes(String(number))}
            onChange={() => toggle(String(number))}
          />
          <bdi>{heading || `Column ${number}`}</bdi>
          <bdi class="aside">{sample}</bdi>
        </label>
      ))}
    </fieldset>
  );
}

/** What a class list's column of styles may say, with the words for it here. */
const LOOKS = [
  ["clear", "Clear, for dyslexia"],
  ["large print", "Large print"],
  ["clear + large print", "Clear and large"],
];

function Pupils({ pupils }: Pick<ClassList, "pupils">): VNode {
  const form = useForm();
  const own = levelsByName(form.draft.values[PUPIL_LEVELS]);
  const looks = levelsByName(form.draft.values[PUPIL_LOOKS]);
  const ids = pupilIds({ pupils });
  const choose = (key: string, id: string, value: string): void =>
    form.edit("names", (draft) => withPupilChoice(draft, key, id, value));
  return (
    <div class="pupils">
      <p role="status">
        <strong>{counted(pupils.length, "pupil")}</strong>, as read
        {pupils.length > MOST_SHOWN && `; here are the first ${MOST_SHOWN}`}
      </p>
      <ol aria-label="Pupils as read">
        {ids.slice(0, MOST_SHOWN).map((id, place) => {
          const { name = "", levels, look } = pupils[place] ?? {};
          return (
            <li key={id}>
              <bdi>{name}</bdi>
              <LevelChoice
                label={`Level of ${name}`}
                value={own.get(id) ?? ""}
                unset={levels ? `${levels.join(", ")}, as listed` : "As the sheet"}
                onChange={(level) => choose(PUPIL_LEVELS, id, level)}
              />
              <select
                aria-label={`Style of ${name}`}
                value={looks.get(id) ?? ""}
                onChange={({ currentTarget }) => choose(PUPIL_LOOKS, id, currentTarget.value)}
              >
                <option value="">{look ? `${look}, as listed` : "Usual style"}</option>
                {[...LOOKS, ...(look ? [["usual", "Usual style"]] : [])].map(([value, words]) => (
                  <option key={value} value={value}>
                    {words}
                  </option>
                ))}
              </select>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
