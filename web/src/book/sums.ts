// The values of `practice`, such as `times:3,4,8`, as things that buttons can change.

/** A family of sums, with the tables or the limits that the page offers for it. */
export interface Family {
  name: string;
  title: string;
  /** Several tables may be chosen, but only one limit. */
  takes: "tables" | "limit" | "nothing";
  offered: number[];
  usual: number[];
  canCarry?: boolean;
}

export interface Sums {
  name: string;
  numbers: number[];
  /** `carry`, `no-carry`, or empty for both. */
  carry: string;
}

const TABLES = { takes: "tables", offered: range(1, 12), usual: [2, 5, 10] } satisfies Partial<Family>;
const LIMIT = { takes: "limit", offered: [10, 20, 50, 100, 1000], usual: [20] } satisfies Partial<Family>;

export const FAMILIES: Family[] = [
  { name: "times", title: "Times tables", ...TABLES },
  { name: "divide", title: "Dividing", ...TABLES },
  { name: "add", title: "Adding", ...LIMIT, canCarry: true },
  { name: "subtract", title: "Subtracting", ...LIMIT, canCarry: true },
  { name: "bonds", title: "Number bonds", ...LIMIT, offered: [10, 20, 50, 100] },
  { name: "numbers", title: "Plain numbers", ...LIMIT, offered: [10, 20, 30, 50, 75, 90, 100] },
  { name: "two-steps", title: "Two steps", takes: "nothing", offered: [], usual: [] },
];

/** No table goes further, and a link could ask for any range. */
const LAST_TABLE = 100;

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, place) => first + place);
}

/** A template may have several in one value. */
export function readSums(values: string[]): Sums[] {
  const specs = values
    .join(" ")
    .toLowerCase()
    .matchAll(/([a-z][a-z-]*)(?::\s*([\d., ]+))?(?::((?:no-)?carry))?/g);
  return [...specs].map(([, name = "", list = "", carry = ""]) => {
    const numbers = [...list.matchAll(/(\d+)(?:\.\.(\d+))?/g)].flatMap(([, first, last]) =>
      last ? range(Number(first), Math.min(Number(last), LAST_TABLE)) : Number(first),
    );
    return { name, numbers, carry };
  });
}

export function specOf({ name, numbers, carry }: Sums): string {
  return [name, numbers.toSorted((a, b) => a - b).join(","), carry].filter(Boolean).join(":");
}

/** `times:3,4` as its buttons say it, unless it is no family's. */
export function sumsInWords(spec: string): string | undefined {
  const [sums] = readSums([spec]);
  const family = FAMILIES.find(({ name }) => name === sums?.name);
  return sums && family && `“${legendOf(family)} ${sums.numbers.join(", ")}”`;
}

/** What stands before a family's numbers. */
export function legendOf({ title, takes }: Family): string {
  return takes === "limit" ? `${title} to` : `${title}:`;
}
