// Gives each question to a worker of its own, so that a long one holds up no other.
//
// A page with no special headers cannot share memory with a worker, and so cannot ask it to stop.
// Work that is no longer wanted gets a moment to end by itself, and then its worker is ended.
import moduleUrl from "#module/cgtseq.wasm?url";
import { type Fields, type Kind, type Progress, type Reply, refusalFor } from "./questions.ts";
import type { Job, Message } from "./worker.ts";

const mostWorkers = 6;
const graceInMs = 60;

const compiled = fetch(moduleUrl)
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));
const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

function startWorker(module: WebAssembly.Module): Worker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.postMessage(module);
  return worker;
}

async function takeTurn(): Promise<void> {
  if (busy < mostWorkers) {
    ++busy;
  } else {
    await new Promise<void>((resolve) => waiting.push(resolve));
  }
}

function passTurn(): void {
  const next = waiting.shift();
  if (next) {
    next();
  } else {
    --busy;
  }
}

export interface Asking {
  signal: AbortSignal;
  /** Whether to lift the limit on steps. */
  patient?: boolean;
  onProgress?: (progress: Progress) => void;
}

function run(worker: Worker, job: Job, { signal, onProgress }: Asking): Promise<Reply<Kind>> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const finish = (reply: Reply<Kind>, isSpent: boolean): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", stopSoon);
      worker.onmessage = worker.onerror = null;
      if (isSpent) {
        worker.terminate();
      } else {
        idle.push(worker);
      }
      resolve(reply);
    };
    const stopSoon = (): void => {
      timer = setTimeout(() => finish(refusalFor("stopped"), true), graceInMs);
    };
    signal.addEventListener("abort", stopSoon);
    worker.onerror = () => finish(refusalFor("the program could not start; reload the page"), true);
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("reply" in data) {
        finish(data.reply, data.isSpent);
      } else if (!signal.aborted) {
        onProgress?.(data.progress);
      }
    };
    worker.postMessage(job);
  });
}

/** The reply, or nothing if the question was withdrawn. */
export async function ask<K extends Kind>(
  kind: K,
  fields: Fields<K>,
  asking: Asking,
): Promise<Reply<K> | undefined> {
  await takeTurn();
  let reply: Reply<Kind> | undefined;
  try {
    const module = await compiled;
    const { file, ...rest } = fields as { file?: Blob };
    // Half of a surrogate pair has no UTF-8, so it becomes the replacement character.
    const question = JSON.stringify(
      { ...rest, kind, patient: asking.patient ?? false },
      (_, value: unknown) =>
        typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
    );
    reply = asking.signal.aborted
      ? undefined
      : await run(idle.pop() ?? startWorker(module), { question, file }, asking);
  } catch (error) {
    reply = refusalFor(`the program could not be loaded (${String(error)})`);
  } finally {
    passTurn();
  }
  return asking.signal.aborted ? undefined : reply;
}
