// Finding an answer, and converting.

import assert from "node:assert/strict";
import { visit } from "./visit.ts";

visit("a printed code gives the command's steps, and a wrong one a message", async (user) => {
  await user.goTo("Find an answer");
  const box = user.control("The puzzle’s code");
  const { puzzles } = JSON.parse(
    user.run("puzzlebook --kind killer:6,maze,animal --level 4 -n 1 --seed 1 --json"),
  );
  assert.equal(puzzles.length, 3);
  const assertSteps = async (): Promise<void> => {
    const { steps } = JSON.parse(user.run(`${await user.command()} --json`));
    const texts = steps.map(({ text }: { text: string }) => text);
    assert.ok(texts.length > 0);
    assert.deepEqual(await user.page.locator(".steps li").allTextContents(), texts);
  };
  for (const { code } of puzzles) {
    await box.fill(` ${code.toLowerCase()} `);
    await box.press("Enter");
    await user.page.locator("code", { hasText: code }).waitFor();
    await assertSteps();
    await user.page.getByAltText("The grid, solved").evaluate((image: HTMLImageElement) => image.decode());
  }
  await user.unfold("My sheet has other pictures");
  for (const name of ["Pig", "Owl", "Cat", "Bear"]) await user.control(name).check();
  await user.page.locator("code", { hasText: "--animals pig,owl,cat,bear" }).waitFor();
  await assertSteps();

  const wrong = {
    "HBAT-J4PK-A2RE-5VZ8": "is mistyped",
    hello: "not a code",
    "1...............": "more than one",
  };
  for (const [text, message] of Object.entries(wrong)) {
    await box.fill(text);
    await user.press("Show the answer");
    await user.page.getByRole("alert").getByText(message).waitFor();
  }
});

visit("Word and PDF files are converted and merged in the chosen order", async (user) => {
  user.run("puzzlebook --template worksheet --seed 1 -o a.docx && puzzlebook -n 1 --seed 2 -o 'b c.pdf'");
  await user.goTo("Convert");
  await user.give("documents", { "a.docx": user.read("a.docx") });
  await user.downloadsAsTheCommand("Download as one PDF", "a.pdf");

  await user.give("documents", {
    "b c.pdf": user.read("b c.pdf"),
    "cut.docx": user.read("a.docx").subarray(0, 3000),
  });
  await user.press("Download as one PDF");
  assert.match(await user.page.getByRole("alert").innerText(), /^cut.docx: /);
  await user.press("Remove cut.docx");
  await user.press("Move b c.pdf up");
  for (const label of [/^Make a booklet/, /^Bind the/, /^For two-sided/]) await user.control(label).check();
  await user.downloadsAsTheCommand("Download as one PDF", "merged.pdf");
  assert.match(
    await user.command(),
    /^puzzlebook convert 'b c.pdf' a.docx --booklet --right-to-left --two-sided /,
  );
});
