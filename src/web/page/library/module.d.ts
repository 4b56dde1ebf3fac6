// What Emscripten makes of native/module.cpp.
declare module "#module/cgtseq.js" {
  export interface Library {
    ask(
      question: string,
      file: Uint8Array,
      onProgress: (unit: string, done: number, total: number) => void,
    ): string;
  }
  export default function start(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Library>;
}
