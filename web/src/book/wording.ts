// Small pieces of English.

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `every-page` as `Every page`. */
export function sentenceCase(name: string): string {
  return capitalised(name.replaceAll("-", " "));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function dayAndTime(at: number): string {
  return new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** What a language's speakers call it. */
export function ownName(language: string): string {
  return new Intl.DisplayNames([language, "en"], { type: "language" }).of(language) ?? language;
}
