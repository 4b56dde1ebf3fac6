// Studying and editing a game.
import { expect } from "@playwright/test";
import { middleOf, test } from "./reader.ts";
import { native } from "./setting.ts";

test("a game is explained, and a board is edited", async ({ reader, page }) => {
  await reader.open("games", { game: "{0,1|}" });
  await expect(reader.data("reasons")).toContainText("Left option 0 is dominated by 1");
  await expect(page.getByAltText(/^A thermograph/)).toBeVisible();
  await reader.field("A game").fill("domineering(2,2)");
  await expect(reader.data("outcome")).toContainText("Whoever starts wins");
  await reader.button("Row 1, column 2: empty").click();
  await expect(reader.fact("Value")).toHaveText("*");
  await reader.button("Add a row").click();
  await expect(reader.field("A game")).toHaveValue("domineering(.#/../..)");
});

test("each click on a board applies at once, however hard the board is", async ({
  reader,
  page,
}) => {
  await reader.open("games", { game: "*2 + domineering(6,6) - cram(1,2)" });
  const squares = [1, 2, 3, 4, 5].map((i) => reader.spot(`Row ${i}, column ${i}`, 2));
  await reader.spot("Row 1, column 1", 3).waitFor();
  const places = await Promise.all([...squares, reader.spot("Row 1, column 1", 3)].map(middleOf));
  for (const [i, [x, y]] of places.entries()) {
    await page.mouse.click(x, y);
    expect(await page.getByRole("button", { name: /blocked$/ }).count()).toBe(i + 1);
    await page.waitForTimeout(i < 3 ? 300 : 0);
  }
  const board = "domineering(#...../.#..../..#.../...#../....#./......)";
  await expect(reader.field("A game")).toHaveValue(`*2 + ${board} - cram(#.)`);
  await page.keyboard.press("Control+z");
  await expect(reader.field("A game")).toHaveValue(`*2 + ${board} - cram(1,2)`);
});

test("a board cannot outgrow its limit", async ({ reader }) => {
  await reader.open("games", { game: "cram(11,11)" });
  await expect(reader.button("Add a row")).toBeDisabled();
  await reader.button("Remove a column").click();
  await expect(reader.button("Add a row")).toBeEnabled();
});

test("the winner comes first, and the moves as they come", async ({ reader }) => {
  await reader.open("games", { game: "octal(0.77,10^15)" });
  await expect(reader.data("outcome")).toHaveText("Whoever starts wins.");
  await expect(reader.result("winners").getByRole("alert")).toContainText("too many moves");
  await reader.field("A game").fill("domineering(8,8)");
  await expect(reader.result("winners")).toContainText("Left wins", { timeout: 90_000 });
  await expect(reader.data("outcome")).toHaveText("Whoever starts wins.");
});

test("a winning move leads to its position, however long its text is", async ({ reader, page }) => {
  const game = "nodekayles(path(151))";
  await reader.open("games", { game });
  await reader.result("winners").getByRole("link").first().click();
  await expect(reader.data("outcome")).toHaveText("Whoever starts loses.");
  expect(native("value", game, "--moves")).toContain(await reader.field("A game").inputValue());
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a long list of reasons keeps its conclusion", async ({ reader }) => {
  await reader.open("games", { game: `{${Array.from({ length: 450 }, (_, i) => i).join()}|}` });
  await expect(reader.data("reasons")).toContainText(
    /299 reasons left out here.*Left option 449 is kept.*which is 450/,
  );
});

test("misère and loopy games have the native program's facts, and draws", async ({ reader }) => {
  const factsOf = (...words: string[]): Record<string, string> =>
    JSON.parse(native("value", ...words, "--format", "json")) as Record<string, string>;
  await reader.open("games", { game: "heap(kayles,5) + *" });
  await reader.button("Misère").click();
  const { value, genus } = factsOf("heap(kayles,5) + *", "--misere");
  expect(await reader.facts()).toMatchObject({ Value: value, Genus: genus });
  await reader.field("A game").fill("0");
  await expect(reader.result("winners")).toHaveText("The first player has no move, and so wins.");
  await reader.open("games", { game: "on + off" });
  await expect(reader.data("outcome")).toHaveText("A draw, whoever starts.");
  await expect(reader.result("winners")).toContainText("draws by");
  expect(await reader.facts()).toMatchObject({ Value: factsOf("on + off").value, Onside: "on" });
});

test("a graph is drawn, and its link keeps the drawing", async ({ reader, page }) => {
  await reader.open("games", { game: "snort(path(2)) + 1" });
  await reader.settle();
  const [x, y] = await middleOf(reader.spot("Vertex 2"));
  await page.mouse.click(x + 90, y - 50);
  expect(await middleOf(reader.spot("Vertex 2"))).toEqual([x, y]);
  await reader.clickQuickly([1, 3, 3, 2, 1, 2].map((vertex) => reader.spot(`Vertex ${vertex}`)));
  await expect(reader.field("A game")).toHaveValue(/^snort\(graph\((1-3,2-3|2-3,1-3)\)\) \+ 1$/);
  await reader.spot("Vertex 1").dragTo(reader.spot("Vertex 2"));
  await reader.button("Col").click();
  await expect(reader.fact("Value")).toHaveText(native("value", "col(cycle(3)) + 1"));
  await page.reload();
  const [, drawn] = await middleOf(reader.spot("Vertex 3"));
  expect(drawn).toBeLessThan((await middleOf(reader.spot("Vertex 1")))[1] - 30);
  await reader.spot("Vertex 1").click();
  await reader.button("Remove the chosen vertex").click();
  await reader.button("Add a vertex").click();
  await expect(reader.field("A game")).toHaveValue("col(graph(2-3,4)) + 1");
});

test("a graph is dropped in, and a named file is refused with a remedy", async ({
  reader,
  page,
}) => {
  await reader.open("games", { game: "snort(graph(@mine.csv)) + 1" });
  await expect(page.getByRole("alert")).toContainText("cannot open a file by its name");
  await reader.drop({ "mine.csv": "\uFEFFfrom,to\r\na,b\r\nb,c\r\n" });
  await expect(reader.field("A game")).toHaveValue("snort(graph(1-2,2-3)) + 1");
  await reader.drop({ "petersen.g6": "IheA@GUAo\n" });
  await expect(reader.fact("Value")).toHaveText(native("value", "snort(petersen(5,2)) + 1"));
  await reader.drop({ "two.g6": "CF\nCU\n" });
  await expect(page.getByRole("alert")).toContainText("several graphs");
  await reader.field("A game").fill("domineering(@board.txt)");
  await expect(page.getByRole("alert")).toContainText("paste what the file holds");
  await reader.drop({ "board.txt": "..\n.#\n" });
  await expect(reader.result("graph")).toContainText("only a graph can be dropped in");
  await expect(reader.field("A game")).toHaveValue("domineering(@board.txt)");
});
test("a stored formula or game keeps its meaning", async ({ reader, page }) => {
  await reader.openStored("sequences", { seq: "birthday(kayles(n))", range: "0..5" });
  await expect(reader.result("terms")).toContainText("0, 1, 1, 1, 1, 2");
  await page.reload();
  await expect(page.getByRole("textbox").first()).toHaveValue("birthday(game(kayles(n)))");
  await reader.open("sequences", { seq: "birthday(kayles(n))", range: "0..5" });
  await expect(reader.result("terms")).toContainText("0, 1, 2, 3, 1, 4");
  await reader.openStored("games", { game: "chomp([2^2,1])" });
  await expect(reader.fact("Value")).toHaveText("*2");
});
