// Making the files, and handing them to the browser to save or print.

import { zipSync } from "fflate";
import { bookCommand } from "../book/command.ts";
import { type Draft, hasCover, isSet } from "../book/draft.ts";
import { type Job, type Naming, outputOf, stemOf } from "../book/job.ts";
import { run } from "../book/run.ts";
import type { Watch } from "../engine/engine.ts";
import type { Remarks, Spec } from "../engine/protocol.ts";
import { askToKeep } from "../store/everything.ts";
import { record } from "../store/history.ts";
import { savedListOf } from "../store/lists.ts";
import { type NamedBlob, namedBlob, save, saveAll } from "../ui/files.tsx";
import type { Services } from "../ui/services.ts";

/** No download has such a name, since a stem has no underscore. */
const MANIFEST = "_manifest.json";

export interface Output extends Omit<Naming, "stem"> {
  isForPrinting?: boolean;
}

export interface Rendered {
  /** The engine's files, or one zip of them. */
  files: NamedBlob[];
  /** How many files the engine made. */
  count: number;
  manifest: NamedBlob;
  remarks: Remarks;
  job: Job;
  command: string;
}

export interface Delivery extends Rendered {
  isPrinting: boolean;
  /** Whether it was saved because the browser would not print it. */
  couldNotPrint: boolean;
  /** Whether it is a book for sale, whose manifest is offered with it. */
  isForSale: boolean;
}

export async function render(
  services: Services,
  draft: Draft,
  naming: Naming,
  watch: Watch,
): Promise<Rendered> {
  const { catalog, downloads } = services;
  const output = outputOf(naming);
  const request = (spec: Spec) => ({ ask: "render" as const, spec, outputs: [output, MANIFEST] });
  const {
    value,
    files: contents,
    job,
    remarks,
  } = await run(downloads, catalog, { draft, naming }, request, watch);
  const written = value.files.map(({ name }, index) => [name, contents[index] ?? new Uint8Array()] as const);
  const wanted = written.filter(([name]) => name !== MANIFEST);
  // PDF, DOCX and PNG files are compressed already.
  const files = naming.split
    ? [namedBlob(`${naming.stem}.zip`, zipSync(Object.fromEntries(wanted), { level: 0 }))]
    : wanted.map(([name, bytes]) => namedBlob(name, bytes));
  const manifest = namedBlob(`${naming.stem}.json`, written.find(([name]) => name === MANIFEST)?.[1]);
  return {
    files,
    count: wanted.length,
    manifest,
    remarks,
    job,
    command: bookCommand(job.spec, output, catalog),
  };
}

/** Makes the files, puts them in the list of what was made, and saves or prints them. */
export async function deliver(
  services: Services,
  draft: Draft,
  output: Output,
  watch: Watch,
): Promise<Delivery> {
  const stem = stemOf(draft, services.catalog, output.extension);
  const rendered = await render(services, draft, { ...output, stem }, watch);
  await record({ ...rendered, draft, className: savedListOf(draft, "names")?.name }, watch.signal);
  askToKeep();
  const [first] = rendered.files;
  const isPrinting = Boolean(output.isForPrinting) && canPrint();
  if (isPrinting && first) print(first);
  else await saveAll(rendered.files);
  const isBook = ["pdf", "docx"].includes(output.extension);
  const isForSale = isBook && (isSet(draft, services.catalog, "kdp") || hasCover(draft, services.catalog));
  return { ...rendered, isPrinting, couldNotPrint: Boolean(output.isForPrinting) && !isPrinting, isForSale };
}

function canPrint(): boolean {
  // Safari, and every browser on an iPad, prints one page of a PDF in a frame. An iPad calls itself a Mac.
  const isApples =
    navigator.vendor.startsWith("Apple") ||
    (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);
  // A page that was opened from a file may not reach into the frame.
  return navigator.pdfViewerEnabled && !isApples && location.protocol !== "file:";
}

/** Prints the PDF itself, so that the paper gets the very pages of the download. */
function print(file: NamedBlob): void {
  const earlier = document.querySelector<HTMLIFrameElement>("iframe.printer");
  if (earlier) URL.revokeObjectURL(earlier.src);
  earlier?.remove();
  const frame = document.createElement("iframe");
  frame.className = "printer unseen";
  frame.title = "The pages to print";
  frame.inert = true;
  frame.src = URL.createObjectURL(file.blob);
  frame.onload = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      save(file);
    }
  };
  document.body.append(frame);
}
