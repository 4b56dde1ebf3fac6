import { defineConfig } from "@playwright/test";
import { join } from "node:path";
import { browserOptions, build, pageUrl, port } from "./setting.ts";

export default defineConfig({
  outputDir: join(build, "web-tests"),
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { baseURL: pageUrl, viewport: { width: 1280, height: 800 }, launchOptions: browserOptions },
  // A plain server, with no special headers, and the page below its root.
  webServer: {
    command: `python3 -m http.server ${port} --bind 127.0.0.1`,
    cwd: build,
    url: pageUrl,
    stderr: "ignore",
  },
});
