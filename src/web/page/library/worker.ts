// Runs the library. Its first message is the compiled module, and each later one is a question.
// Each message gets one reply.
import start, { type Host, type Library } from "#module/cgtseq.js";
import { type Kind, type News, type Reply, refusalFor } from "./questions.ts";

export interface Job {
  question: string;
  file: Blob | undefined;
  /** The address of a blob. The work goes on for as long as that can be read. */
  permit: string;
}
/** A worker that is spent may be broken, or may hold much memory, and must not be used again. */
export type Message = { news: News<Kind> } | { reply: Reply<Kind>; isSpent: boolean };

const send = (message: Message): void => postMessage(message);
let library: Library | undefined;
let memory: WebAssembly.Memory | undefined;
// A module's memory never shrinks, so the only way to give it back is to end the worker.
const mostBytesKept = 100e6;

function canRead(address: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
  } catch {
    return false;
  }
  return request.status === 200;
}

// Reading the permit takes a few milliseconds. So it is read less often as the work goes on.
function hostFor(permit: string): Host {
  const began = performance.now();
  let next = began + 20;
  return {
    report: (news) => send({ news: JSON.parse(news) as News<Kind> }),
    isWithdrawn: () => {
      if (performance.now() < next) {
        return false;
      }
      const isRevoked = !canRead(permit);
      next = performance.now() + Math.min(20 + (performance.now() - began) / 4, 250);
      return isRevoked;
    },
  };
}

async function answer({ question, file, permit }: Job): Promise<Message> {
  try {
    const bytes = new Uint8Array((await file?.arrayBuffer()) ?? new ArrayBuffer(0));
    return {
      reply: JSON.parse(library?.ask(question, bytes, hostFor(permit)) ?? "") as Reply<Kind>,
      isSpent: (memory?.buffer.byteLength ?? 0) > mostBytesKept,
    };
  } catch (error) {
    const isTooDeep = error instanceof Error && /call stack|recursion/i.test(error.message);
    const reason = isTooDeep
      ? "this is nested too deeply for the browser; the command line goes deeper"
      : `the browser could not finish this, perhaps for lack of memory (${String(error)})`;
    return { reply: refusalFor(reason), isSpent: true };
  }
}

async function begin(module: WebAssembly.Module): Promise<Message> {
  library = await start({
    locateFile: () => "",
    instantiateWasm: (imports, receive) => {
      const instance = new WebAssembly.Instance(module, imports);
      memory = Object.values(instance.exports).find((part) => part instanceof WebAssembly.Memory);
      receive(instance);
    },
  });
  return { reply: {}, isSpent: false };
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  (data instanceof WebAssembly.Module ? begin(data) : answer(data)).then(send, reportError);
});
