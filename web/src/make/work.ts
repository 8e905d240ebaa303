// The desk as the screen holds it: saved at each change, and replaced only with a way back.

import { useEffect, useState } from "preact/hooks";
import { type Desk, newDesk, opened, type Restored, saveDesk } from "../book/desk.ts";
import type { Draft } from "../book/draft.ts";
import { readLink } from "../book/link.ts";
import { clearShelf } from "../book/shelf.ts";
import { findStart, newDraft, OWN_TEMPLATE, type Start, WORKSHEET } from "../book/starts.ts";
import type { Catalog } from "../engine/protocol.ts";

export interface Message {
  text: string;
  /** Text for the user to copy, where the browser would not. */
  toCopy?: string;
  /** The desk that "Undo" brings back. */
  undo?: Desk;
}

interface State {
  desk: Desk;
  message?: Message | undefined;
  lastEdited?: string | undefined;
}

export interface Work extends State {
  start: Start;
  /** Whether the browser keeps the desk over a reload. */
  isKept: boolean;
  edit(key: string, change: (draft: Draft) => Draft): void;
  open(start: Start, draft?: Draft): void;
  say(message: Message | undefined): void;
  restore(desk: Desk): void;
  startAgain(): void;
  forget(): Promise<void>;
}

/** Takes the settings out of the address, so that a reload does not undo later edits. */
function withLink(state: State, catalog: Catalog): State {
  const link = readLink(location.hash, catalog);
  if (!link) return state;
  history.replaceState(null, "", "#");
  const message = { text: "These settings came with the link.", undo: state.desk };
  return { desk: opened(state.desk, link.start, link.draft), message };
}

export function useWork({ desk, lost }: Restored, catalog: Catalog): Work {
  const [state, setState] = useState<State>(() => {
    const text = `This browser did not keep ${lost.join(", ")}. Please add what you still need again.`;
    return withLink({ desk, message: lost.length > 0 ? { text } : undefined }, catalog);
  });
  const [isKept, setKept] = useState(true);
  useEffect(() => setKept(saveDesk(state.desk)), [state.desk]);
  useEffect(() => {
    const follow = (): void => setState((earlier) => withLink(earlier, catalog));
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, [catalog]);
  const start = findStart(catalog, state.desk.start) ?? WORKSHEET;

  function startAgain(): void {
    const { template, own, files } = state.desk.draft;
    const fresh = newDraft(start);
    const isOwn = start.id === OWN_TEMPLATE.id && own;
    const draft = isOwn ? { ...fresh, template, own, files: { template: files.template ?? [] } } : fresh;
    const message = { text: "Every setting is back to its start.", undo: state.desk };
    setState({ desk: { ...state.desk, draft }, message });
  }

  async function forget(): Promise<void> {
    setState({ desk: newDesk() });
    await clearShelf();
    const message = { text: "This browser now holds none of your names, files or settings." };
    setState((earlier) => ({ ...earlier, message }));
  }

  return {
    ...state,
    start,
    isKept,
    startAgain,
    forget,
    edit: (key, change) =>
      setState(({ desk: earlier }) => ({
        desk: { ...earlier, draft: change(earlier.draft) },
        lastEdited: key,
      })),
    open: (next, draft) => setState((earlier) => ({ desk: opened(earlier.desk, next, draft) })),
    say: (message) => setState((earlier) => ({ ...earlier, message })),
    restore: (earlier) => setState({ desk: earlier }),
  };
}
