// What Emscripten makes of native/module.cpp.
declare module "#module/cgtseq.js" {
  /** The library calls these while it works. */
  export interface Host {
    report(news: string): void;
    isWithdrawn(): boolean;
  }
  export interface Library {
    ask(question: string, file: Uint8Array, host: Host): string;
  }
  export default function start(options: {
    locateFile(): string;
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Library>;
}
