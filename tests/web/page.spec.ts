// What holds in every view.
import { expect } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "./reader.ts";
import { build } from "./setting.ts";

test("Back, Forward and reload lose nothing", async ({ reader, page }) => {
  await reader.open("trees", { n: "9" });
  await reader.field("A number, or a game").pressSequentially("+1+1");
  const typed = await reader.field("A number, or a game").inputValue();
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await page.goBack();
  await expect(reader.field("A number, or a game")).toHaveValue(typed);
  await page.goBack();
  await expect(reader.fact("Code")).toHaveText("9");
  await page.goForward();
  await reader.field("A number, or a game").pressSequentially("00");
  const retyped = await reader.field("A number, or a game").inputValue();
  await page.reload();
  await expect(reader.field("A number, or a game")).toHaveValue(retyped);
});

test("an error is shown at its column", async ({ reader, page }) => {
  for (const [view, settings, marked] of [
    ["trees", { n: "12+$3" }, "12+[$]3"],
    ["trees", { n: "{1|0)" }, "{1|0[)]"],
    ["sequences", { seq: "n × ×2" }, "n × [×]2"],
    ["sequences", { claim: "1+egdes(n)" }, "1+[e]gdes(n)"],
    ["games", { game: "{1|0)" }, "{1|0[)]"],
    ["hackenbush", { position: "0 1 B\n1 2 R; 2 3 Q" }, "1 2 R; [2] 3 Q"],
    ["hackenbush", { mode: "worksheet", sheet: "BR\n\n0 1 B; 1 2 Q" }, "0 1 B; [1] 2 Q"],
  ] as const) {
    await reader.open(view, settings);
    await reader.settle();
    const shown = await page.locator(".fault").evaluate((fault) => fault.innerHTML);
    expect(shown.replace("<mark>", "[").replace("</mark>", "]")).toBe(marked);
    await expect(page.getByRole("alert")).toBeVisible();
  }
});

test("text stays text", async ({ reader, page }) => {
  const markup = "<b/id=made>x</b>";
  const names = [
    "n",
    "from",
    "seq",
    "range",
    "find",
    "claim",
    "file",
    "plot",
    "game",
    "moves",
    "tool",
    "sheet",
    "position",
  ];
  for (const view of ["trees", "sequences", "games", "hackenbush", markup]) {
    await reader.open(view, Object.fromEntries(names.map((name) => [name, markup])));
    await reader.settle();
    await expect(page.locator("#made")).toHaveCount(0);
  }
  await reader.open("sequences");
  await page.setInputFiles("[type=file]", {
    name: `${markup}.txt`.replaceAll("/", " "),
    mimeType: "text/plain",
    buffer: Buffer.from(`0 0\n1 ${markup}\n`),
  });
  await expect(reader.result("lint")).toContainText(markup);
  await expect(page.locator("#made")).toHaveCount(0);
});

test("long work shows progress, can be stopped, and never replaces a newer answer", async ({
  reader,
}) => {
  await reader.open("sequences", { claim: "n>=0", ns: "0..1e15" });
  await expect(reader.result("check")).toContainText(/[\d,]+ terms/);
  await reader.field("A sequence, or a formula in n").fill("n^2");
  await expect(reader.result("terms")).toContainText("0, 1, 4, 9");
  await reader.button("Stop").click();
  await expect(reader.result("check")).toContainText("Stopped");
  await reader.button("Start again").click();
  await reader.field("For n in").fill("0..5e6");
  await reader.field("Conjecture").fill("edges(n)>=0");
  await reader.field("Conjecture").fill("n<3");
  await expect(reader.result("check")).toContainText("False at n = 3");
  await reader.page.waitForTimeout(1000);
  await expect(reader.result("check")).toContainText("False at n = 3");
});

test("the next question works after a refusal, a full memory or a full stack", async ({
  reader,
  page,
}) => {
  await reader.open("sequences", { claim: "" });
  const deep = `${"(1+".repeat(30_000)}n${")".repeat(30_000)}`;
  for (const formula of [
    "a(n) = a(n+1)",
    "sum(k=1,10^15,k+n)",
    "sqrtint(2^(2^32-1)-1-n)>0",
    deep,
  ]) {
    await reader.field("A sequence, or a formula in n").fill(formula);
    await expect(page.getByRole("alert")).toContainText(/budget|memory|deep/);
    await reader.field("A sequence, or a formula in n").fill("n^3");
    await expect(reader.result("terms")).toContainText("0, 1, 8, 27");
  }
});

test("the credits link to the licences", async ({ reader, page, request }) => {
  await reader.open("trees");
  await expect(page.getByRole("contentinfo")).toContainText("CC BY-SA 4.0");
  const links = await page.locator("footer a[href^='./']").all();
  expect(links).toHaveLength(7);
  for (const link of links) {
    expect(await (await request.get((await link.getAttribute("href")) ?? "")).text()).toMatch(
      /copyright/i,
    );
  }
});

test("the folder is at most 1.7 MB when gzipped", () => {
  const files = readdirSync(join(build, "web"), { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile(),
  );
  const bytes = files.map(
    (file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length,
  );
  expect(bytes.reduce((a, b) => a + b)).toBeLessThanOrEqual(1.7e6);
});
