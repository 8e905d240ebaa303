// Makes docs/images/web.png from the built page. Needs pngquant.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launch, pictured, SINGLE_FILE } from "../tests/browser.ts";
import { PROJECT } from "./paths.ts";

const browser = await launch();
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 860 }, locale: "en-GB" });
  await page.goto(`${SINGLE_FILE}#start=worksheet&draw=42`);
  await page.getByLabel("Close this message").click();
  await page.mouse.move(0, 0);
  await pictured(page);
  const output = join(PROJECT, "docs", "images", "web.png");
  execFileSync("pngquant", ["--nofs", "--strip", "--force", "--output", output, "-"], {
    input: await page.screenshot(),
  });
} finally {
  await browser.close();
}
