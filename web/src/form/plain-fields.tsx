// The controls that follow from a key's type alone.

import type { VNode } from "preact";
import { templateSettings } from "../book/draft.ts";
import { choiceLabel } from "../book/labels.ts";
import type { Key } from "../engine/protocol.ts";
import { useForm } from "./context.ts";
import { controlProps, Field } from "./field.tsx";

export interface KeyProps {
  of: Key;
}

/** What a box offers, though it takes other text too. */
const SUGGESTIONS: Record<string, string[]> = {
  background: ["cream", "yellow", "peach", "pink", "green", "blue", "lilac", "grey", "white"],
};

const PAGE_BREAK = "\n---\n";

export function SwitchField({ of: { name } }: KeyProps): VNode {
  const form = useForm();
  const isOn = (values: string[] = []): boolean =>
    !["", "false", "no"].includes(values.join("").toLowerCase());
  const usual = isOn(templateSettings(form.draft, form.catalog).values[name]);
  return (
    <Field name={name} shape="switch">
      <input
        {...controlProps(name, form)}
        type="checkbox"
        checked={isOn(form.values(name))}
        onChange={({ currentTarget: { checked } }) =>
          form.set(name, checked === usual ? undefined : [String(checked)])
        }
      />
    </Field>
  );
}

/** A switch that follows from other keys, such as the style, unless it is set. */
export function OptionalSwitchField({ of: { name } }: KeyProps): VNode {
  const form = useForm();
  return (
    <Field name={name}>
      <select
        {...controlProps(name, form)}
        value={form.draft.values[name]?.[0] ?? ""}
        onChange={({ currentTarget: { value } }) => form.set(name, value ? [value] : undefined)}
      >
        <option value="">Automatic</option>
        <option value="true">Yes</option>
        <option value="false">No</option>
      </select>
    </Field>
  );
}

/** `isAutomatic` says that the engine may overrule the template's value. */
export function ChoiceField({
  of: { name, choices },
  isAutomatic,
}: KeyProps & { isAutomatic?: boolean }): VNode {
  const form = useForm();
  const usual = isAutomatic ? "" : (templateSettings(form.draft, form.catalog).values[name]?.[0] ?? "");
  const value = form.draft.values[name]?.[0] ?? usual;
  return (
    <Field name={name}>
      <select
        {...controlProps(name, form)}
        value={value}
        onChange={({ currentTarget }) =>
          form.set(name, currentTarget.value ? [currentTarget.value] : undefined)
        }
      >
        {!choices.includes(usual) && <option value={usual}>{usual || "Automatic"}</option>}
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {choiceLabel(name, choice)}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function ChoicesField({ of: { name, choices } }: KeyProps): VNode {
  const form = useForm();
  const chosen = form.values(name).flatMap((value) => value.split(",").map((item) => item.trim()));
  const toggle = (choice: string): void =>
    form.set(
      name,
      choices.filter((other) => chosen.includes(other) !== (other === choice)),
    );
  return (
    <Field name={name} shape="group">
      <div class="row">
        {choices.map((choice) => (
          <label key={choice} class="tick">
            <input type="checkbox" checked={chosen.includes(choice)} onChange={() => toggle(choice)} />
            {choiceLabel(name, choice)}
          </label>
        ))}
      </div>
    </Field>
  );
}

export function TextField({ of: { name, type, example } }: KeyProps): VNode {
  const form = useForm();
  const usual = templateSettings(form.draft, form.catalog).values[name]?.join(",");
  const suggestion = ["number", "length"].includes(type) && usual ? usual : example && `such as ${example}`;
  const props = {
    ...controlProps(name, form),
    value: form.values(name).join(","),
    placeholder: name === "seed" ? form.draft.seed : (suggestion ?? ""),
    onInput: (event: { currentTarget: HTMLInputElement }) => form.set(name, [event.currentTarget.value]),
  };
  return (
    <Field name={name}>
      {type === "date" ? (
        <input {...props} type="date" />
      ) : (
        <input
          {...props}
          type="text"
          dir="auto"
          autocomplete="off"
          inputMode={type === "number" ? "decimal" : "text"}
          list={SUGGESTIONS[name] && `suggested-${name}`}
        />
      )}
      {SUGGESTIONS[name] && (
        <datalist id={`suggested-${name}`}>
          {SUGGESTIONS[name].map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
    </Field>
  );
}

/** Prose is one value of several lines, and `lines` are a value each. */
export function LinesField({ of: { name, type, example } }: KeyProps): VNode {
  const form = useForm();
  return (
    <Field name={name} isWide={type === "prose"}>
      <textarea
        {...controlProps(name, form)}
        rows={2}
        dir="auto"
        value={form.values(name).join("\n")}
        placeholder={example ? `such as ${example}` : ""}
        onInput={({ currentTarget: { value } }) =>
          form.set(name, type === "prose" ? [value] : value.split("\n"))
        }
      />
    </Field>
  );
}

/** Each value is a page of several lines. */
export function ClosingField({ of: { name } }: KeyProps): VNode {
  const form = useForm();
  return (
    <Field name={name} isWide>
      <textarea
        {...controlProps(name, form)}
        rows={3}
        dir="auto"
        value={form.values(name).join(PAGE_BREAK)}
        onInput={({ currentTarget: { value } }) => form.set(name, value.split(PAGE_BREAK))}
      />
    </Field>
  );
}

export function ColorField({ of: { name } }: KeyProps): VNode {
  const form = useForm();
  const theme = form.catalog.themes.find((other) => other.name === form.values("theme")[0]);
  return (
    <Field name={name}>
      <div class="row">
        <input
          {...controlProps(name, form)}
          type="color"
          value={form.values(name)[0] ?? theme?.accent}
          onInput={({ currentTarget }) => form.set(name, [currentTarget.value])}
        />
        {form.draft.values[name] && (
          <button type="button" class="small" onClick={() => form.set(name, undefined)}>
            Back to the usual
          </button>
        )}
      </div>
    </Field>
  );
}
