// A part of the form that is folded away.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Props {
  title: string;
  /** A few words on what is inside. */
  aside?: string | undefined;
  /** It opens when this turns true, as when there is an error inside. */
  wantsOpen?: boolean;
  children: ComponentChildren;
}

/** What is inside is drawn only while it is open, since pictures take the engine's time. */
export function Fold({ title, aside, wantsOpen = false, children }: Props): VNode {
  const [isOpen, setOpen] = useState(wantsOpen);
  useEffect(() => {
    if (wantsOpen) setOpen(true);
  }, [wantsOpen]);
  return (
    <details class="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span>{title}</span> {aside && <span class="aside">{aside}</span>}
      </summary>
      {isOpen && <div class="fields">{children}</div>}
    </details>
  );
}
