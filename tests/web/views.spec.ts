// What a reader can do in each view.
import { expect } from "@playwright/test";
import { type Reader, test } from "./reader.ts";
import { native } from "./setting.ts";

test("a tree's bits and nodes can be clicked", async ({ reader }) => {
  await reader.open("trees", { n: "9" });
  await reader.button(/^Bit 4:/).click();
  await expect(reader.fact("Code")).toHaveText("25");
  await reader.button(/^Bit 0:/).press("Enter");
  await expect(reader.fact("Code")).toHaveText("24");
  await reader.button("Go into the Left option 2").click();
  await expect(reader.fact("Value")).toHaveText("-1");
  await reader.field("A number, or a game").fill("{1|0}");
  await expect(reader.fact("Code")).toHaveText("6");
  await expect(reader.page.getByText("That is read as a game")).toBeVisible();
  await reader.field("A number, or a game").fill("2^2^100+1");
  await reader.button(/^Bit 2\^100:/).click();
  await expect(reader.fact("Code")).toHaveText("1");
});

test("a sequence is found, plotted, tested and downloaded", async ({ reader, page }) => {
  await reader.open("sequences");
  await reader.field("Search the catalogue").fill("DAWSON");
  await reader.button("A002187").click();
  await expect(reader.fact("Formula")).toHaveText("octal(0.137,n)");
  await expect(page.getByAltText("A plot of the terms")).toBeVisible();
  expect(await reader.download("Download the b-file")).toEqual([
    "b002187.txt",
    native("bfile", "A002187"),
  ]);
  const [, draft] = await reader.download("Download the draft");
  expect(draft.replace(/%H.*n = 0\.\.10000<\/a>\n/, "")).toBe(
    native("terms", "A002187", "--format", "oeis"),
  );
  await expect(reader.result("check")).toContainText("False at n = 768: edges(n) is 6");
  await reader.field("For k in").fill("0..9");
  await reader.field("Conjecture").fill("n*k < 15");
  await expect(reader.result("check")).toContainText("False at n = 2, k = 8");
});

test("a dropped b-file is verified and mended, and outlasts a reload", async ({ reader, page }) => {
  await reader.open("sequences");
  await reader.settle();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\uFEFF0\t0\r\n1 1\r\n2 7\r\n3 2"], "b106486.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(reader.result("verify")).toContainText("Line 3: A106486(2) is 1, the file has 7");
  await expect(reader.result("verify").locator("code").first()).toHaveText("2 7");
  await page.reload();
  expect(await reader.download("Download it mended")).toEqual([
    "b106486.txt",
    "0 0\n1 1\n2 7\n3 2\n",
  ]);
  await page.setInputFiles("[type=file]", {
    name: "mine.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("\uFEFF1 1\n2 4\n", "utf16le"),
  });
  await expect(page.getByRole("heading", { name: "The terms of mine.txt" })).toBeVisible();
  await reader.field("Verify it against").fill("n^2");
  await expect(reader.result("verify")).toContainText("The terms are right");
});

test("a game is explained, and a board is edited", async ({ reader, page }) => {
  await reader.open("games", { game: "{0,1|}" });
  await expect(reader.result("facts")).toContainText("Left option 0 is dominated by 1");
  await expect(page.getByAltText(/^A thermograph/)).toBeVisible();
  await reader.field("A game").fill("domineering(2,2)");
  await expect(reader.result("winners")).toContainText("Whoever starts wins");
  await reader.button("Row 1, column 2: empty").click();
  await expect(reader.fact("Value")).toHaveText("*");
  await reader.button("Add a row").click();
  await expect(reader.field("A game")).toHaveValue("domineering(.#/../..)");
});

test("a board is played by its squares, and any sum from a list", async ({ reader, page }) => {
  await reader.open("games", { game: "domineering(2,3)", mode: "play" });
  await expect(page.getByRole("group", { name: "Your moves" }).getByRole("button")).toHaveCount(3);
  await reader.button("Row 1, column 2: empty").click();
  await reader.button("Row 2, column 2: empty").click();
  await expect(page.locator("[data-turn]")).toHaveText("Right has no move, so you win.");
  await reader.button("Undo").click();
  await expect(page.locator("[data-position]")).toHaveText("domineering(.../...)");

  await reader.open("games", { game: "*3 + *3", mode: "play" });
  await reader.button("*3").click();
  await expect(page.locator("[data-turn]")).toHaveText("Left has no move, so the program wins.");
  await reader.open("games", { game: "*3 + *", mode: "play", hints: "on" });
  await expect(reader.button(/★/)).toHaveText("* + * ★");
});

// A link has the index of each move, so the order of a game's options must never change.
test("a stored link to a match opens at the same position", async ({ reader, page }) => {
  for (const [game, moves, position] of [
    ["domineering(3,3)", "4.1", "domineering(.##/.#./.#.)"],
    ["clobber(xoxo/oxox)", "3.2", "clobber(oo.x/.xox)"],
    ["chomp(2,4) + snort(path(4)) + *2", "8.3", "chomp(2,2) + snort(path(4),.x..) + *2"],
  ] as const) {
    await reader.openStored("games", { game, moves, mode: "play" });
    await expect(page.locator("[data-position]")).toHaveText(position);
  }
});

test("a stored formula or game keeps its meaning", async ({ reader, page }) => {
  await reader.openStored("sequences", { seq: "birthday(kayles(n))", range: "0..5" });
  await expect(reader.result("terms")).toContainText("0, 1, 1, 1, 1, 2");
  await page.reload();
  await expect(page.getByRole("textbox").nth(1)).toHaveValue("birthday(game(kayles(n)))");
  await reader.open("sequences", { seq: "birthday(kayles(n))", range: "0..5" });
  await expect(reader.result("terms")).toContainText("0, 1, 2, 3, 1, 4");
  await reader.openStored("games", { game: "chomp([2^2,1])" });
  await expect(reader.fact("Value")).toHaveText("*2");
});

test("a definition is studied and played", async ({ reader, page }) => {
  const game = "G(n) = {[G(k) | k <- [0..n-1]]}; G(3) + *";
  await reader.open("games", { game });
  await expect(reader.fact("Value")).toHaveText("*2");
  await page.getByRole("link", { name: "G(1) + *" }).first().click();
  await expect(reader.fact("Value")).toHaveText("0");
  await reader.open("games", { game, mode: "play" });
  await reader.button("G(2) + *").click();
  await expect(page.locator("[data-position]")).toHaveText("G(1) + *");
  await expect(page.locator("[data-doubt]")).toHaveCount(0);
});

test("a reply that may not be best is marked", async ({ reader, page }) => {
  const game = "G(n) = {if(n, *(2^61), 0) | G(1)}; G(0)";
  await reader.open("games", { game, mode: "play", starter: "right" });
  await expect(page.locator("[data-doubt]")).toBeVisible();
});

async function onScreen(reader: Reader, x: number, y: number): Promise<[number, number]> {
  await reader.settle();
  await reader.page.locator(".canvas").scrollIntoViewIfNeeded();
  return reader.page.locator(".canvas").evaluate(
    (canvas: SVGSVGElement, point) => {
      const found = new DOMPoint(56 * point.x, -56 * point.y).matrixTransform(
        canvas.getScreenCTM() ?? undefined,
      );
      return [found.x, found.y];
    },
    { x, y },
  );
}

test("Hackenbush is drawn with a mouse and with keys", async ({ reader, page }) => {
  const drag = async (from: [number, number], to: [number, number]): Promise<void> => {
    await page.mouse.move(...(await onScreen(reader, ...from)));
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(reader, ...to)));
    await page.mouse.up();
  };
  await reader.open("hackenbush", { position: "" });
  await drag([2, 0], [2, 1]);
  await expect(reader.fact("Value")).toHaveText("1");
  await reader.button("Red").click();
  await drag([2, 1], [3, 2]);
  await expect(reader.fact("Value")).toHaveText("1/2");
  await expect(reader.fact("Left starts")).toHaveText("wins by cutting edge 1");
  for (const key of ["Enter", "ArrowUp", "Enter"]) {
    await page.locator(".canvas").press(key);
  }
  await expect(reader.fact("Value")).toHaveText("1/4");
  await drag([0, 3], [0, 4]);
  await expect(page.getByRole("alert")).toContainText("must start on the ground");
  await reader.button("Erase").click();
  await reader.button("Erase edge 2, red").press("Enter");
  await expect(reader.field("The position, as text")).toHaveValue("0 2,1 B");
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 720 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  });

  test("Hackenbush is drawn with a finger", async ({ reader, page }) => {
    await reader.open("hackenbush", { position: "", tool: "green" });
    await page.touchscreen.tap(...(await onScreen(reader, 1, 0)));
    await page.touchscreen.tap(...(await onScreen(reader, 1, 1)));
    await expect(reader.fact("Value")).toHaveText("*");
  });

  test("every example works, and fits the screen", async ({ reader, page }) => {
    for (const view of ["trees", "sequences", "games", "hackenbush"]) {
      await reader.open(view);
      const examples = await page.locator(".examples a").all();
      expect(examples.length).toBeGreaterThan(3);
      for (const example of [undefined, ...examples]) {
        await example?.click();
        await reader.settle();
        await expect(page.getByRole("alert")).toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    }
  });
});

test("Hackenbush is played, with hints and undo", async ({ reader, page }) => {
  await reader.open("hackenbush", { position: "GG+GGG", mode: "play", hints: "on" });
  await expect(reader.button(/which wins/)).toHaveAccessibleName("Cut edge 5, green, which wins");
  await reader.button("Cut edge 1, green").press("Enter");
  await expect(page.locator("[data-turn]")).toHaveText("Left has no move, so the program wins.");
  await expect(page.locator(".edge.fallen")).toHaveCount(5);
  await reader.button("Undo").click();
  await expect(page.locator(".edge.fallen")).toHaveCount(0);
});

test("a worksheet is printed alone, with or without answers", async ({ reader, page }) => {
  await reader.open("hackenbush", { mode: "worksheet", sheet: "BRR" });
  const sheet = page.locator(".worksheet");
  await expect(sheet.locator(".blank")).toHaveCount(3);
  await reader.button("Add my drawing").click();
  await expect(sheet.getByRole("listitem")).toHaveCount(2);
  await reader.button("With answers").click();
  await expect(sheet).toContainText("Value: 1/4Left starts: cut 1Right starts: loses");
  await page.emulateMedia({ media: "print" });
  await expect(sheet).toBeVisible();
  await expect(reader.button("Print")).toBeHidden();
});
