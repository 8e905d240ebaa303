// The bytes of the user's files: in memory, and in this browser's own store so that a reload keeps them.

import { clear, createStore, del, entries, set } from "idb-keyval";
import { Problem } from "../engine/engine.ts";
import type { OwnFile } from "./draft.ts";

const LARGEST_MB = 200;

const store = createStore("puzzlebook", "files");
const blobs = new Map<string, Blob>();

export function blobOf(file: OwnFile): Blob | undefined {
  return blobs.get(file.id);
}

/** A copy of a file, since a `File` can no longer be read once it is saved again or moved. */
export async function copyOf(file: File): Promise<Blob> {
  if (file.size > LARGEST_MB * 1e6) {
    const size = Math.round(file.size / 1e6);
    throw new Problem(`${file.name} has ${size} MB, and this page takes up to ${LARGEST_MB} MB a file`);
  }
  try {
    return new Blob([await file.arrayBuffer()], { type: file.type });
  } catch {
    throw new Problem(`${file.name} could not be read`, "if it is a folder, give the files inside it");
  }
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export async function shelve(file: File): Promise<OwnFile> {
  const blob = await copyOf(file);
  const id = newId();
  blobs.set(id, blob);
  // Without the store the file still serves until a reload, which then says that it is gone.
  await inStore(() => set(id, blob, store));
  return { id, name: file.name };
}

/** Loads the files that are still `wanted` from the store, and deletes the others. */
export async function restoreShelf(wanted: OwnFile[]): Promise<void> {
  await inStore(async () => {
    for (const [id, blob] of await entries<string, Blob>(store)) {
      if (wanted.some((file) => file.id === id)) blobs.set(id, blob);
      else await del(id, store);
    }
  });
}

export async function clearShelf(): Promise<void> {
  blobs.clear();
  await inStore(() => clear(store));
}

/** A browser may refuse to store anything, or be full. */
async function inStore(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.warn("Files cannot be kept in this browser.", error);
  }
}
