// Keeps a few workers warm, and gives each question to one that is free.
//
// A page with no special headers cannot share memory with a worker, and a busy worker reads no
// messages. But it can try to read a blob's address. So each job has such an address as its permit,
// and the page revokes that to stop the work. Only a worker that does not notice is ended.
import { compiled } from "./loading.ts";
import { type Fields, type Kind, type News, type Reply, refusalFor } from "./questions.ts";
import type { Job, Message } from "./worker.ts";
import LibraryWorker from "./worker.ts?worker&inline";

const leastWorkers = 3;
const mostWorkers = 6;
/** One more worker starts if every one has been on its job for this long. Keys repeat sooner. */
const patienceInMs = 200;
const graceInMs = 1000;

export interface Asking<K extends Kind> {
  signal: AbortSignal;
  /** Whether to lift the limit on steps. */
  patient: boolean;
  onNews: (news: News<K>) => void;
}

interface Task extends Omit<Job, "permit">, Asking<Kind> {
  isLong?: boolean;
  resolve: (reply: Reply<Kind>) => void;
}

const queue: Task[] = [];
const hands = new Set<Hand>();

class Hand {
  isReady = false;
  task: Task | undefined;
  private readonly worker = new LibraryWorker();
  private permit: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(module: WebAssembly.Module) {
    this.worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("news" in data) {
        this.task?.onNews(data.news);
      } else {
        this.isReady = true;
        this.finish(data.reply, data.isSpent);
      }
    };
    this.worker.onerror = () => this.fail();
    this.worker.postMessage(module);
  }

  take(task: Task): void {
    this.task = task;
    this.permit ??= URL.createObjectURL(new Blob(["go"]));
    const job: Job = { question: task.question, file: task.file, permit: this.permit };
    this.worker.postMessage(job);
    setTimeout(() => {
      task.isLong = true;
      dispatch();
    }, patienceInMs);
  }

  stop(): void {
    URL.revokeObjectURL(this.permit ?? "");
    this.permit = undefined;
    this.timer = setTimeout(() => this.finish({ wasStopped: true }, true), graceInMs);
  }

  // If a worker cannot start, no other would, so the questions that wait are refused too.
  private fail(): void {
    const reply = refusalFor("the browser could not run the program; reload the page");
    queue.splice(0).forEach((task) => task.resolve(reply));
    this.task?.resolve(reply);
    this.worker.terminate();
    hands.delete(this);
  }

  private finish(reply: Reply<Kind>, isSpent: boolean): void {
    clearTimeout(this.timer);
    this.task?.resolve(reply);
    this.task = undefined;
    if (isSpent) {
      this.worker.terminate();
      hands.delete(this);
    }
    dispatch();
  }
}

let loaded: WebAssembly.Module | undefined;
void compiled.then((module) => {
  loaded = module;
  dispatch();
});

function dispatch(): void {
  for (const hand of hands) {
    const task = hand.isReady && !hand.task ? queue.shift() : undefined;
    if (task) {
      hand.take(task);
    }
  }
  const wantsMore = (): boolean =>
    hands.size < mostWorkers &&
    queue.length > 0 &&
    [...hands].every(({ task }) => task?.isLong && !task.signal.aborted);
  while (loaded && (hands.size < leastWorkers || wantsMore())) {
    hands.add(new Hand(loaded));
  }
}

function withdraw(task: Task): void {
  if (queue.includes(task)) {
    queue.splice(queue.indexOf(task), 1);
    task.resolve({ wasStopped: true });
  }
  [...hands].find((hand) => hand.task === task)?.stop();
}

export function ask<K extends Kind>(
  kind: K,
  fields: Fields<K>,
  asking: Asking<K>,
): Promise<Reply<K>> {
  const { file, ...rest } = fields as { file?: Blob };
  // Half of a surrogate pair has no UTF-8, so it becomes the replacement character.
  const question = JSON.stringify(
    { ...rest, kind, patient: asking.patient },
    (_, value: unknown) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
  );
  return new Promise((resolve) => {
    const task = { ...asking, question, file, resolve } as Task;
    asking.signal.addEventListener("abort", () => withdraw(task));
    queue.push(task);
    dispatch();
  });
}
