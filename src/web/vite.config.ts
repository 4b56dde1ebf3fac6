import { resolve } from "node:path";
import { defineConfig } from "vite";

const build = process.env.CGTSEQ_BUILD_DIR ?? resolve(import.meta.dirname, "../../build");

export default defineConfig({
  base: "./",
  resolve: { alias: { "#module": resolve(build, "wasm") } },
  define: { SOURCE_URL: JSON.stringify(process.env.CGTSEQ_SOURCE_URL ?? "") },
  worker: { format: "es" },
  build: {
    outDir: resolve(build, "web"),
    emptyOutDir: true,
    target: "es2022",
    modulePreload: false,
  },
});
