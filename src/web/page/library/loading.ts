// Loads the module, however many tries that takes. After that the page needs no network.
import moduleUrl from "#module/cgtseq.wasm?url";

let fault = "";
let watcher: ((fault: string) => void) | undefined;

/** Passes on why the last try failed, and then an empty text once a try succeeds. */
export function watchLoading(watch: (fault: string) => void): void {
  (watcher = watch)(fault);
}

async function load(pauseInMs: number): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(moduleUrl);
    if (!response.ok) {
      throw new Error(`the server answered ${response.status}`);
    }
    const module = await WebAssembly.compile(await response.arrayBuffer());
    fault = "";
    watcher?.(fault);
    return module;
  } catch (error) {
    fault = String(error);
    watcher?.(fault);
    await new Promise((resolve) => {
      setTimeout(resolve, pauseInMs);
      addEventListener("online", resolve, { once: true });
    });
    return load(Math.min(1.5 * pauseInMs, 20_000));
  }
}

export const compiled = load(1000);
