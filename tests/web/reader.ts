// Uses the page as a reader does. Each test fails if the page throws, or asks another host.
import { type Locator, type Page, test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { link, pageUrl } from "./setting.ts";

export type Point = [x: number, y: number];

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function middleOf(target: Locator): Promise<Point> {
  const { x = NaN, y = NaN, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

export class Reader {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async open(view: string, settings: Record<string, string> = {}): Promise<void> {
    await this.openStored(view, { ...settings, v: "3" });
  }
  /** Opens a link as release 2 wrote it. */
  async openStored(view: string, settings: Record<string, string>): Promise<void> {
    await this.page.goto(link(view, settings));
    await this.page.getByRole("heading", { level: 1 }).first().waitFor();
  }
  /** Waits until every answer belongs to the present question. */
  async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      do {
        await new Promise(requestAnimationFrame);
      } while (
        !document.querySelector("[data-result]") ||
        document.querySelector("[aria-busy=true]")
      );
    });
  }
  async facts(): Promise<Record<string, string>> {
    await this.settle();
    return this.page
      .locator("[data-fact]")
      .evaluateAll((all) =>
        Object.fromEntries(
          all.map((fact) => [fact.getAttribute("data-fact") ?? "", fact.textContent]),
        ),
      );
  }

  fact(name: string): Locator {
    return this.page.locator(`[data-fact="${name}"]`);
  }
  result(name: string): Locator {
    return this.page.locator(`[data-result="${name}"]`);
  }
  field(label: string): Locator {
    return this.page.getByRole("textbox", { name: label, exact: true });
  }
  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }
  /** A square, a vertex or a counter, by the start of its name. */
  spot(name: string, part = 1): Locator {
    return this.page
      .getByRole("group", { name: `Part ${part}`, exact: true })
      .getByRole("button", { name: new RegExp(`^${name}(:|,|$)`) });
  }
  data(name: string): Locator {
    return this.page.locator(`[data-${name}]`);
  }
  async example(name: string): Promise<void> {
    await this.page.locator(".examples").getByRole("link", { name, exact: true }).click();
  }
  async drop(files: Record<string, string>): Promise<void> {
    await this.settle();
    const dataTransfer = await this.page.evaluateHandle((texts) => {
      const transfer = new DataTransfer();
      Object.entries(texts).forEach(([name, text]) => transfer.items.add(new File([text], name)));
      return transfer;
    }, files);
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }
  /** Clicks where these are now, one straight after another, with no wait for any answer. */
  async clickQuickly(targets: Locator[], pauseInMs = 0): Promise<void> {
    await this.settle();
    for (const [x, y] of await Promise.all(targets.map(middleOf))) {
      await this.page.mouse.click(x, y);
      await this.page.waitForTimeout(pauseInMs);
    }
  }
  /** Each finger goes along its own path. They all touch, move and lift together. */
  async touch(...paths: [from: Point, to: Point][]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (
      type: "touchStart" | "touchMove" | "touchEnd",
      t: number,
      count = paths.length,
    ): Promise<unknown> =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: paths.slice(0, count).map(([from, to], id) => ({
          id,
          x: from[0] + t * (to[0] - from[0]),
          y: from[1] + t * (to[1] - from[1]),
        })),
      });
    for (let count = 1; count <= paths.length; ++count) {
      await send("touchStart", 0, count);
    }
    for (let step = 1; step <= 8; ++step) {
      await send("touchMove", step / 8);
    }
    await send("touchEnd", 1, 0);
  }
  async download(button: string): Promise<[name: string, text: string]> {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
  }
}

export const test = base.extend<{ reader: Reader }>({
  reader: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page
      .context()
      .on(
        "request",
        (request) =>
          /^https?:/.test(request.url()) &&
          !request.url().startsWith(pageUrl) &&
          faults.push(request.url()),
      );
    await use(new Reader(page));
    expect(faults).toEqual([]);
  },
});
