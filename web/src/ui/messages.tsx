// Errors, warnings and notes, and the command.

import { createContext, type VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { plainWords, problemInWords, type Vocabulary } from "../book/plain-words.ts";
import type { Failure, Input, Remarks } from "../engine/protocol.ts";
import { SaveLinks } from "./files.tsx";

/** The controls that messages on this screen may name. */
export const VocabularyContext = createContext<Vocabulary>({ control: () => undefined });

export function ProblemText({ problem }: { problem: Failure | undefined }): VNode | null {
  const vocabulary = useContext(VocabularyContext);
  if (!problem) return null;
  return (
    <p class="problem" role="alert">
      {problemInWords(problem, vocabulary)}
    </p>
  );
}

export function RemarkList({ remarks }: { remarks: Remarks }): VNode | null {
  const vocabulary = useContext(VocabularyContext);
  if (remarks.warnings.length + remarks.notes.length === 0) return null;
  return (
    <ul class="remarks">
      {remarks.warnings.map((text) => (
        <li key={text} class="warning">
          <strong>Check: </strong>
          {plainWords(text, vocabulary)}
        </li>
      ))}
      {remarks.notes.map((text) => (
        <li key={text}>{plainWords(text, vocabulary)}</li>
      ))}
    </ul>
  );
}

/** Says whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

interface CommandProps {
  command: string;
  /** The files that it reads which the user does not have yet. */
  supplied: Input[];
  readsOwnFiles: boolean;
}

export function Command({ command, supplied, readsOwnFiles }: CommandProps): VNode {
  const [outcome, setOutcome] = useState("");
  useEffect(() => setOutcome(""), [command]);
  const copyCommand = async (): Promise<void> =>
    setOutcome((await copy(command)) ? "Copied." : "Select the command to copy it.");
  return (
    <section class="command" aria-label="The same from the command line">
      <h2>The same from the command line</h2>
      <code>
        {command
          .split(/(--[a-z-]+)/)
          .map((part, place) => (place % 2 === 1 ? <b key={`${place} ${part}`}>{part}</b> : part))}
      </code>
      <p class="help">
        <button type="button" class="small" onClick={copyCommand}>
          Copy command
        </button>{" "}
        <span role="status">{outcome}</span> {readsOwnFiles && "Run it in the folder that holds your files. "}
        {supplied.length > 0 && (
          <>
            It also needs <SaveLinks files={supplied} />.
          </>
        )}
      </p>
    </section>
  );
}
