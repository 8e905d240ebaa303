// The worker in which the engine runs, one request at a time.

import type { Bytes, FromWorker, Input, Outcome, Request, ToWorker } from "./protocol.ts";

const PROGRESS_INTERVAL_MS = 50;

interface Exports {
  memory: WebAssembly.Memory;
  answer(length: number): void;
}

let engine: Exports | undefined;
/** What the engine has yet to take, and what it has given, during one request. */
let inbox: Uint8Array[] = [];
let outbox: Bytes[] = [];
let lastProgress = 0;
/** The paths and ids of the files that the engine holds. */
let held = "[]";

function post(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

async function start(module: WebAssembly.Module): Promise<Exports> {
  // Pointers arrive as signed numbers, which are negative past 2 GB.
  const view = (pointer: number, length: number): Bytes =>
    new Uint8Array(exports.memory.buffer, pointer >>> 0, length >>> 0);
  const imports: Record<string, WebAssembly.ModuleImports> = {
    host: {
      receive: (pointer: number, length: number) => view(pointer, length).set(inbox.shift() ?? []),
      send: (pointer: number, length: number) => outbox.push(view(pointer, length).slice()),
      progress: tellProgress,
    },
  };
  // The rest are the random numbers with which lopdf would encrypt a file. The engine never does.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] ??= () => {
      throw new Error(`the engine called ${name}`);
    };
  }
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  return exports;
}

function tellProgress(progress: number): void {
  if (performance.now() - lastProgress > PROGRESS_INTERVAL_MS) {
    lastProgress = performance.now();
    post({ progress });
  }
}

function call(exports: Exports, request: Request, file?: Uint8Array): Outcome {
  const json = new TextEncoder().encode(JSON.stringify(request));
  inbox = file ? [json, file] : [json];
  outbox = [];
  exports.answer(json.length);
  const reply = JSON.parse(new TextDecoder().decode(outbox.pop()));
  return "failure" in reply ? reply : { value: reply.value, files: outbox };
}

/** Makes the engine hold these files and no others. */
async function hold(exports: Exports, inputs: Input[]): Promise<void> {
  const wanted = JSON.stringify(inputs.map(({ path, id }) => [path, id]));
  if (wanted === held) return;
  call(exports, { ask: "forget-files" });
  for (const { path, blob } of inputs) {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    call(exports, { ask: "add-file", path, length: bytes.length }, bytes);
  }
  held = wanted;
}

async function supply(exports: Exports, pictures: ToWorker["pictures"]): Promise<void> {
  // Each reading waits for the browser, so they all wait together.
  const read = await Promise.all(
    pictures.map(async ([name, png]) => [name, await png.arrayBuffer()] as const),
  );
  for (const [name, png] of read) {
    call(exports, { ask: "add-picture", name, length: png.byteLength }, new Uint8Array(png));
  }
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  try {
    engine ??= await start(data.module);
    await supply(engine, data.pictures);
    await hold(engine, data.inputs);
    const outcome = call(engine, data.request);
    post(outcome, "files" in outcome ? outcome.files.map((file) => file.buffer) : []);
  } catch (error) {
    post({ crash: String(error) });
  }
};
