// The folders that the scripts and tests work in.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(WEB, "dist");
export const PROJECT = join(WEB, "..");
