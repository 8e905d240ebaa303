// Kinds, chosen by picture within their groups, and suggested by a child's age.

import type { VNode } from "preact";
import { AGE, chosenKinds, sizeForAge, withAge, withKinds, withSuitedKind } from "../book/draft.ts";
import { capitalised } from "../book/wording.ts";
import type { Kind } from "../engine/protocol.ts";
import { KindPicture } from "../ui/thumbnail.tsx";
import { useForm } from "./context.ts";
import { Field } from "./field.tsx";
import { toggled, useMixing } from "./mixing.tsx";

export function KindField(): VNode {
  const form = useForm();
  const { kinds } = form.catalog;
  const [age = ""] = form.values(AGE);
  const chosen = chosenKinds(form.draft, form.catalog);
  const choose = (next: Kind[]): void => form.edit("kind", (draft) => withKinds(draft, form.catalog, next));
  const { isMixing, type, toggle } = useMixing("Mix several kinds", chosen.length, () =>
    choose(chosen.slice(0, 1)),
  );
  const usualSizes = kinds.filter((kind) => kinds.find(({ name }) => name === kind.name) === kind);
  const isChosen = (kind: Kind): boolean => chosen.some(({ name }) => name === kind.name);
  const pick = (kind: Kind): void => {
    const others = chosen.filter(({ name }) => name !== kind.name);
    if (!isMixing) form.edit("kind", (draft) => withSuitedKind(draft, form.catalog, kind));
    else if (!isChosen(kind)) choose([...chosen, sizeForAge(form.catalog, kind.name, age) ?? kind]);
    else choose(others.length > 0 ? others : chosen);
  };
  const offered = usualSizes.filter(
    (kind) => !age || isChosen(kind) || sizeForAge(form.catalog, kind.name, age),
  );
  const card = (kind: Kind): VNode => (
    <label key={kind.id} class="card">
      <input type={type as "radio"} name="kind" checked={isChosen(kind)} onChange={() => pick(kind)} />
      <KindPicture kind={kind} />
      {kind.title}
    </label>
  );
  const sizesOf = (usual: Kind): VNode | false => {
    const sizes = kinds
      .filter(({ name }) => name === usual.name)
      .sort((a, b) => (a.size ?? 0) - (b.size ?? 0));
    const isLast = (kind: Kind): boolean =>
      chosen.filter((other) => sizes.includes(other)).every((other) => other === kind);
    const pickSize = (kind: Kind): void =>
      choose(!isMixing ? [kind] : isLast(kind) ? chosen : toggled(chosen, kind));
    return (
      sizes.length > 1 && (
        <fieldset key={usual.id} class="sizes">
          <legend>Size of {usual.title}</legend>
          {sizes.map((kind) => (
            <label key={kind.id} class="chip">
              <input
                type={type as "radio"}
                name={`size-${kind.name}`}
                checked={chosen.includes(kind)}
                onChange={() => pickSize(kind)}
              />
              {kind.size}×{kind.size}
            </label>
          ))}
        </fieldset>
      )
    );
  };
  return (
    <Field name="kind" shape="group">
      {toggle}
      <AgeChoice age={age} />
      {form.catalog.groups.map((group) => {
        const members = offered.filter((kind) => kind.group === group);
        return (
          members.length > 0 && (
            <fieldset key={group} class="kind-group">
              <legend>{capitalised(group)}</legend>
              <div class="cards kinds">{members.map(card)}</div>
              {members.filter(isChosen).map(sizesOf)}
            </fieldset>
          )
        );
      })}
    </Field>
  );
}

function AgeChoice({ age }: { age: string }): VNode {
  const { catalog, edit } = useForm();
  return (
    <div class="row">
      <label for="age">Child’s age</label>
      <select
        id="age"
        value={age}
        onChange={({ currentTarget: { value } }) => edit("kind", (draft) => withAge(draft, catalog, value))}
      >
        <option value="">Any: show every kind</option>
        {catalog.ages.map((years) => (
          <option key={years} value={years}>
            {years === catalog.ages.at(-1) ? `${years} or older` : years}
          </option>
        ))}
      </select>
      {age && <span class="help">These kinds suit that age.</span>}
    </div>
  );
}
