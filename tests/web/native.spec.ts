// The page's answers are those of the native program.
import { expect } from "@playwright/test";
import { type Reader, phone, test } from "./reader.ts";
import { native } from "./setting.ts";

function seeded(): (bound: number) => number {
  let state = 106486;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}
const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);
const lines = (...words: string[]): string[] =>
  native(...words)
    .trimEnd()
    .split("\n");

test("trees", async ({ reader }) => {
  const below = seeded();
  const codes = [
    "0",
    "2^32-1",
    "2^64",
    "2^128-1",
    "2^2^100+5",
    "3^3000",
    ...times(50, () => String(below(1e9) * below(1e6))),
  ];
  const [edges, leaves] = [lines("eval", "edges", ...codes), lines("eval", "leaves", ...codes)];
  const values = lines("value", ...codes.map((code) => `game(${code})`));
  await reader.open("trees");
  for (const [i, code] of codes.entries()) {
    await reader.field("A number, or a game").fill(code);
    expect(await reader.facts(), code).toMatchObject({
      "Edges (A106486)": edges[i],
      "Leaves (A106487)": leaves[i],
      Value: values[i],
    });
  }
});

for (const [family, count] of [
  ["trees", 12],
  ["heaps", 12],
  ["games", 6],
] as const) {
  test(`the sequences about ${family}`, async ({ reader }) => {
    await reader.open("sequences", { claim: "" });
    for (const line of lines("list", "--family", family)) {
      const id = line.slice(0, 7);
      const range = /\[n <= \d]/.test(line) ? "4" : String(count);
      await reader.open("sequences", { seq: id, range, claim: "" });
      await expect(reader.fact("Entry")).toContainText(id);
      await reader.settle();
      expect(await reader.page.locator("[data-terms]").textContent(), id).toBe(
        native("terms", id, range).trim(),
      );
    }
  });
}

test("games", async ({ reader }) => {
  const below = seeded();
  const pick = (words: string[]): string => words[below(words.length)] ?? "";
  const game = (depth: number): string =>
    depth === 0
      ? pick(["0", "1", "-2", "1/2", "*", "^", "*2", "3/8"])
      : `{${times(2, () => times(1 + below(2), () => game(below(depth))).join()).join("|")}}`;
  const board = (name: string, letters: string): string =>
    `${name}(${times(3, () => times(3, () => letters.charAt(below(letters.length))).join("")).join("/")})`;
  const games = [
    ...times(40, () => `${game(3)} + ${game(1)}`),
    ...times(8, () => [
      board("domineering", "...#"),
      board("clobber", "xxoo."),
      board("cram", "...#"),
    ]).flat(),
    "toads(tt..ff)",
    "amazons(x..#/...o)",
    "chomp(3,4)",
    "snort(cycle(5))",
    "octal(0.77,100)",
    "cool({4|0},1)",
  ];
  await reader.open("games");
  for (const text of games) {
    const facts = JSON.parse(native("value", text, "--format", "json")) as Record<string, string>;
    await reader.field("A game").fill(text);
    expect(await reader.facts(), text).toMatchObject({
      Value: facts.value,
      Mean: facts.mean,
      Temperature: facts.temperature,
      Birthday: String(facts.birthday),
    });
  }
});

test("Hackenbush", async ({ reader }) => {
  const below = seeded();
  const positions = times(50, () =>
    Array.from(
      { length: 9 },
      (_, i) =>
        `${below(Math.min(i, 5) + 1)} ${i < 5 ? i + 1 : below(6)} ${"BRBRG".charAt(below(5))}`,
    ).join("; "),
  );
  const values = lines("hackenbush", ...positions, "--format", "value");
  await reader.open("hackenbush");
  for (const [i, position] of positions.entries()) {
    await reader.field("The position, as text").fill(position);
    expect((await reader.facts()).Value, position).toBe(values[i]);
  }
});

/** Clicks each example of a view, and compares what it shows with what the native program prints. */
function testExamples(
  view: string,
  check: (reader: Reader, texts: string[]) => Promise<void>,
): void {
  test(`the examples of ${view}`, async ({ reader, page }) => {
    await reader.open(view);
    const examples = await page.locator(".examples a").all();
    expect(examples.length).toBeGreaterThan(3);
    for (const example of [undefined, ...examples]) {
      await example?.click();
      await reader.settle();
      await check(
        reader,
        await page
          .getByRole("textbox")
          .evaluateAll((fields: HTMLTextAreaElement[]) => fields.map(({ value }) => value)),
      );
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
}

test.describe("on a phone", () => {
  test.use(phone);

  testExamples("trees", async (reader, [text = ""]) => {
    const code = /^\d/.test(text) ? text : native("encode", text).trim();
    await expect(reader.fact("Edges (A106486)")).toHaveText(native("eval", "edges", code));
    await expect(reader.fact("Value")).toHaveText(native("value", `game(${code})`));
  });

  testExamples("sequences", async (reader, [seq = "", range = ""]) => {
    const words = range === "" ? [seq] : [seq, range];
    const terms = native("terms", ...words)
      .trim()
      .split(", ");
    await expect(reader.data("terms")).toHaveText(terms.slice(0, 1000).join(", "));
    expect((await reader.download("Download the b-file"))[1]).toBe(native("bfile", ...words));
    const [, draft] = await reader.download("Download the draft");
    const offset = /\d+(?=\.\.)/.exec(range)?.map((first) => `--offset=${first}`) ?? [];
    expect(draft.replace(/%H.*\n/, "")).toBe(
      native("terms", ...(terms.length > 1000 ? [seq] : words), ...offset, "--format", "oeis"),
    );
  });

  testExamples("games", async (reader, [game = ""]) => {
    await expect(reader.fact("Value")).toHaveText(native("value", game));
    const moves = await reader
      .result("winners")
      .getByRole("link")
      .evaluateAll((links: HTMLElement[]) => links.map(({ title }) => title));
    const printed = native("value", game, "--moves").matchAll(/by moving to (.*?)( {2}\\|$)/gm);
    expect(moves.toSorted(), game).toEqual(Array.from(printed, ([, move]) => move).toSorted());
  });

  testExamples("hackenbush", async (reader, [position = ""]) => {
    await expect(reader.fact("Value")).toHaveText(
      position === "" ? "0" : native("hackenbush", position, "--format", "value"),
    );
  });
});
