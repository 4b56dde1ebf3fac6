// What holds in every view.
import { expect } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { phone, test } from "./reader.ts";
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
    ["sequences", { range: "10..2$" }, "10..2[$]"],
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
    "rules",
    "table",
    "places",
    "offset",
  ];
  for (const view of ["trees", "sequences", "games", "rules", "hackenbush", markup]) {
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
    await expect(reader.result("terms").getByRole("alert")).toContainText(/budget|memory|deep/);
    await reader.field("A sequence, or a formula in n").fill("n^3");
    await expect(reader.result("terms")).toContainText("0, 1, 8, 27");
  }
});

test("an example changes only its own field", async ({ reader, page }) => {
  await reader.open("sequences", { range: "3..5" });
  await reader.field("Conjecture").fill("n<7");
  await reader.drop({ "b106486.txt": "0 0\n" });
  await reader.result("verify").waitFor();
  await reader.example("Grundy’s game");
  await expect(reader.data("terms")).toHaveText("1, 0, 2");
  await expect(reader.result("check")).toContainText("False at n = 7");
  await expect(reader.result("verify")).toBeVisible();
  await reader.example("Cram");
  await reader.example("take a square");
  await expect(reader.field("Range")).toHaveValue("");

  await reader.open("hackenbush", { sheet: "BB", mode: "play", you: "right" });
  await reader.example("Nim");
  await expect(reader.button("You are Right")).toHaveAttribute("aria-pressed", "true");
  await reader.button("Worksheet").click();
  await expect(page.getByRole("textbox")).toHaveValue("BB");
});

for (const [size, setting] of Object.entries({
  desktop: { viewport: { width: 1280, height: 800 } },
  phone,
})) {
  test.describe(`on a ${size}`, () => {
    test.use(setting);

    test("the answer is on the first screen, and nothing widens the page", async ({
      reader,
      page,
    }) => {
      const play = { mode: "play", starter: "right" };
      for (const [view, settings, ...parts] of [
        ["trees", {}, "textarea", ".bits", "[data-fact=Outcome]", ".node"],
        ["sequences", {}, "textarea", "[data-terms]"],
        ["sequences", { claim: "n<3" }, "[data-result=check]"],
        ["games", {}, "textarea", ".sketch", "[data-outcome]", "[data-fact=Value]"],
        ["games", { game: "domineering(2,24)" }, ".sketch", "[data-outcome]"],
        ["games", { game: "domineering(6,6)", ...play }, "[data-turn]", ".sketch", "[data-reply]"],
        ["rules", {}, "textarea", "[data-outcome]", ".moves", "[data-result=period]"],
        ["rules", play, ".sketch", "[data-reply]"],
        ["hackenbush", {}, ".canvas", "[data-fact=Value]", "[data-fact='Right starts']"],
        ["hackenbush", play, ".canvas", "[data-turn]", "[data-reply]"],
        ["hackenbush", { mode: "worksheet" }, "textarea", ".worksheet svg"],
      ] as const) {
        await page.evaluate(() => scrollTo(0, 300));
        await reader.open(view === "trees" ? "rules" : "trees");
        await reader.open(view, settings);
        for (const part of parts) {
          const ratio = /bits|sketch/.test(part) ? 0.4 : 1;
          await expect(page.locator(part).first(), `${view} ${part}`).toBeInViewport({ ratio });
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          setting.viewport.width,
        );
      }
    });

    test("a plot and a thermograph are not shrunk, and a field shows all its lines", async ({
      reader,
      page,
    }) => {
      for (const view of ["sequences", "games"]) {
        await reader.open(view);
        await reader.settle();
        await expect
          .poll(() =>
            page
              .locator(".picture")
              .evaluate((image: HTMLImageElement) => image.width / image.naturalWidth),
          )
          .toBeCloseTo(1, 1);
      }
      await reader.open("hackenbush", { mode: "worksheet" });
      expect(
        await page
          .getByRole("textbox")
          .evaluate((field) => field.scrollHeight - field.clientHeight),
      ).toBe(0);
    });
  });
}

test("typing at the rate of key repeat starts no workers", async ({ reader, page }) => {
  let started = 0;
  page.on("worker", () => ++started);
  for (const [view, settings, label, text] of [
    ["sequences", {}, "A sequence, or a formula in n", "+1".repeat(30)],
    ["sequences", { claim: "n>=0", ns: "0..1e15" }, "Conjecture", "*1".repeat(30)],
    ["games", { game: "domineering(7,7)" }, "A game", "+1".repeat(30)],
    ["rules", { ns: "0..2000" }, "The rules", " ".repeat(60)],
  ] as const) {
    await reader.open(view, settings);
    await reader.field(label).press("Control+End");
    await page.waitForTimeout(1500);
    const before = started;
    await page.keyboard.type(text, { delay: 30 });
    expect(started - before, label).toBe(0);
  }
  expect(started).toBeGreaterThan(0);
});

test("the page tries again until it has loaded, and then needs no network", async ({
  reader,
  page,
  context,
}) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 2 });
  await reader.open("trees", { n: "9" });
  await expect(page.getByRole("alert")).toContainText("trying again");
  await expect(reader.fact("Code")).toHaveText("9");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await context.setOffline(true);
  const started = page.waitForEvent("worker");
  await reader.open("sequences", { seq: "(2^(2^30)-1-n) % 7", range: "1", claim: "" });
  await started;
  await reader.field("Search the catalogue").fill("dawson");
  await expect(reader.result("catalogue")).toContainText("A002187");
  await reader.field("Conjecture").fill("n < 10^7");
  await reader.field("For n in").fill("0..1e8");
  await expect(reader.result("check")).toContainText("False at n = 10000000");
});

test("opened from a disk, the page says why it cannot start", async ({ page }) => {
  await page.goto(pathToFileURL(join(build, "web/index.html")).href);
  await expect(page.getByText("must come from a web server")).toBeVisible();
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
