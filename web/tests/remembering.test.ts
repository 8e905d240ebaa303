// Saved classes and lists, what was made, and carrying it all to another browser.

import assert from "node:assert/strict";
import { builtInPicture, type Visit, visit } from "./visit.ts";

const GROUPED = "Name,Group\nAda Lee,red\nBen Orr,blue\nZoë Young,red\nAda Lee,blue";

async function saveAs(user: Visit, noun: string, name: string): Promise<void> {
  await user.control(`Name of this ${noun}`).fill(name);
  await user.press(`Save this ${noun}`);
  await user.sees(`Saved as “${name}”.`);
}

async function levels(user: Visit): Promise<number[]> {
  return (await user.puzzles()).map(({ level }) => level);
}

async function codes(user: Visit): Promise<string[]> {
  return (await user.puzzles()).map(({ code }) => code);
}

/** Presses a button in the entry of something that was made. */
function pressIn(user: Visit, title: string, button: string): Promise<void> {
  const entry = user.page.locator(".history > li", { has: user.page.getByRole("heading", { name: title }) });
  return entry.getByRole("button", { name: button, exact: true }).click();
}

/** A page of a PDF as it prints, without its foot, where the number of the page is. */
function pixels(user: Visit, file: string, page: number): string {
  return user.run(`pdftoppm -r 50 -H 520 -f ${page} -l ${page} '${file}' | cksum`);
}

visit("classes are kept by name, with a level for each group and pupil", async (user) => {
  await user.startClassSet(GROUPED);
  await user.control("Level of the group red").selectOption("2");
  assert.deepEqual(await levels(user), [2, 3, 2, 3]);
  await user.control("Level of Ada Lee").last().selectOption("5");
  assert.deepEqual(await levels(user), [2, 3, 2, 5]);
  await user.downloadsAsTheCommand("Download PDF", "class-set.pdf");
  await saveAs(user, "class", "3B");

  await user.control("My classes").selectOption("A new class");
  await user.control("Pupils: type or paste").fill("Di\nEd");
  await saveAs(user, "class", "4A");
  await user.control("Pupils: type or paste").fill("Di\nEd\nFlo");
  await user.sees("Changed since it was saved as “4A”.");
  await user.page.reload();
  await user.control("My classes").selectOption("3B");
  assert.deepEqual(await levels(user), [2, 3, 2, 5]);
  await user.sees("What was not saved is kept");
  await user.control("My classes").selectOption("4A");
  await user.sees("2 pupils, as read");
  await user.control("My classes").selectOption({ index: 3 });
  await user.sees("3 pupils, as read");
});

visit("lists of words are kept by name, for any starting point", async (user) => {
  await user.control("Spelling words").check();
  await user.control("Words: type or paste").fill("rain, snow, cloud, storm");
  await saveAs(user, "list", "Weather");
  await user.control("Words: type or paste").fill("star, moon, comet, planet");
  await saveAs(user, "list", "Space");
  await user.control("A worksheet").check();
  await user.control("Word Search").check();
  await user.control("My lists of words").selectOption("Weather");
  await user.preview();
  assert.match(await user.command(), /--words 'rain, snow, cloud, storm'/);
});

visit(
  "what was made gives the same file, its key and one pupil's very sheet, whatever came after",
  async (user) => {
    await user.startClassSet("Ada\nBen\nCy");
    const made: Buffer[] = [];
    for (const title of ["Week 1", "Week 2"]) {
      await user.control("Title").fill(title);
      made.push(await user.download());
    }
    const week2 = await codes(user);
    await user.control("Title").fill("Week 3");
    await user.control("Pupils: type or paste").fill("Di");
    await user.page.reload();
    await user.goTo("My work");
    assert.deepEqual([await user.download("week-1.pdf"), await user.download("week-2.pdf")], made);

    user.write({ "week-2.pdf": made[1] ?? "" });
    user.write(await user.saved(() => pressIn(user, "Week 2", "The answer key"), 1));
    assert.match(user.run("pdftotext week-2-answers.pdf -"), /Ada.*Ben.*Cy/s);
    await user.unfoldAll();
    user.write(await user.saved(() => pressIn(user, "Week 2", "Ben"), 1));
    assert.ok(user.run("pdftotext week-2-ben.pdf -").includes(week2[1] ?? "?"));
    assert.equal(pixels(user, "week-2-ben.pdf", 1), pixels(user, "week-2.pdf", 2));
    assert.match(user.run("pdfinfo week-2-ben.pdf"), /Pages: +1\n/);
  },
);

visit("a reprint is of the manifest's puzzles, should its settings ever give others", async (user) => {
  await user.startClassSet("Ada\nBen\nCy");
  user.write({ "set.pdf": await user.download() });
  await user.page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("/made/")) ?? "";
    localStorage[key] = localStorage[key].replace(/"seed":"\d+"/, '"seed":"other"');
  });
  await user.page.reload();
  await user.goTo("My work");
  await user.unfoldAll();
  user.write({ "ben.pdf": await user.download("Ben") });
  assert.equal(pixels(user, "ben.pdf", 1), pixels(user, "set.pdf", 2));
});

visit("a new title gets new puzzles, and says so with a way back", async (user) => {
  await user.control("Title").fill("Weak 1");
  await user.download();
  const first = await codes(user);
  await user.control("Title").fill("Week 1");
  await user.sees("These puzzles are new: none is in “Weak 1”");
  assert.notDeepEqual(await codes(user), first);
  await user.press("Keep the same puzzles");
  await user.control("Title").fill("Week one");
  assert.deepEqual(await codes(user), first);
  await user.sees("These are the puzzles of “Weak 1”");
  await user.assertAccessible();
  await user.press("New ones, with no repeats");
  assert.notDeepEqual(await codes(user), first);
});

visit("a bookmarked link does not hand out last week's puzzles unawares", async (user) => {
  const bookmark = "#start=class-set&draw=1&title=Book+1,+week+3";
  await user.follow(bookmark);
  await user.control("Pupils: type or paste").fill("Ada\nBen");
  const first = await codes(user);
  await user.download();
  await user.follow(bookmark);
  await user.control("Pupils: type or paste").fill("Ada\nBen");
  await user.control("Title").fill("Next week");
  await user.sees("These puzzles are new: none is in “Book 1, week 3”");
  assert.ok((await codes(user)).every((code) => !first.includes(code)));
  await user.press("Keep the same puzzles");
  await user.control("Level 4, easy").check();
  await user.sees("These may repeat the puzzles of “Book 1, week 3”");
  await user.goTo("My work");
  await user.press("Make the next, with no repeats");
  await user.sees("These puzzles are new");
  assert.equal(await user.control("Title").inputValue(), "Book 1, week 4");
});

visit("a saved class is at hand for spellings and sums", async (user) => {
  await user.control("Spelling words").check();
  await user.control("Pupils: type or paste").fill("Name,Level\nAda Lee,1\nBen Orr,3");
  await saveAs(user, "class", "3B");
  await user.control("Maths practice").check();
  await user.control("My classes").selectOption("3B");
  await user.sees("Every level gets the questions that you chose.");
  await user.control("Sums by level").check();
  assert.deepEqual(await levels(user), [1, 1, 1, 3, 3, 3]);
});

visit("the next volume repeats none before it, even where there are few puzzles", async (user) => {
  // There are 4,608 of this level, so three books of 150 that were drawn freely would share about 15.
  await user.follow("#start=book&draw=1&kind=animal:4&level=1&count=150&per-page=12&title=Volume+1");
  const seen: string[] = [];
  for (const number of [1, 2, 3]) {
    seen.push(...(await user.puzzles()).map(({ puzzle }) => puzzle));
    await user.downloadsAsTheCommand("Download PDF", `volume-${number}.pdf`);
    await user.goTo("My work");
    await pressIn(user, `Volume ${number}`, "Make the next, with no repeats");
    await user.sees(`none is in “Volume ${number}”`);
  }
  assert.equal(new Set(seen).size, 450);
});

visit("the next week starts where the last ended, and a new date gets new puzzles", async (user) => {
  await user.follow("#start=daily&draw=1&start-date=2027-01-04");
  const first = await user.puzzles();
  await user.download();
  await user.control("First date").fill("2027-02-01");
  const second = await user.puzzles();
  assert.ok(second.every(({ puzzle }) => !first.some((other) => other.puzzle === puzzle)));
  await user.goTo("My work");
  await user.press("Make the next, with no repeats");
  await user.sees("You have 2 drafts of this");
  assert.equal(await user.control("First date").inputValue(), "2027-01-11");
});

visit("all the work goes to a file, and comes back beside what is there", async (user) => {
  await user.page.evaluate(`navigator.storage.persist = async () => { window.isAsked = true; };
    navigator.storage.persisted = async () => Boolean(window.isAsked); 0`);
  await user.sees("The browser has not promised to keep it");
  await user.startClassSet("Zoë\nSam");
  await saveAs(user, "class", "3B");
  await user.unfold("The look");
  await user.give("files-logo", { "crest.png": builtInPicture("owl") });
  await user.sees("The browser has agreed to keep it");
  const [preview, pdf] = [await user.preview(), await user.download()];
  const buffer = await user.download("Save my work to a file");
  await user.removeData();

  await user.startClassSet("Di\nEd\nFlo");
  await saveAs(user, "class", "3B");
  const load = (name: string, buffer: Buffer): Promise<void> =>
    user.control(/^Saved work/).setInputFiles({ name, mimeType: "", buffer });
  await load("cut.puzzlebook", buffer.subarray(0, 500));
  await user.sees("is not a file of saved work, or is damaged");
  for (const name of ["once.puzzlebook", "twice.puzzlebook"]) {
    await load(name, buffer);
    await user.sees("Loaded 1 saved list, 1 download and 1 draft.");
    await user.page.reload();
  }
  await user.sees("3 pupils, as read");
  assert.deepEqual(await user.control("My classes").locator("option").allInnerTexts(), [
    "A new class",
    "3B",
    "3B, from the file",
  ]);
  await user.sees("You have 2 drafts of this");
  await user.page.locator("input[name=draft]:not(:checked)").click();
  assert.equal(await user.preview(), preview);
  await user.goTo("My work");
  assert.deepEqual(await user.download("class-set.pdf"), pdf);
});
