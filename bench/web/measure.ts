// Prints the page's times as lines of a name and figures in seconds. bench/web.sh words them.
import { type Page, chromium } from "@playwright/test";
import { browserOptions, link, pageUrl } from "../../tests/web/setting.ts";

const median = (times: number[]): number =>
  times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;

/** The seconds from typing the text, or else from the start of loading, until the answer is there. */
function timeOf(
  page: Page,
  result: string,
  typed?: { label: string; text: string },
): Promise<number> {
  return page.evaluate(
    async ({ result, typed }) => {
      const began = typed ? performance.now() : 0;
      const field = Array.from(document.querySelectorAll("textarea")).find(
        (area) => area.labels[0]?.textContent === typed?.label,
      );
      if (typed && field) {
        field.value = typed.text;
        field.dispatchEvent(new Event("input"));
      }
      do {
        await new Promise(requestAnimationFrame);
      } while (!document.querySelector(`[data-result=${result}][aria-busy=false] > :not(:empty)`));
      if (document.querySelector(`[data-result=${result}] [role=alert]`)) {
        throw new Error(`${typed?.text ?? result} was refused`);
      }
      return (performance.now() - began) / 1000;
    },
    { result, typed },
  );
}

const views: [view: string, result: string, label: string, text: (i: number) => string][] = [
  ["trees", "tree", "A number, or a game", (i) => String(1000 + 37 * i)],
  ["sequences", "terms", "A sequence, or a formula in n", (i) => `edges(n)+${i}`],
  ["games", "facts", "A game", (i) => `{${i + 3}||2|0}`],
  ["rules", "table", "The rules", (i) => `G(n) = {[G(n-k) | k <- [1,3,${i + 4}], k <= n]}`],
  [
    "hackenbush",
    "cuts",
    "The position, as text",
    (i) => (i + 32).toString(2).replaceAll("0", "R").replaceAll("1", "B"),
  ],
];

const browser = await chromium.launch(browserOptions);
for (const [view, result, label, text] of views) {
  const loads: number[] = [];
  const keys: number[] = [];
  for (let visit = 0; visit < 5; ++visit) {
    const page = await browser.newPage();
    await page.goto(pageUrl + link(view, {}));
    loads.push(await timeOf(page, result));
    await page.waitForTimeout(1000);
    for (let i = 0; i < 6; ++i) {
      keys.push(await timeOf(page, result, { label, text: text(keys.length) }));
      await page.waitForTimeout(150);
    }
    await page.close();
  }
  console.log("view", view, median(loads), median(keys), Math.max(...keys));
}
for (const formula of process.argv.slice(2)) {
  const page = await browser.newPage();
  await page.goto(pageUrl + link("sequences", { claim: "", ns: "0..0" }));
  await page.waitForTimeout(1000);
  console.log(
    "search",
    formula,
    await timeOf(page, "check", { label: "Conjecture", text: formula }),
  );
  await page.close();
}
await browser.close();
