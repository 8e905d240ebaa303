// Choosing built-in pictures one by one, in the order of a legend.

import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { capitalised } from "../book/wording.ts";
import { useServices } from "./services.ts";
import { ThemePicture } from "./thumbnail.tsx";

interface Props {
  firstTheme: string | undefined;
  chosen: string[];
  onChange(names: string[]): void;
}

export function PictureOrder({ firstTheme, chosen, onChange }: Props): VNode {
  const { themes } = useServices().catalog;
  const id = useId();
  const [shown, setShown] = useState<string>();
  const theme = themes.find(({ name }) => name === (shown ?? firstTheme)) ?? themes[0];
  const all = themes.flatMap(({ pictures }) => pictures);
  const words = chosen.map((name) => all.find((picture) => picture.name === name)?.word ?? name);
  const toggle = (name: string): void =>
    onChange(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name]);
  return (
    <div class="stack">
      <div class="row">
        <label for={id}>Show pictures from</label>
        <select id={id} value={theme?.name} onChange={({ currentTarget }) => setShown(currentTarget.value)}>
          {themes.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <div class="cards pictures">
        {theme?.pictures.map(({ name, word }) => (
          <label key={name} class="card" data-place={chosen.indexOf(name) + 1}>
            <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
            <ThemePicture name={name} />
            {capitalised(word)}
          </label>
        ))}
      </div>
      <p class="help" role="status">
        {chosen.length > 0 && `In this order: ${words.join(", ")}.`}
      </p>
    </div>
  );
}
