// Choosing a class or a list of words that was saved, and saving one by name.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSame } from "../book/draft.ts";
import { holdsAList, type ListKey, listIn } from "../book/lists.ts";
import { askToKeep } from "../store/everything.ts";
import { listsFor, rescue, savedListOf, savedLists, saveList, withSaved } from "../store/lists.ts";
import { useForm } from "./context.ts";

const WORDING = {
  names: { noun: "class", mine: "My classes", example: "3B" },
  words: { noun: "list", mine: "My lists of words", example: "Week 3" },
};

export function ListChoice({ of }: { of: ListKey }): VNode | null {
  const form = useForm();
  const lists = listsFor(of);
  if (lists.length === 0) return null;
  const choose = (id: string): void => {
    const rescued = rescue(form.draft, of);
    form.edit(of, (draft) => withSaved(draft, of, savedLists.get(id)));
    if (rescued) form.say({ text: `What was not saved is kept in “${WORDING[of].mine}” as “${rescued}”.` });
  };
  return (
    <div class="row list-choice">
      <label for={`saved-${of}`}>{WORDING[of].mine}</label>
      <select
        id={`saved-${of}`}
        value={savedListOf(form.draft, of)?.id ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">A new {WORDING[of].noun}</option>
        {lists.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function ListSaver({ of }: { of: ListKey }): VNode | null {
  const form = useForm();
  const { noun, example } = WORDING[of];
  const source = savedListOf(form.draft, of);
  const [name, setName] = useState(source?.name ?? "");
  useEffect(() => setName(source?.name ?? ""), [source?.id]);
  if (!holdsAList(form.draft, of)) return null;
  const submit = (event: Event): void => {
    event.preventDefault();
    const rival = listsFor(of).find((other) => other.name === name.trim() && other !== source);
    if (rival && !window.confirm(`Replace the ${noun} that is saved as “${rival.name}”?`)) return;
    const { id } = saveList(form.draft, of, name.trim());
    form.edit(of, (draft) => ({ ...draft, lists: { ...draft.lists, [of]: id } }));
    askToKeep();
  };
  const isSaved = isSame(listIn(form.draft, of), source?.list);
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row tight">
        <input
          type="text"
          dir="auto"
          required
          pattern=".*\S.*"
          autocomplete="off"
          aria-label={`Name of this ${noun}`}
          placeholder={`A name, such as ${example}`}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="small">
          Save this {noun}
        </button>
      </div>
      <p class="help" role="status">
        {source &&
          (isSaved ? `Saved as “${source.name}”.` : `Changed since it was saved as “${source.name}”.`)}
      </p>
    </form>
  );
}
