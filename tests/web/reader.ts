// Uses the page as a reader does. Each test fails if the page throws, or asks another host.
import { type Locator, type Page, test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { link, pageUrl } from "./setting.ts";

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
    await this.page.getByRole("heading", { level: 1 }).waitFor();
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
    return this.page.getByRole("textbox", { name: label });
  }
  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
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
