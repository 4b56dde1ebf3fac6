// Drawing and playing Hackenbush, and its worksheets.
import { expect } from "@playwright/test";
import { type Point, type Reader, middleOf, phone, test } from "./reader.ts";

const written = "The position, as text";

/** Where a point of the drawing is on the screen. */
async function onScreen(reader: Reader, [x, y]: Point): Promise<Point> {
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

async function drag(
  reader: Reader,
  from: Point,
  to: Point,
  button: "left" | "right" = "left",
): Promise<void> {
  await reader.page.mouse.move(...(await onScreen(reader, from)));
  await reader.page.mouse.down({ button });
  await reader.page.mouse.move(...(await onScreen(reader, to)));
  await reader.page.mouse.up({ button });
}

test("it is drawn with a mouse and with keys", async ({ reader, page }) => {
  await reader.open("hackenbush", { position: "" });
  await drag(reader, [2, 0], [2, 1]);
  await expect(reader.fact("Value")).toHaveText("1");
  await reader.button("Red").click();
  await drag(reader, [2, 1], [3, 2]);
  await expect(reader.fact("Value")).toHaveText("1/2");
  await expect(reader.fact("Left starts")).toHaveText("wins by cutting edge 1");
  for (const key of ["Enter", "ArrowUp", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(reader.fact("Value")).toHaveText("1/4");
  await drag(reader, [2, 1], [1, 2], "right");
  await drag(reader, [0, 3], [2, 1]);
  await expect(page.getByRole("status")).toContainText("must start on the ground");
  await reader.button("Erase").click();
  await reader.button("Erase edge 2, red").press("Enter");
  await expect(reader.field(written)).toHaveValue("0 2,1 B");
  await expect(page.locator(".canvas")).toBeFocused();
});

test("strokes and erasures that come faster than the answers all count", async ({
  reader,
  page,
}) => {
  await reader.open("hackenbush", { position: "" });
  await reader.settle();
  const stalk = await Promise.all([0, 1, 2, 3, 4].map((y) => onScreen(reader, [2, y])));
  await page.locator(".canvas").evaluate((canvas, points) => {
    const send = (type: string, [clientX, clientY]: number[]): boolean =>
      canvas.dispatchEvent(
        new PointerEvent(type, { clientX, clientY, isPrimary: true, pointerId: 1 }),
      );
    points
      .slice(1)
      .forEach((to, i) => send("pointerdown", points[i] ?? []) && send("pointerup", to));
  }, stalk);
  await expect(reader.fact("Value")).toHaveText("4");
  await reader.open("hackenbush", { position: "B+R+G+BB", tool: "erase" });
  await reader.settle();
  await page
    .getByRole("button", { name: /^Erase edge [123],/ })
    .evaluateAll((edges) => edges.forEach((edge) => edge.dispatchEvent(new MouseEvent("click"))));
  await expect(reader.fact("Value")).toHaveText("2");
});

test("an old tap does not start the next edge", async ({ reader, page }) => {
  for (const interrupt of [
    () => reader.button("Clear").click(),
    () => reader.button("Blue").click(),
    () => reader.example("an empty page"),
    () => Promise.resolve(),
  ]) {
    await reader.open("hackenbush", { position: "0 1,1 R" });
    await reader.settle();
    await page.mouse.click(...(await onScreen(reader, [1, 1])));
    await interrupt();
    await reader.settle();
    await drag(reader, [3, 0], [3, 1]);
    await expect(reader.field(written)).toHaveValue(/^(0 1,1 R; )?0 3,1 B$/);
  }
});

test("a drawing is undone and redone, and other keys reach the browser", async ({
  reader,
  page,
}) => {
  await reader.open("hackenbush", { position: "" });
  await drag(reader, [2, 0], [2, 1]);
  await drag(reader, [2, 1], [2, 2]);
  await expect(reader.fact("Value")).toHaveText("2");
  for (const [key, value] of [
    ["Control+z", "1"],
    ["Control+z", "0"],
    ["Control+Shift+Z", "1"],
    ["Control+y", "2"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(reader.fact("Value")).toHaveText(value);
  }
  await reader.button("Clear").click();
  await reader.button("Undo").click();
  await expect(reader.fact("Value")).toHaveText("2");
  await reader.button("Redo").click();
  await expect(reader.fact("Value")).toHaveText("0");

  await page.locator(".canvas").focus();
  const taken = await page.evaluateHandle(() => {
    const keys: string[] = [];
    addEventListener("keydown", (event) => event.defaultPrevented && keys.push(event.key));
    return keys;
  });
  for (const key of ["Alt+ArrowUp", "Control+ArrowLeft", "Meta+Enter", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  expect(await taken.jsonValue()).toEqual(["ArrowRight"]);
});

test("the pen moves with each arrow, and stays in view", async ({ reader, page }) => {
  await reader.open("hackenbush");
  await reader.example("a tree");
  await reader.settle();
  await page.locator(".canvas").focus();
  const pen = page.locator(".pen circle");
  const places = new Set<string>();
  for (const key of ["Up", ...Array<string>(8).fill("Left"), ...Array<string>(8).fill("Up")]) {
    await page.keyboard.press(`Arrow${key}`);
    places.add(await pen.evaluate((circle) => circle.outerHTML));
    await expect(pen).toBeInViewport({ ratio: 1 });
  }
  expect(places.size).toBe(17);
  await reader.button("Clear").click();
  await reader.settle();
  await expect(pen).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("a finger draws, and the drawing stays under it", async ({ reader, page }) => {
    await reader.open("hackenbush", { position: "", tool: "green" });
    await reader.settle();
    const stalk = await Promise.all([0, 1, 2, 3, 4, 5].map((y) => onScreen(reader, [1, y])));
    const [ground = [0, 0], first = [0, 0]] = stalk;
    await page.touchscreen.tap(...ground);
    await page.touchscreen.tap(...first);
    for (let top = 2; top <= 5; ++top) {
      await reader.touch([stalk[top - 1] ?? ground, stalk[top] ?? ground]);
      await expect(reader.fact("Value")).toHaveText(`*${top}`);
    }
    expect(await onScreen(reader, [1, 0])).toEqual(ground);
    await reader.button("Make room").tap();
    await reader.touch([await onScreen(reader, [1, 5]), await onScreen(reader, [1, 6])]);
    await expect(reader.fact("Value")).toHaveText("*6");
  });

  test("a swipe scrolls, and neither it nor a pinch draws", async ({ reader, page }) => {
    await reader.open("hackenbush", { position: "0 2,1 B" });
    await reader.settle();
    const path = async (from: Point, to: Point): Promise<[Point, Point]> => [
      await onScreen(reader, from),
      await onScreen(reader, to),
    ];
    await reader.touch(await path([2, 1], [1, 2]), await path([3, 2], [4, 3]));
    await reader.touch(await path([4, 1], [4, 4]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    await reader.settle();
    await expect(reader.field(written)).toHaveValue("0 2,1 B");
  });
});
test("it is played, with hints and undo", async ({ reader, page }) => {
  await reader.open("hackenbush", { position: "GG+GGG", mode: "play", hints: "on" });
  await expect(reader.button(/which wins/)).toHaveAccessibleName("Cut edge 5, green, which wins");
  await reader.button("Cut edge 1, green").press("Enter");
  await expect(page.locator("[data-turn]")).toHaveText("Left has no move, so the program wins.");
  await expect(page.locator(".edge.fallen")).toHaveCount(5);
  await expect(reader.data("reply")).toHaveText("The program cut edge 3.");
  await expect(page.locator(".canvas")).toBeFocused();
  await reader.button("Undo").click();
  await expect(page.locator(".edge.fallen")).toHaveCount(0);
});

test("a click on a star cuts its edge, even where edges cross", async ({ reader, page }) => {
  const position = "0 1,1 B; 0 2,1 R; 1,1 2,2 G; 2,1 1,2 B; 1,1 1,2 R; 2,1 2,2 R; 1,2 2,2 B";
  await reader.open("hackenbush", { position, mode: "play", hints: "on" });
  const name = await reader
    .button(/which wins/)
    .first()
    .getAttribute("aria-label");
  await page.mouse.click(...(await middleOf(page.locator(".star").first())));
  await expect(page).toHaveURL(new RegExp(`moves=${/\d+/.exec(name ?? "")?.[0] ?? "none"}\\b`));
});

test("a link cannot have a cut that the rules forbid", async ({ reader, page }) => {
  for (const moves of ["2", "99", "1.2"]) {
    await reader.open("hackenbush", { position: "BR+R", mode: "play", moves });
    await expect(page.getByRole("alert")).toContainText(
      `cannot cut edge ${moves.split(".").at(-1) ?? ""}`,
    );
    await expect(reader.data("turn")).toHaveText("");
  }
});
test("a worksheet is printed alone, with or without answers", async ({ reader, page }) => {
  await reader.open("hackenbush", { mode: "worksheet", sheet: "G+G+G" });
  const sheet = page.locator(".worksheet");
  await expect(sheet.locator(".blank")).toHaveCount(3);
  await reader.button("Add my drawing").click();
  await expect(sheet.getByRole("listitem")).toHaveCount(2);
  await reader.button("With answers").click();
  await expect(sheet).toContainText("Value: *Left starts: wins by cutting edge 1, 2 or 3");
  await expect(sheet.getByRole("heading")).toHaveText(/^Answers/);
  await page.emulateMedia({ media: "print" });
  await expect(sheet).toBeVisible();
  await expect(reader.button("Print")).toBeHidden();
});
