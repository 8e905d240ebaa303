// The command that makes the same file as the page.

import type { Catalog, Spec } from "../engine/protocol.ts";

/** A word as a POSIX shell needs it, so that the user's text is never run. */
export function quoted(word: string): string {
  return /^[\p{L}\p{N}_.,:=/+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A value that starts with a dash would be taken for the next flag. */
export function flag(name: string, value: string): string {
  return `--${name}${value.startsWith("-") ? "=" : " "}${quoted(value)}`;
}

export function bookCommand(spec: Spec, output: string, catalog: Catalog): string {
  const flags = spec.keys.flatMap(([name, values]) => {
    const isSwitch = catalog.keys.some((key) => key.name === name && key.type === "switch");
    if ((isSwitch || name === "answers") && values[0] === "false") return [`--no-${name}`];
    return isSwitch ? [`--${name}`] : values.map((value) => flag(name, value));
  });
  return ["puzzlebook", flag("template", spec.template), ...flags, flag("output", output)].join(" ");
}

export function convertCommand(
  inputs: string[],
  fonts: string[],
  switches: string[],
  output: string,
): string {
  return [
    "puzzlebook convert",
    ...inputs.map((path) => quoted(path.startsWith("-") ? `./${path}` : path)),
    ...fonts.map((path) => flag("font", path)),
    ...switches.map((name) => `--${name}`),
    "--ignore-system-fonts",
    flag("output", output),
  ].join(" ");
}
