// The engine's messages in the words of the form. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formVocabulary, plainWords } from "../src/book/plain-words.ts";
import type { Catalog } from "../src/engine/protocol.ts";

const key = (name: string, label: string, ...choices: string[]) => ({ name, label, choices });
const kind = (name: string, title: string, size?: number) => ({
  id: size ? `${name}:${size}` : name,
  name,
  title,
  size,
});

const vocabulary = formVocabulary({
  keys: [
    ...["Kind", "Paper", "Level", "Minutes", "Group", "Words", "Cover", "Contents", "Booklet", "Strict"].map(
      (label) => key(label.toLowerCase(), label),
    ),
    key("ink", "Ink", "colour", "grey"),
  ],
  kinds: [kind("bingo", "Bingo", 3), kind("bingo", "Bingo", 4), kind("mosaic", "Mystery Picture")],
  papers: ["a4"],
  topics: [{ lists: [{ name: "egypt", title: "Ancient Egypt" }] }],
} as unknown as Catalog);

const CASES = {
  'to give each a level, add --group, such as "red=2,light blue=3"': "To give each a level, add “Group”.",
  "give their levels with --group red=2,blue=4": "Give their levels with “Group”.",
  "bring your own with --words FILE": "Bring your own with “Words”.",
  "a card of bingo:4 needs 16, and times:2,3 has 12":
    "A card of Bingo 4×4 needs 16, and “Times tables: 2, 3” has 12.",
  "choose --kind bingo:3": "Choose Bingo 3×3 under “Kind”.",
  "choose --kind mosaic or bingo": "Choose Mystery Picture or Bingo under “Kind”.",
  "the built-in list is --words topic:egypt": "The built-in list is Ancient Egypt under “Words”.",
  "choose --ink grey to see it so": "Choose Black and white under “Ink” to see it so.",
  "for --minutes 15.., try --level 7,8": "For 15 or more under “Minutes”, try 7, 8 under “Level”.",
  "use --no-booklet --paper a4 --level 2":
    "Use “Booklet” turned off and A4 under “Paper” and 2 under “Level”.",
  "it needs --cover or --contents": "It needs “Cover” or “Contents”.",
  "choose larger --paper or smaller margins": "Choose larger “Paper” or smaller margins.",
  "it is 4; --level chooses another": "It is 4; “Level” chooses another.",
  "it is wrong; leave out --strict": "It is wrong.",
  'there is no "--paper a4 times:2" at 10:30': 'There is no "--paper a4 times:2" at 10:30.',
};

test("flags, their values and notation are said as the form says them", () => {
  for (const [said, plain] of Object.entries(CASES)) assert.equal(plainWords(said, vocabulary), plain);
});
