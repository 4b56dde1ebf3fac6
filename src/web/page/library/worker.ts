// Runs the library. Its first message is the compiled module, and each later one is a question.
import start, { type Library } from "#module/cgtseq.js";
import { type Kind, type Progress, type Reply, refusalFor } from "./questions.ts";

export interface Job {
  question: string;
  file: Blob | undefined;
}
/** A worker that is spent may be broken, or may hold much memory, and must not be used again. */
export type Message = { progress: Progress } | { reply: Reply<Kind>; isSpent: boolean };

const send = (message: Message): void => postMessage(message);
let library: Promise<Library> | undefined;
let memory: WebAssembly.Memory | undefined;
// A module's memory never shrinks, so the only way to give it back is to end the worker.
const mostBytesKept = 100e6;

async function answer({ question, file }: Job): Promise<Message> {
  let reported = performance.now();
  try {
    const bytes = new Uint8Array((await file?.arrayBuffer()) ?? new ArrayBuffer(0));
    const text = (await library)?.ask(question, bytes, (unit, done, total) => {
      if (performance.now() > reported + 100) {
        reported = performance.now();
        send({ progress: { unit, done, total } });
      }
    });
    return {
      reply: JSON.parse(text ?? "") as Reply<Kind>,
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

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  if (data instanceof WebAssembly.Module) {
    library = start({
      instantiateWasm: (imports, receive) => {
        const instance = new WebAssembly.Instance(data, imports);
        memory = Object.values(instance.exports).find((part) => part instanceof WebAssembly.Memory);
        receive(instance);
      },
    });
  } else {
    void answer(data).then(send);
  }
});
