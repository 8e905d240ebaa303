// The class list, shown as it was read.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { jobOf } from "../book/job.ts";
import { counted } from "../book/wording.ts";
import type { ClassList } from "../engine/protocol.ts";
import { useServices } from "../ui/services.ts";
import { useTask } from "../ui/task.tsx";
import { useForm } from "./context.ts";
import { ListField } from "./file-fields.tsx";
import type { KeyProps } from "./plain-fields.tsx";

/** The keys on which the reading of a list depends. */
const READING = ["names", "name-column", "sheet", "group", "lang"];

/** A whole school would make the form slow. */
const MOST_SHOWN = 300;

export function PupilsField({ of }: KeyProps): VNode {
  const form = useForm();
  const { errands } = useServices();
  const reading = useTask<ClassList>();
  const { spec, inputs } = jobOf(form.draft, form.catalog, { stem: "class", extension: "pdf" });
  const keys = spec.keys.filter(([key]) => READING.includes(key));
  const hasList = keys.some(([key]) => key === "names") || form.values("names").length > 0;
  useEffect(() => {
    if (!hasList) return reading.reset();
    const request = { ask: "class-list", spec: { ...spec, keys } } as const;
    reading.start(async (watch) => (await errands.ask(request, inputs, watch)).value);
  }, [JSON.stringify([hasList, keys, inputs.map(({ id }) => id)])]);
  // The preview meets the same error, and reports it.
  const list = reading.problem ? undefined : reading.result;
  return (
    <ListField of={of}>
      {list && <SheetChoice sheets={list.sheets} />}
      {list && <ColumnChoice columns={list.columns} />}
      {list && list.pupils.length > 0 && <Pupils pupils={list.pupils} />}
    </ListField>
  );
}

function SheetChoice({ sheets }: Pick<ClassList, "sheets">): VNode | null {
  const form = useForm();
  if (sheets.length < 2) return null;
  const choose = (number: string): void => {
    form.set("name-column", undefined);
    form.set("sheet", number ? [number] : undefined);
  };
  return (
    <label class="row">
      Read the sheet
      <select
        value={sheets.find((sheet) => sheet.is_read)?.name ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">Whichever has the names</option>
        {sheets.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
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

function Pupils({ pupils }: Pick<ClassList, "pupils">): VNode {
  return (
    <div class="pupils">
      <p role="status">
        <strong>{counted(pupils.length, "pupil")}</strong>, as read
        {pupils.length > MOST_SHOWN && `; here are the first ${MOST_SHOWN}`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must take the keyboard */}
      <ol tabIndex={0} aria-label="Pupils as read">
        {pupils.slice(0, MOST_SHOWN).map(({ name, levels }, place) => (
          <li key={`${place} ${name}`}>
            <bdi>{name}</bdi> {levels && <span class="aside">level {levels.join(", ")}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
