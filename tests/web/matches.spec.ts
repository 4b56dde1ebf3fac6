// Playing a game against the program.
import { expect } from "@playwright/test";
import { type Reader, test } from "./reader.ts";

async function play(
  reader: Reader,
  game: string,
  more: Record<string, string> = {},
): Promise<void> {
  await reader.open("games", { game, mode: "play", ...more });
  await reader.settle();
}

const square = (row: number, column: number): string => `Row ${row}, column ${column}`;

test("every kind of game is played on its picture", async ({ reader, page }) => {
  const moves: [game: string, part: number, clicks: string[], after: string][] = [
    ["domineering(2,3)", 1, [square(2, 2), square(1, 2)], "domineering(.#./.#.)"],
    ["amazons(x..)", 1, [1, 2, 1].map((i) => square(1, i)), "amazons(#x.)"],
    ["amazons(x..)", 1, [1, 3, 2].map((i) => square(1, i)), "amazons(.#x)"],
    ["amazons(x..)", 1, [1, 2, 3].map((i) => square(1, i)), "amazons(.x#)"],
    ["konane(xo.)", 1, [1, 3].map((i) => square(1, i)), 'konane("..x/")'],
    ["chomp(3,3)", 1, [square(2, 2)], "chomp([3,1,1])"],
    ["snort(path(3))", 1, ["Vertex 2"], "snort(path(3),.x.)"],
    ["1 + col(path(3))", 2, ["Vertex 3"], "1 + col(path(3),..x)"],
    ["*3 + *3", 2, ["Counter 2"], "*3 + *"],
    ["heap(kayles,5)", 1, ["Counter 3", "Counter 4"], "heap(0.77,1) + heap(0.77,2)"],
    ["heap(kayles,5)", 1, ["Counter 3", "Counter 3"], "heap(0.77,2) + heap(0.77,2)"],
    ["wythoff(2,3)", 1, ["Counter 2 of heap 1", "Counter 3 of heap 2"], "wythoff(1,2)"],
    ["hackenbush(BR)", 1, ["Cut edge 1"], "0"],
  ];
  // The program's reply waits for a timer, so with the clock paused your own move stays in view.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  for (const [game, part, clicks, after] of moves) {
    await reader.open("games", { game, mode: "play" });
    await expect(reader.data("reply")).toHaveCount(0);
    await expect(reader.data("turn")).toHaveText("Your move.");
    await expect(reader.data("rules")).toHaveText(/\..* A player with no move loses/);
    for (const name of clicks) {
      await reader.spot(name, part).press("Enter");
    }
    await expect(reader.data("position"), game).toHaveText(after);
  }
});

test("the reply is marked, and each player's dominoes differ from blocked squares", async ({
  reader,
  page,
}) => {
  await play(reader, "domineering(#../.../...)");
  await reader.clickQuickly([reader.spot(square(2, 1)), reader.spot(square(3, 1))]);
  await expect(reader.data("reply")).toContainText("The program’s move: cover squares");
  await expect(page.locator(".recent")).toHaveCount(2);
  for (const look of [".cover.left", ".cover.right", ".blocked"]) {
    await expect(page.locator(look)).toHaveCount(1);
  }
  await play(reader, "chomp(2,3)", { starter: "right" });
  await expect(page.locator(".ghost")).toHaveCount(1);
});

test("clicks that fit two moves offer both, and one that fits none says so", async ({
  reader,
  page,
}) => {
  await play(reader, "toppling_dominoes(oxoo) + 9");
  await reader.spot(square(1, 1)).click();
  await expect(page.getByText("None of your moves starts there")).toBeVisible();
  await reader.spot(square(1, 2)).click();
  await expect(page.getByRole("group", { name: "Your moves" }).getByRole("button")).toHaveText([
    /domino 2 to the left/,
    /domino 2 to the right/,
  ]);
});

test("a match outlasts a press on what is chosen already, and on Study", async ({
  reader,
  page,
}) => {
  await play(reader, "*3 + *3 + *2 + *2");
  await reader.spot("Counter 1").click();
  await expect(reader.data("position")).toHaveText("*2 + *2");
  for (const name of ["Play", "You are Left", "Left starts", "Study", "Play"]) {
    await reader.button(name).click();
  }
  await expect(reader.data("position")).toHaveText("*2 + *2");
  await page.keyboard.press("Control+z");
  await expect(reader.data("position")).toHaveText("*3 + *3 + *2 + *2");
});

test("the state of a match is true after Stop, and in a link that is wrong", async ({
  reader,
  page,
}) => {
  await reader.open("games", { game: "domineering(10,10)", mode: "play", starter: "right" });
  await reader.result("advice").getByRole("button", { name: "Stop" }).click();
  await expect(reader.data("turn")).toHaveText("The program was stopped before it moved.");
  await play(reader, "chomp(2,2)", { moves: "99" });
  await expect(page.getByRole("alert")).toContainText("Left cannot make move 1");
  await expect(reader.data("turn")).toHaveText("");
  await reader.button("New game").click();
  await expect(reader.data("turn")).toHaveText("Your move.");
});

test("a long list of moves keeps the starred one, and can be searched", async ({ reader }) => {
  await play(reader, "*6000+*5500", { hints: "on" });
  await expect(reader.button(/★/)).toHaveText("*5500 + *5500 ★");
  await expect(reader.result("turn")).toContainText("The list is cut");
  await reader.field("Find a move").fill("*6000 + *5432");
  await reader.button("*6000 + *5432").click();
  await expect(reader.data("position")).toHaveText("*5432 + *5432");
});

test("in misère play the last move loses, and endless play is a draw", async ({ reader }) => {
  await play(reader, "*2", { misere: "on", hints: "on" });
  await reader.button("Counter 2, starred").click();
  await expect(reader.data("turn")).toHaveText("Left has no move, so you win.");
  await play(reader, "on + off", { hints: "on" });
  await expect(reader.result("advice")).toContainText("holds a draw");
  await reader.button(/★/).click();
  await expect(reader.data("return")).toContainText("a draw");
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

test("a definition is studied and played", async ({ reader, page }) => {
  const game = "G(n) = {[G(k) | k <- [0..n-1]]}; G(3) + *";
  await reader.open("games", { game });
  await expect(reader.fact("Value")).toHaveText("*2");
  await page.getByRole("link", { name: "G(1) + *" }).first().click();
  await expect(reader.fact("Value")).toHaveText("0");
  await reader.open("games", { game, mode: "play" });
  await reader.spot("Counter 3").click();
  await expect(page.locator("[data-position]")).toHaveText("G(1) + *");
  await expect(page.locator("[data-doubt]")).toHaveCount(0);
});

test("a reply that may not be best is marked", async ({ reader, page }) => {
  const game = "G(n) = {if(n, *(2^61), 0) | G(1)}; G(0)";
  await reader.open("games", { game, mode: "play", starter: "right" });
  await expect(reader.data("doubt")).toBeVisible();
  await page.reload();
  await expect(reader.data("doubt")).toBeVisible();
});
