// Measures the built page in headless Chromium, served from this machine. Prints medians.

import { statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { DESKTOP, launch, pictured, SINGLE_FILE, settled } from "../tests/browser.ts";
import { DIST } from "./paths.ts";
import { serve } from "./server.ts";

const ROUNDS = 5;

const figures = new Map<string, number[]>();

function record(name: string, value: number): void {
  figures.set(name, [...(figures.get(name) ?? []), value]);
}

/** Runs before the page does, and marks each time that a preview has loaded. */
function markPreviews(): void {
  document.addEventListener(
    "load",
    ({ target }) => (target as Element).id === "page" && performance.mark("preview"),
    true,
  );
}

async function lastPreviewAfter(page: Page, start: number): Promise<number> {
  const time = await page.waitForFunction(
    (since) => performance.getEntriesByName("preview").find((mark) => mark.startTime > since)?.startTime,
    start,
  );
  return Number(await time.jsonValue()) - start;
}

/** Clicks from inside the page, so that the driver's own delays are not counted. */
function click(page: Page, label: string): Promise<number> {
  return page.getByLabel(label, { exact: true }).evaluate((control: HTMLElement) => {
    const start = performance.now();
    control.click();
    return start;
  });
}

async function measure(page: Page, url: string): Promise<void> {
  await page.goto(url);
  record("First preview, ms", await lastPreviewAfter(page, 0));
  await pictured(page);
  const bytes = await page.evaluate(() =>
    performance
      .getEntries()
      .reduce((sum, entry) => sum + ((entry as PerformanceResourceTiming).transferSize ?? 0), 0),
  );
  record("Transferred, KB", bytes / 1000);
  for (const label of ["Level 4, easy", "Space", "Sudoku", "Level 6, medium"]) {
    record("A changed setting, ms", await lastPreviewAfter(page, await click(page, label)));
  }

  await page.goto(`${url}#start=book&level=5&level=6&level=7&level=8&count=10`);
  await page.getByText("80 puzzles").waitFor();
  await settled(page);
  const start = performance.now();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download PDF").click(),
  ]);
  await download.path();
  record("The headline book, from click to saved file, ms", performance.now() - start);
}

const server = await serve(DIST, 0);
try {
  for (let round = 0; round < ROUNDS; round += 1) {
    // A new browser each time, so that nothing is cached or compiled already.
    const browser = await launch();
    const context = await browser.newContext({ viewport: DESKTOP, locale: "en-GB" });
    await context.addInitScript(markPreviews);
    const hosted = await context.newPage();
    await measure(hosted, server.url);
    await hosted.close();
    const single = await context.newPage();
    await single.goto(SINGLE_FILE);
    record("First preview of the single file, ms", await lastPreviewAfter(single, 0));
    await browser.close();
  }
} finally {
  await server.stop();
}
record("The single file, KB", statSync(join(DIST, "puzzlebook.html")).size / 1000);
for (const [name, values] of figures) {
  values.sort((a, b) => a - b);
  const [median, most] = [values[values.length >> 1], values.at(-1)].map((value) => Math.round(value ?? 0));
  console.log(`${name}: ${median} (at most ${most})`);
}
