// Writing, studying and playing a reader's own rules.
import { expect } from "@playwright/test";
import { test } from "./reader.ts";
import { native } from "./setting.ts";

const cellsOf = (csv: string): string[] =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .flatMap((line) =>
      Array.from(line.matchAll(/,("([^"]*)"|[^,]*)/g), ([, bare, quoted]) => quoted ?? bare ?? ""),
    );

test("the table, the period and the winning moves follow the rules as they are typed", async ({
  reader,
  page,
}) => {
  await reader.open("rules");
  await expect(reader.result("period")).toContainText("the period 7. That is only a conjecture");
  await reader.field("The rules").fill("G(n) = {[G(n-k) | k <- [1], k <= n]}");
  await reader.field("The rules").evaluate((field: HTMLTextAreaElement) => {
    field.selectionEnd = field.value.indexOf("], k <=");
  });
  await page.keyboard.type(",2,3,4", { delay: 30 });
  await expect(reader.result("period")).toContainText("the period 5.");
  await expect(reader.result("winners").getByRole("link")).toHaveText(/to G\(10\)$/);
  await expect(reader.data("cell").nth(9)).toHaveText("*4");
  await reader.button("Misère").click();
  await reader.button("Outcomes").click();
  await expect(reader.result("winners").getByRole("link")).toHaveText(/to G\(11\)$/);
  await expect(reader.data("cell").nth(6)).toHaveText("P");
});

test("a fault is shown in the field that has it", async ({ reader, page }) => {
  for (const [settings, label, place, marked] of [
    [{ rules: "f(n) = 1;\nG(n) = {G(m)}" }, "The rules", "line 2, column 11", "m"],
    [
      { rules: "f(n) = 1;\nG(p) = {G(p[9])}", game: 'G("x")', table: "" },
      "The rules",
      "line 2, column 11",
      "p",
    ],
    [{ game: "G(3) + $" }, "A position", "column 8", "$"],
    [{ table: "G(n) + $" }, "A table of", "column 8", "$"],
    [{ ns: "1..2$" }, "For n in", "column 5", "$"],
  ] as const) {
    await reader.open("rules", settings);
    await reader.settle();
    await expect(page.getByRole("alert")).toContainText(place);
    await expect(page.locator("[aria-invalid=true]")).toHaveAccessibleName(label);
    await expect(page.locator("mark")).toHaveText(marked);
  }
});

test("every ruleset is a start, with the native program's value and table", async ({
  reader,
  page,
}) => {
  await reader.open("rules");
  await reader.settle();
  const titles = await page.locator("option:enabled").allTextContents();
  expect(titles).toHaveLength(35);
  for (const title of titles) {
    await page.getByRole("combobox").selectOption(title);
    const { Value: value } = await reader.facts();
    const [rules = "", game, table, ns = "", ks] = await page
      .getByRole("textbox")
      .evaluateAll((fields: HTMLTextAreaElement[]) => fields.map((field) => field.value));
    expect(value, title).toBe(native("value", `${rules}\n${game ?? ""}`).trim());
    expect(await reader.data("cell").allTextContents(), title).toEqual(
      cellsOf(
        native("table", `${rules}\n${table ?? ""}`, ns, ...(ks ? [ks] : []), "--format", "csv"),
      ),
    );
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a start can be undone", async ({ reader, page }) => {
  await reader.open("rules");
  await reader.field("The rules").fill("G(n) = {0|n}");
  await page.getByRole("combobox").selectOption("Konane");
  await reader.button("Undo").click();
  await expect(reader.field("The rules")).toHaveValue("G(n) = {0|n}");
});

test("a board of your own is edited and played, and sent as one link", async ({ reader, page }) => {
  const rules = `take(b,c) = [B(replace(b,r,k,".")) | r <- [1..#b]; k <- [1..#b[r]], b[r][k] == c];
B(b) = {take(b,"a") | take(b,"z")}`;
  await reader.open("rules", { rules, game: 'B("../")', table: "" });
  await reader.button("Add a row").click();
  await reader.clickQuickly(
    ["1, column 1", "2, column 1", "2, column 2", "2, column 2"].map((name) =>
      reader.spot(`Row ${name}`),
    ),
  );
  await expect(reader.field("A position")).toHaveValue('B("a./az")');
  await expect(reader.fact("Value")).toHaveText("1");
  await reader.button("Play").click();
  await reader.spot("Row 2, column 1").click();
  await expect(reader.data("position")).toHaveText('B("a./..")');
  const friend = await page.context().newPage();
  await friend.goto(page.url());
  await expect(friend.locator("[data-position]")).toHaveText('B("a./..")');
  await expect(friend.getByRole("textbox", { name: "The rules" })).toHaveValue(rules);
});
