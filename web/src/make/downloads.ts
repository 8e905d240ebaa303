// Making the files, and handing them to the browser to save or print.

import { bookCommand } from "../book/command.ts";
import type { Draft } from "../book/draft.ts";
import type { Job } from "../book/job.ts";
import { run } from "../book/run.ts";
import type { Watch } from "../engine/engine.ts";
import type { Report, Spec } from "../engine/protocol.ts";
import { type NamedBlob, namedBlob, save } from "../ui/files.tsx";
import type { Services } from "../ui/services.ts";

export interface Output {
  extension: string;
  /** The placeholder by which it is split into files, such as `level`. */
  split?: string;
  isForPrinting?: boolean;
}

export interface Delivery {
  report: Report;
  files: NamedBlob[];
  isPrinting: boolean;
  /** Whether it was saved because the browser would not print it. */
  couldNotPrint: boolean;
  job: Job;
  command: string;
}

export async function deliver(
  { catalog, downloads }: Services,
  draft: Draft,
  stem: string,
  { extension, split, isForPrinting }: Output,
  watch: Watch,
): Promise<Delivery> {
  const naming = { stem: split ? `${stem}-{${split}}` : stem, extension };
  const output = `${naming.stem}.${extension}`;
  const request = (spec: Spec) => ({ ask: "render", spec, output, zip: Boolean(split) }) as const;
  const {
    value: report,
    files: contents,
    job,
  } = await run(downloads, catalog, { draft, naming }, request, watch);
  const names = split ? [`${stem}.zip`] : report.files.map(({ name }) => name);
  const files = names.map((name, index) => namedBlob(name, contents[index]));
  // A page that was opened from a file may not reach into the frame that shows the PDF.
  const canPrint = navigator.pdfViewerEnabled && location.protocol !== "file:";
  const isPrinting = Boolean(isForPrinting) && canPrint;
  const couldNotPrint = Boolean(isForPrinting) && !canPrint;
  if (isPrinting && files[0]) print(files[0]);
  else files.forEach(save);
  return { report, files, isPrinting, couldNotPrint, job, command: bookCommand(job.spec, output, catalog) };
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
