// What the page has to say about the preview and the last download.

import type { ComponentChildren, VNode } from "preact";
import { labelOf } from "../book/labels.ts";
import { counted } from "../book/wording.ts";
import type { Remarks } from "../engine/protocol.ts";
import { goToField } from "../form/field.tsx";
import { SaveLinks } from "../ui/files.tsx";
import { IconButton } from "../ui/icon.tsx";
import { RemarkList } from "../ui/messages.tsx";
import { useServices } from "../ui/services.ts";
import type { Delivery } from "./downloads.ts";

export function Notice({ onClose, children }: { onClose(): void; children: ComponentChildren }): VNode {
  return (
    <div class="notice">
      <div class="grow">{children}</div>
      <IconButton icon="close" label="Close this message" onClick={onClose} />
    </div>
  );
}

/** Points at the control that has the error beside it. */
export function FaultNotice({ name, hasPreview }: { name: string; hasPreview: boolean }): VNode {
  const { catalog } = useServices();
  return (
    <div class="notice trouble">
      <p class="grow">A setting needs a change. {hasPreview && "This is the last preview that worked."}</p>
      <button type="button" class="small" onClick={() => goToField(name)}>
        Go to “{labelOf(name, catalog)}”
      </button>
    </div>
  );
}

/** `known` are the remarks that stand under the preview already. */
export function Delivered({ delivery, known }: { delivery: Delivery; known: Remarks | undefined }): VNode {
  const { remarks, count, files, isPrinting, couldNotPrint } = delivery;
  const isNew = (text: string): boolean => !known?.warnings.includes(text) && !known?.notes.includes(text);
  const isZip = files[0]?.path.endsWith(".zip");
  return (
    <>
      <p>
        {isPrinting ? `Printing ${files[0]?.path}. You can also save ` : "Saved to your downloads: "}
        <SaveLinks files={files} />
        {isZip && `, with ${counted(count, "file")}`}.{couldNotPrint && " Open it to print it."}
        {files.length > 1 && !isPrinting && " If one did not arrive, press its name."}
      </p>
      {delivery.isForSale && (
        <p>
          Keep its manifest with it: <SaveLinks files={[delivery.manifest]} />. With that, any computer can
          reprint these puzzles, or keep them out of the next volume.
        </p>
      )}
      <RemarkList
        remarks={{ warnings: remarks.warnings.filter(isNew), notes: remarks.notes.filter(isNew) }}
      />
    </>
  );
}
