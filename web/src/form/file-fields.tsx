// The user's own things: files that they drop in, and text that they type in place of one.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type OwnFile, templateSettings, withFiles, withTyped } from "../book/draft.ts";
import { blobOf, shelve } from "../book/shelf.ts";
import { labelOf } from "../book/wording.ts";
import { Problem } from "../engine/engine.ts";
import { ANDIKA } from "../engine/font-list.ts";
import { FileDrop, useObjectUrl } from "../ui/files.tsx";
import { IconButton } from "../ui/icon.tsx";
import { ProblemText } from "../ui/messages.tsx";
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

interface FilesProps {
  name: string;
  accept?: string | undefined;
  multiple: boolean;
  children: ComponentChildren;
}

/** A place to drop a key's files, and the list of those that it has. */
function Files({ name, accept, multiple, children }: FilesProps): VNode {
  const form = useForm();
  const [refusal, setRefusal] = useState<Problem>();
  const files = form.draft.files[name] ?? [];
  const change = (next: (files: OwnFile[]) => OwnFile[]): void =>
    form.edit(name, (draft) => withFiles(draft, name, next(draft.files[name] ?? [])));

  async function add(given: File[]): Promise<void> {
    setRefusal(undefined);
    try {
      if (!multiple && given.length > 1)
        throw new Problem(`this takes one file, and was given ${given.length}`);
      const added: OwnFile[] = [];
      for (const file of given) added.push(await shelve(file));
      const isReplaced = (file: OwnFile): boolean =>
        !multiple || added.some((other) => other.name === file.name);
      change((earlier) => [...earlier.filter((file) => !isReplaced(file)), ...added]);
    } catch (error) {
      setRefusal(Problem.from(error));
    }
  }

  function remove(file: OwnFile): void {
    setRefusal(undefined);
    change((earlier) => earlier.filter((other) => other !== file));
    document.getElementById(`files-${name}`)?.focus();
  }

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
  const blob = blobOf(file);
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
  return (
    <Field name={name} shape="group" isWide={multiple}>
      <Files name={name} accept={acceptedBy(example, type === "folder")} multiple={multiple}>
        {multiple ? "Choose or drop files" : "Choose or drop a file"}
      </Files>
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
  const isReplacedByFile = takesOne && Boolean(form.draft.files[name]?.length);
  return (
    <Field name={name} shape="group">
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
      <Files name={name} multiple={!takesOne}>
        {isReplacedByFile ? "Choose or drop another file" : "Or choose or drop a file"}
      </Files>
      {children}
    </Field>
  );
}

/** The user's own words, or else one of the engine's lists. */
export function WordsField({ of }: KeyProps): VNode {
  const form = useForm();
  const { typed, files, values } = form.draft;
  const hasOwn = Boolean(typed.words?.trim() || files.words?.length);
  return (
    <ListField of={of}>
      {!hasOwn && (
        <label class="row">
          Or use ready-made words
          <select
            value={values.words?.[0] ?? ""}
            onChange={({ currentTarget: { value } }) => form.set("words", value ? [value] : undefined)}
          >
            <option value="">Automatic</option>
            {form.catalog.topics.map(({ audience, lists }) => (
              <optgroup key={audience} label={`For ${audience}, in English`}>
                <option value={`topic:${audience}`}>Every topic for {audience}</option>
                {lists.map(({ name, title }) => (
                  <option key={name} value={`topic:${name}`}>
                    {title}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
      )}
    </ListField>
  );
}

/** The style's font, the page's font for beginning readers, or a file. */
export function FontField({ of: { name } }: KeyProps): VNode {
  const form = useForm();
  const own = form.draft.files[name];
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
        <Files name={name} accept={FONTS} multiple={false}>
          Choose or drop a font
        </Files>
      )}
    </Field>
  );
}
