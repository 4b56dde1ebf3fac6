// A short run through each view in Debian's Firefox. Playwright drives only its own build of that.
import { test as base, expect } from "@playwright/test";
import puppeteer, { type Page } from "puppeteer-core";
import { link, native, pageUrl, pathOf } from "./setting.ts";

const test = base.extend<{ firefox: Page }>({
  firefox: async ({}, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.CGTSEQ_FIREFOX ?? pathOf("firefox-esr"),
      defaultViewport: { width: 1280, height: 800 },
    });
    await use(await browser.newPage());
    await browser.close();
  },
});

async function open(page: Page, view: string, settings: Record<string, string>): Promise<void> {
  await page.goto(pageUrl + link(view, { ...settings, v: "3" }));
}

async function expectText(page: Page, selector: string, text: string): Promise<void> {
  const shown = (): Promise<string | undefined> =>
    page.evaluate((part) => document.querySelector(part)?.textContent, selector);
  await expect.poll(shown).toBe(text.trim());
}

const click = (page: Page, label: string): Promise<void> =>
  page.locator(`[aria-label^="${label}"]`).click();

test("each view answers, and takes a click", async ({ firefox: page }) => {
  await open(page, "trees", { n: "9" });
  await click(page, "Bit 4:");
  await expectText(page, "[data-fact^=Edges]", native("eval", "edges", "25"));

  await open(page, "sequences", {});
  await page.locator("a[href*=A002188]").click();
  await expectText(page, "[data-terms]", native("terms", "A002188"));
  await page.waitForSelector("img.picture");

  await open(page, "games", { game: "chomp(3,3)", mode: "play" });
  await expectText(page, "[data-turn]", "Your move.");
  await click(page, "Row 1, column 2");
  await expectText(page, "[data-turn]", "Left has no move, so the program wins.");

  await open(page, "rules", {});
  await page.waitForSelector("option:enabled");
  await page.select("select", "Toads and Frogs");
  await expectText(page, "[data-fact=Value]", native("value", "toads(tt..ff)"));
  await click(page, "Row 1, column 3");
  await expectText(page, "[data-fact=Value]", native("value", "toads(ttf.ff)"));

  await open(page, "hackenbush", { position: "0 2,1 B", tool: "red" });
  await expectText(page, "[data-fact=Value]", "1");
  const { x, y } = await page.$eval("svg.canvas", (canvas) => {
    const top = new DOMPoint(112, -56).matrixTransform(canvas.getScreenCTM() ?? undefined);
    return { x: top.x, y: top.y };
  });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 70, { steps: 4 });
  await page.mouse.up();
  await expectText(page, "[data-fact=Value]", "1/2");
});

test("typing over long work starts no workers", async ({ firefox: page }) => {
  await page.evaluateOnNewDocument(() => {
    globalThis.Worker = new Proxy(Worker, {
      construct: (Real, parts: ConstructorParameters<typeof Worker>) => {
        performance.mark("worker");
        return new Real(...parts);
      },
    });
  });
  const started = (): Promise<number> =>
    page.evaluate(() => performance.getEntriesByName("worker").length);
  await open(page, "sequences", { claim: "n>=0", ns: "0..1e15" });
  await page.waitForSelector("[data-result=check] progress[value]");
  await page.waitForSelector("img.picture");
  await page.click(".lead textarea");
  const before = await started();
  expect(before).toBeGreaterThan(0);
  await page.keyboard.type(`${"*1".repeat(30)}+n+1`, { delay: 30 });
  await page.locator("[data-result=check] ::-p-text(False at n = 0)").wait();
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(await started()).toBe(before);
});
