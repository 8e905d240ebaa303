// The buttons above the preview.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";
import type { Output } from "./downloads.ts";

const FORMATS = {
  pdf: "PDF",
  docx: "Word",
  png: "PNG pictures of the grids",
  svg: "SVG pictures of the grids",
  txt: "Text, a grid to a line",
  json: "Manifest, to print or exclude them later",
};

const SPLITS = {
  "": "One file",
  name: "A file for each pupil, zipped",
  level: "A file for each level, zipped",
  kind: "A file for each kind, zipped",
  number: "A file for each puzzle, zipped",
};

/** A picture holds one puzzle. */
const ONE_TO_A_FILE = ["png", "svg"];

interface Props {
  hasPupils: boolean;
  onOutput(output: Output): void;
  /** Missing where the user brought the puzzles. */
  onNewPuzzles: (() => void) | undefined;
  onCopyLink(): void;
}

export function Toolbar({ hasPupils, onOutput, onNewPuzzles, onCopyLink }: Props): VNode {
  const [showsMore, setShowsMore] = useState(false);
  return (
    <>
      <div class="toolbar">
        <div class="foremost">
          <button type="button" class="primary" onClick={() => onOutput({ extension: "pdf" })}>
            <Icon name="download" />
            Download PDF
          </button>
          <button
            type="button"
            class="to-preview"
            onClick={() => document.getElementById("stage")?.scrollIntoView()}
          >
            <Icon name="up" />
            Preview
          </button>
        </div>
        <button type="button" aria-label="Download Word" onClick={() => onOutput({ extension: "docx" })}>
          Word
        </button>
        <button type="button" onClick={() => onOutput({ extension: "pdf", isForPrinting: true })}>
          <Icon name="print" />
          Print
        </button>
        <button
          type="button"
          aria-label="More downloads"
          aria-expanded={showsMore}
          onClick={() => setShowsMore(!showsMore)}
        >
          More
          <Icon name={showsMore ? "up" : "down"} />
        </button>
        <span class="gap" />
        {onNewPuzzles && (
          <button type="button" onClick={onNewPuzzles}>
            <Icon name="renew" />
            New puzzles
          </button>
        )}
        <button type="button" onClick={onCopyLink}>
          <Icon name="link" />
          Copy link
        </button>
      </div>
      {showsMore && <MoreDownloads hasPupils={hasPupils} onOutput={onOutput} />}
    </>
  );
}

function MoreDownloads({ hasPupils, onOutput }: Pick<Props, "hasPupils" | "onOutput">): VNode {
  const [extension, setExtension] = useState("pdf");
  const [wanted, setWanted] = useState(hasPupils ? "name" : "level");
  const splits = Object.entries(SPLITS).filter(([by]) =>
    ONE_TO_A_FILE.includes(extension) ? by === "number" : by !== "name" || hasPupils,
  );
  const split = splits.some(([by]) => by === wanted) ? wanted : (splits[0]?.[0] ?? "");
  const option = ([value, label]: [string, string]): VNode => (
    <option key={value} value={value}>
      {label}
    </option>
  );
  return (
    <div class="notice more">
      <div class="field">
        <label for="format">Format</label>
        <select
          id="format"
          value={extension}
          onChange={({ currentTarget }) => setExtension(currentTarget.value)}
        >
          {Object.entries(FORMATS).map(option)}
        </select>
      </div>
      <div class="field">
        <label for="split">Split into</label>
        <select id="split" value={split} onChange={({ currentTarget }) => setWanted(currentTarget.value)}>
          {splits.map(option)}
        </select>
      </div>
      <button type="button" onClick={() => onOutput({ extension, split })}>
        <Icon name="download" />
        Download
      </button>
    </div>
  );
}
