// Writes web/dist: the hosted page with its assets, and the single file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { type Asset, packAssets } from "./assets.ts";
import { compileEngine } from "./engine.ts";
import { DIST, WEB } from "./paths.ts";

const SOURCE = join(WEB, "src");

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(SOURCE, entry)],
    absWorkingDir: WEB,
    bundle: true,
    minify: true,
    target: ["chrome111", "firefox121", "safari16.4"],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

function sha256(content: string | Buffer): Buffer {
  return createHash("sha256").update(content).digest();
}

/** A name that changes with the content, so that no cache pairs a new page with an old engine. */
function urlOf({ name, packed }: Asset): string {
  return `assets/${name}.${sha256(packed).toString("hex").slice(0, 10)}.bin`;
}

/** Has the browser itself refuse any request to another site, and any script but the page's own. */
function policy(script: string, style: string, connections: string): string {
  const rules = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script).toString("base64")}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${sha256(style).toString("base64")}'`,
    `connect-src ${connections}`,
    "img-src blob: data:",
    "worker-src blob:",
    "frame-src blob:",
    "object-src blob:",
    "form-action 'none'",
    "base-uri 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}" />`;
}

function page(script: string, style: string, embedded: Asset[]): string {
  const icon = `data:image/svg+xml;base64,${readFileSync(join(SOURCE, "logo.svg"), "base64")}`;
  const data = embedded.map(
    ({ name, packed }) =>
      `<script type="application/octet-stream" data-asset="${name}">${packed.toString("base64")}</script>`,
  );
  const parts: Record<string, string> = {
    policy: policy(script, style, embedded.length > 0 ? "data:" : "'self'"),
    head: `<link rel="icon" href="${icon}" /><style>${style}</style>`,
    scripts: [...data, `<script type="module">${script}</script>`].join("\n"),
  };
  const template = readFileSync(join(SOURCE, "page.html"), "utf8");
  return template.replace(/<!-- (\w+) -->/g, (_, name: string) => parts[name] ?? "");
}

const assets = await packAssets(compileEngine());
const style = await bundle("style/index.css", { loader: { ".svg": "dataurl" } });
const script = await bundle("main.tsx", {
  format: "esm",
  define: {
    WORKER_SOURCE: JSON.stringify(await bundle("engine/worker.ts")),
    ASSET_URLS: JSON.stringify(Object.fromEntries(assets.map((asset) => [asset.name, urlOf(asset)]))),
  },
});

rmSync(DIST, { recursive: true, force: true });
mkdirSync(join(DIST, "assets"), { recursive: true });
for (const asset of assets) writeFileSync(join(DIST, urlOf(asset)), asset.packed);
writeFileSync(join(DIST, "index.html"), page(script, style, []));
const embedded = assets.filter((asset) => asset.isEmbedded);
writeFileSync(join(DIST, "puzzlebook.html"), page(script, style, embedded));
console.log(`Wrote ${DIST}`);
