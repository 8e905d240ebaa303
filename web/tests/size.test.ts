// What a visitor has to fetch.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../scripts/paths.ts";
import { pictured } from "./browser.ts";
import { visit } from "./visit.ts";

const sizeOf = (path: string): number => statSync(join(DIST, path || "index.html")).size;

visit("the hosted page takes at most 5 MB, and the single file 9", async (user) => {
  await pictured(user.page);
  const fetched = user.requests.reduce((sum, url) => sum + sizeOf(url.slice(user.page.url().length)), 0);
  assert.ok(fetched > 1e6 && fetched <= 5e6, `${fetched} bytes`);
  assert.ok(sizeOf("puzzlebook.html") <= 9e6, `${sizeOf("puzzlebook.html")} bytes`);
});
