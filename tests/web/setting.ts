// Where the page, the browser and the native program are.
import { execFileSync, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";

export const build = process.env.CGTSEQ_BUILD_DIR ?? resolve(import.meta.dirname, "../../build");
export const port = Number(process.env.CGTSEQ_TEST_PORT ?? 8107);
export const pageUrl = `http://127.0.0.1:${port}/web/`;

export const pathOf = (program: string): string =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export const browserOptions = {
  executablePath: process.env.CGTSEQ_CHROMIUM ?? pathOf("chromium"),
  args: [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/** What the native program prints. It throws if the program refuses. */
export function native(...words: string[]): string {
  const { status, stdout, stderr } = spawnSync(join(build, "cgtseq"), words, {
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  if (status !== 0 && status !== 1) {
    throw new Error(stderr);
  }
  return stdout;
}

export function link(view: string, settings: Record<string, string>): string {
  return `#${view}?${new URLSearchParams(settings).toString()}`;
}
