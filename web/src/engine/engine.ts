// The page's side of a worker: requests in a queue, each of which can be called off.

import type { Bytes, Failure, FromWorker, Input, Replies, Request, ToWorker } from "./protocol.ts";
import { loadedPictures, loadTheme } from "./themes.ts";

/** The bundled text of `worker.ts`, which the build puts in. */
declare const WORKER_SOURCE: string;

/** A request that is called off may run this much longer, since a new worker has to start afresh. */
const GRACE_MS = 150;

/** Something that the user can be told, and can mend. */
export class Problem extends Error implements Failure {
  readonly hint: string | null;
  readonly kind: Failure["kind"];
  readonly key: string | null;
  readonly character: string | null;

  constructor(
    message: string,
    { hint = null, kind = null, key = null, character = null }: Partial<Failure> = {},
  ) {
    super(message);
    this.hint = hint;
    this.kind = kind;
    this.key = key;
    this.character = character;
  }

  static from(error: unknown): Problem {
    if (error instanceof Problem) return error;
    return new Problem(`something went wrong (${String(error)})`, { hint: "try again" });
  }
}

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

export interface Reply<R extends Request> {
  value: Replies[R["ask"]];
  files: Bytes[];
}

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Engine {
  private readonly module: WebAssembly.Module;
  private worker: Worker | undefined;
  /** The names of the pictures that this worker has been sent, since sending one takes time. */
  private readonly sentPictures = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(module: WebAssembly.Module) {
    this.module = module;
  }

  /** Rejects with a `Problem`, or with the signal's reason. */
  async ask<R extends Request>(request: R, inputs: Input[] = [], watch: Watch = {}): Promise<Reply<R>> {
    const message = await this.withThemes(request, inputs, watch);
    if ("failure" in message) throw new Problem(message.failure.message, message.failure);
    if ("value" in message) return message as Reply<R>;
    throw new Problem("this was more than the browser could do", {
      hint: "try fewer puzzles or smaller files, and check that no file is damaged",
    });
  }

  /** Asks again for as long as the engine names another theme whose pictures it lacks. */
  private async withThemes(request: Request, inputs: Input[], watch: Watch): Promise<FromWorker> {
    const tried = new Set<string>();
    let theme = "spec" in request ? request.spec.keys.find(([key]) => key === "theme")?.[1][0] : undefined;
    for (;;) {
      if (theme) {
        tried.add(theme);
        await loadTheme(theme).catch(() => {
          throw new Problem("the theme’s pictures could not be fetched", {
            hint: "check the connection",
            key: "theme",
          });
        });
      }
      const turn = this.queue.then(() => this.run(request, inputs, watch));
      this.queue = turn.catch(() => undefined);
      const message = await turn;
      watch.signal?.throwIfAborted();
      theme = ("failure" in message && message.failure.theme) || undefined;
      if (!theme || tried.has(theme)) return message;
    }
  }

  private run(request: Request, inputs: Input[], { signal, onProgress }: Watch): Promise<FromWorker> {
    signal?.throwIfAborted();
    this.worker ??= new Worker(workerUrl);
    const worker = this.worker;
    const pictures = [...loadedPictures].filter(([name]) => !this.sentPictures.has(name));
    for (const [name] of pictures) this.sentPictures.add(name);
    const job: ToWorker = { module: this.module, inputs, pictures, request };
    return new Promise((resolve) => {
      let timer: number | undefined;
      const callOff = (): void => {
        timer = window.setTimeout(() => finish({ crash: "called off" }), GRACE_MS);
      };
      const finish = (message: FromWorker): void => {
        window.clearTimeout(timer);
        signal?.removeEventListener("abort", callOff);
        if ("crash" in message) this.discard(worker);
        resolve(message);
      };
      signal?.addEventListener("abort", callOff);
      worker.onerror = (event) => finish({ crash: event.message });
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (!("progress" in data)) finish(data);
        else if (!signal?.aborted) onProgress?.(data.progress);
      };
      worker.postMessage(job);
    });
  }

  /** After a trap or an interruption, the engine's memory cannot be trusted. */
  private discard(worker: Worker): void {
    worker.onmessage = null;
    worker.terminate();
    this.worker = undefined;
    this.sentPictures.clear();
  }
}
