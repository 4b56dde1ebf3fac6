// The page's answers are those of the native program.
import { expect } from "@playwright/test";
import { test } from "./reader.ts";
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
