// The user's own things: files that they drop in, and text that they type in place of one.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type OwnFile, templateSettings, withFiles, withTyped } from "../book/draft.ts";
import { freePath } from "../book/job.ts";
import { labelOf } from "../book/labels.ts";
import { withoutSample } from "../book/lists.ts";
import { Problem } from "../engine/engine.ts";
import { ANDIKA } from "../engine/font-list.ts";
import { copyOf, fetchBlob, shelve } from "../store/shelf.ts";
import { FileDrop, useObjectUrl } from "../ui/files.tsx";
import { IconButton } from "../ui/icon.tsx";
import { ProblemText } from "../ui/messages.tsx";
import { useBlob } from "../ui/stored.ts";
import { useForm } from "./context.ts";
import { controlProps, Field } from "./field.tsx";
import type { KeyProps } from "./plain-fields.tsx";

/** Naming them makes a phone hand over its HEIC photos as JPEG. */
const PICTURES = "image/png,image/jpeg,image/webp,image/gif,image/bmp";
const FONTS = ".ttf,.otf,.ttc";

const OWN_FONT = "own";

function acceptedBy(example: string | null, isFolder: boolean): string | undefined {
  if (isFolder || /\.(png|jpg)$/.test(example ?? "")) return PICTURES;
  return example?.endsWith(".ttf") ? FONTS : undefined;
}

interface KeysFiles {
  name: string;
  multiple: boolean;
  files: OwnFile[];
  refusal: Problem | undefined;
  add(given: File[]): Promise<void>;
  remove(file: OwnFile): void;
}

/** Whether one of the files has these very bytes. */
async function holds(files: OwnFile[], blob: Blob): Promise<boolean> {
  for (const file of files) {
    const other = await fetchBlob(file);
    if (other?.size !== blob.size) continue;
    const [ours, theirs] = [
      new Uint8Array(await blob.arrayBuffer()),
      new Uint8Array(await other.arrayBuffer()),
    ];
    if (ours.every((byte, place) => byte === theirs[place])) return true;
  }
  return false;
}

/** A file whose name is taken gets another, since a phone calls every photo image.jpg. */
function beside(earlier: OwnFile[], file: OwnFile): OwnFile[] {
  const name = freePath(
    file.name,
    earlier.map((other) => other.name),
  );
  return [...earlier, name === file.name ? file : { ...file, name, isSupplied: true }];
}

function useFiles(name: string, multiple: boolean): KeysFiles {
  const form = useForm();
  const [refusal, setRefusal] = useState<Problem>();
  const files = form.draft.files[name] ?? [];
  const change = (next: (files: OwnFile[]) => OwnFile[]): void =>
    form.edit(name, (draft) => withoutSample(withFiles(draft, name, next(draft.files[name] ?? []))));

  async function add(given: File[]): Promise<void> {
    setRefusal(undefined);
    try {
      if (!multiple && given.length > 1)
        throw new Problem(`this takes one file, and was given ${given.length}`);
      const added: OwnFile[] = [];
      for (const file of given) {
        const blob = await copyOf(file);
        const namesakes = multiple ? files.filter((other) => other.name === file.name) : [];
        if (!(await holds(namesakes, blob))) added.push(await shelve(file.name, blob));
      }
      change((earlier) => (multiple ? added.reduce(beside, earlier) : added));
    } catch (error) {
      setRefusal(Problem.from(error));
    }
  }

  function remove(file: OwnFile): void {
    setRefusal(undefined);
    change((earlier) => earlier.filter((other) => other.id !== file.id));
    document.getElementById(`files-${name}`)?.focus();
  }

  return { name, multiple, files, refusal, add, remove };
}

interface FilesProps {
  of: KeysFiles;
  accept?: string | undefined;
  children: ComponentChildren;
}

/** A place to drop a key's files, and the list of those that it has. */
function Files({ of: { name, multiple, files, refusal, add, remove }, accept, children }: FilesProps): VNode {
  const form = useForm();
  return (
    <>
      <FileDrop
        id={`files-${name}`}
        label={labelOf(name, form.catalog) ?? name}
        accept={accept}
        multiple={multiple}
        describedBy={`about-${name}`}
        onFiles={add}
      >
        {children}
      </FileDrop>
      {files.length > 0 && (
        <ul class="files">
          {files.map((file) => (
            <FileItem key={file.id} file={file} onRemove={() => remove(file)} />
          ))}
        </ul>
      )}
      <ProblemText problem={refusal} />
    </>
  );
}

function FileItem({ file, onRemove }: { file: OwnFile; onRemove(): void }): VNode {
  const blob = useBlob(file);
  const picture = useObjectUrl(blob?.type && PICTURES.includes(blob.type) ? blob : undefined);
  return (
    <li>
      {picture && <img src={picture} alt="" />}
      <bdi>{file.name}</bdi>
      <IconButton icon="close" label={`Remove ${file.name}`} onClick={onRemove} />
    </li>
  );
}

export function FileField({ of: { name, type, example } }: KeyProps): VNode {
  const multiple = type !== "file";
  const own = useFiles(name, multiple);
  const form = useForm();
  const isSetAside = name === "pictures" && own.files.length > 0 && Boolean(form.draft.values.animals);
  return (
    <Field name={name} shape="group" isWide={multiple} onFiles={own.add}>
      <Files of={own} accept={acceptedBy(example, type === "folder")}>
        {multiple ? "Choose or drop files" : "Choose or drop a file"}
      </Files>
      {isSetAside && (
        <p class="row">
          These are set aside while “{labelOf("animals", form.catalog)}” has ticks.
          <button type="button" class="small" onClick={() => form.set("animals", undefined)}>
            Use my own pictures
          </button>
        </p>
      )}
    </Field>
  );
}

/** A list that can be typed, or given as a file. */
export function ListField({
  of: { name, type },
  children,
}: KeyProps & { children?: ComponentChildren }): VNode {
  const form = useForm();
  const takesOne = type === "file";
  const own = useFiles(name, !takesOne);
  const isReplacedByFile = takesOne && own.files.length > 0;
  return (
    <Field name={name} shape="group" onFiles={own.add}>
      {!isReplacedByFile && (
        <textarea
          {...controlProps(name, form)}
          aria-label={`${labelOf(name, form.catalog)}: type or paste`}
          rows={4}
          dir="auto"
          // Some browsers check spelling on a server.
          spellcheck={false}
          placeholder="Type or paste here"
          value={form.draft.typed[name] ?? ""}
          onInput={({ currentTarget: { value } }) =>
            form.edit(name, (draft) => withTyped(draft, name, value))
          }
        />
      )}
      <Files of={own}>{isReplacedByFile ? "Choose or drop another file" : "Or choose or drop a file"}</Files>
      {children}
    </Field>
  );
}

/** The style's font, the page's font for beginning readers, or a file. */
export function FontField({ of: { name } }: KeyProps): VNode {
  const form = useForm();
  const own = form.draft.files[name];
  const files = useFiles(name, false);
  const usual = templateSettings(form.draft, form.catalog).values[name]?.[0];
  const choose = (choice: string): void => {
    if (choice === OWN_FONT) form.edit(name, (draft) => withFiles(draft, name, []));
    else form.set(name, choice ? [choice] : undefined);
  };
  return (
    <Field name={name}>
      <select
        {...controlProps(name, form)}
        value={own ? OWN_FONT : (form.draft.values[name]?.[0] ?? "")}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{usual || "The style’s own"}</option>
        <option value={ANDIKA.name}>{ANDIKA.name}, for beginning readers</option>
        <option value="Noto Sans">Sans serif</option>
        <option value="serif">Serif</option>
        <option value={OWN_FONT}>A font file of mine</option>
      </select>
      {own && (
        <Files of={files} accept={FONTS}>
          Choose or drop a font
        </Files>
      )}
    </Field>
  );
}
