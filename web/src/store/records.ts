// The user's work in this browser's storage, a record to a key, so that no tab overwrites another's.
// Writing is synchronous, so that a tab which is closed at once has lost nothing.

/** A release that changes the shape of a record must go on reading those under this prefix. */
const PREFIX = "puzzlebook-2/";

/** Each record's text by its key, as it was last read. */
let texts = new Map<string, string>();
/** What the browser would not store. It serves until the page is closed. */
const unkept = new Map<string, string>();
const listeners = new Set<() => void>();

function storedTexts(): [string, string][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

function tell(): void {
  for (const listener of listeners) listener();
}

/** Catches up with the other tabs. A sleeping tab hears nothing of them, so each edit starts with this. */
export function refresh(): void {
  const latest = new Map([...storedTexts(), ...unkept]);
  if (latest.size === texts.size && [...latest].every(([key, text]) => texts.get(key) === text)) return;
  texts = latest;
  tell();
}

refresh();
for (const event of ["storage", "pageshow", "focus"]) window.addEventListener(event, refresh);

/** Calls `listener` after each change, here or in another tab. Returns the way to stop. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function readText(key: string): string | undefined {
  return texts.get(key);
}

export function writeText(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unkept.delete(key);
  } catch {
    unkept.set(key, text);
  }
  texts.set(key, text);
  tell();
}

function erase(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // A browser that lets the page store nothing holds nothing to remove.
  }
  unkept.delete(key);
  texts.delete(key);
}

export function eraseAll(): void {
  refresh();
  for (const key of [...texts.keys()]) erase(key);
}

export function isAllKept(): boolean {
  return unkept.size === 0;
}

/** Whether any record holds this text, even one that this release cannot read. */
export function isMentioned(id: string): boolean {
  return [...texts.values()].some((text) => text.includes(id));
}

export interface Stamped {
  id: string;
  /** When the user last changed it, in milliseconds since 1970; 0 if they never have. */
  at: number;
}

/** The records of one sort. One that has not changed stays the same object. */
export class Records<T extends Stamped> {
  readonly name: string;
  private readonly hasShape: (record: T) => boolean;
  private readonly parsed = new Map<string, { text: string; record: T | undefined }>();

  constructor(name: string, hasShape: (record: T) => boolean) {
    this.name = name;
    this.hasShape = hasShape;
  }

  /** The record that a text holds, unless it is damaged. */
  parse(text: string): T | undefined {
    try {
      const record: T = JSON.parse(text);
      const isStamped = typeof record.id === "string" && !Number.isNaN(new Date(record.at).getTime());
      return isStamped && this.hasShape(record) ? record : undefined;
    } catch {
      return undefined;
    }
  }

  get(id: string): T | undefined {
    const text = texts.get(`${this.name}/${id}`) ?? "";
    if (this.parsed.get(id)?.text !== text) this.parsed.set(id, { text, record: this.parse(text) });
    return this.parsed.get(id)?.record;
  }

  /** The newest first. */
  all(): T[] {
    const keys = [...texts.keys()].filter((key) => key.startsWith(`${this.name}/`));
    return keys.flatMap((key) => this.get(key.slice(this.name.length + 1)) ?? []).sort((a, b) => b.at - a.at);
  }

  put(record: T): void {
    writeText(`${this.name}/${record.id}`, JSON.stringify(record));
  }

  remove(id: string): void {
    erase(`${this.name}/${id}`);
    tell();
  }
}
