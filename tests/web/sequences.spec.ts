// What a reader can do with sequences and their files.
import { expect } from "@playwright/test";
import { test } from "./reader.ts";
import { native } from "./setting.ts";

const formula = "A sequence, or a formula in n";
const edges = native("bfile", "edges", "0..100");

test("a sequence is found, plotted and tested", async ({ reader, page }) => {
  await reader.open("sequences");
  await reader.field("Search the catalogue").fill("DAWSON");
  await reader
    .button(/^A002187/)
    .getByText("Dawson")
    .click();
  await expect(reader.fact("Formula")).toHaveText("octal(0.137,n)");
  await expect(page.getByAltText("A plot of the terms")).toBeVisible();
  for (const [words, id] of Object.entries({
    "Grundy’s game": "A002188",
    "nim product": "A006015",
    "node kayles": "A316533",
    A2186: "A002186",
  })) {
    await reader.field("Search the catalogue").fill(words);
    await page.keyboard.press("Enter");
    await expect(reader.fact("Entry")).toContainText(id);
  }
  await expect(reader.result("check")).toContainText("False at n = 768: edges(n) is 6");
  await reader.field("For k in").fill("0..9");
  await reader.field("Conjecture").fill("n*k < 15");
  await expect(reader.result("check")).toContainText("False at n = 2, k = 8");
});

test("an entry's formula is the same sequence", async ({ reader }) => {
  for (const seq of ["A071426", "A051917", "A316533"]) {
    await reader.open("sequences", { seq, range: "6", claim: "" });
    await expect(reader.fact("Entry")).toContainText(seq);
    await reader.fact("Formula").getByRole("button").click();
    await expect(reader.fact("Entry")).toHaveCount(0);
    await expect(reader.data("terms")).toHaveText(native("terms", seq, "6"));
  }
});

test("a draft has the terms that are shown", async ({ reader }) => {
  const drafts: [seq: string, range: string, ...flags: string[]][] = [
    ["edges", "0..5"],
    ["n^2", "3..9", "--offset", "3"],
  ];
  for (const [seq, range, ...flags] of drafts) {
    await reader.open("sequences", { seq, range });
    await reader.settle();
    const [, draft] = await reader.download("Download the draft");
    expect(draft).toBe(native("terms", seq, range, "--format", "oeis", ...flags));
  }
  await reader.open("sequences", { seq: "edges", range: "0..5000" });
  const [, draft] = await reader.download("Download the draft");
  expect(draft.replace(/%H.*n = 0\.\.5000<\/a>\n/, "")).toBe(
    native("terms", "edges", "--format", "oeis"),
  );
  expect(draft).toContain("%H");
});

test("finished terms are kept when a later one fails", async ({ reader, page }) => {
  await reader.open("sequences", { seq: "12/(4-n)", claim: "" });
  await expect(reader.data("terms")).toHaveText("3, 4, 6, 12");
  await expect(reader.result("terms").getByRole("alert")).toContainText("The rest is missing");
  await reader.button("Download the b-file").click();
  expect(await reader.download("Keep what is finished")).toEqual([
    "terms.txt.partial",
    "0 3\n1 4\n2 6\n3 12\n",
  ]);
  await reader.field(formula).fill("nim_value(cram(n,n))");
  await reader.result("terms").getByRole("button", { name: "Stop" }).click({ delay: 2000 });
  await expect(reader.data("terms")).toContainText("0, 0, 0, 0, 0");
  await reader.field(formula).fill("n");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a long term is cut as one term, and a plot says what would help", async ({
  reader,
  page,
}) => {
  await reader.open("sequences", { seq: "a(n) = 7^(2500*n)", range: "3" });
  await expect(reader.data("terms")).toHaveText(
    /^1, \d+…\d+ \(2113 characters\), \d+…\d+ \(4226 characters\)$/,
  );
  await expect(reader.result("plot")).toContainText(
    /The plot could not be drawn.*choose “Logarithmic”/,
  );
  await reader.button("Logarithmic").click();
  const plot = decodeURIComponent((await page.getByAltText(/^A plot/).getAttribute("src")) ?? "");
  expect(plot).toContain(">a(n) = 7^(2500*n)<");
});
test("a dropped b-file is verified and mended, and outlasts a reload", async ({ reader, page }) => {
  await reader.open("sequences");
  await reader.drop({ "b106486.txt": "\uFEFF0\t0\r\n1 1\r\n2 7\r\n3 2" });
  await expect(reader.result("verify")).toBeInViewport();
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
  await expect(page.getByRole("article", { name: "mine.txt" })).toContainText(
    "“Verify it against”",
  );
  await reader.field("Verify it against").fill("n^2");
  await expect(reader.result("verify")).toContainText("The terms are right");
});

test("each dropped file has a report of its own", async ({ reader, page }) => {
  await reader.open("sequences");
  await reader.drop({ "mine.txt": edges });
  await reader.field("Verify it against").fill("edges");
  await expect(reader.result("verify")).toContainText("The terms are right");
  await reader.drop({ "b106486.txt": edges, "b106487.txt": edges });
  await expect(page.getByRole("article", { name: "b106487.txt" })).toContainText("has faults");
  await expect(page.getByRole("article", { name: "b106486.txt" })).toContainText("terms are right");
  await expect(reader.field("Verify it against")).toHaveValue("");
  await expect(reader.button("Download it mended")).toHaveCount(0);
});

test("mending says what it leaves, and is offered only if it changes something", async ({
  reader,
}) => {
  const stale = `# A106486: Table of n, a(n) for n = 0..1000\n${edges}`;
  await reader.open("sequences");
  await reader.drop({ "b106486.txt": stale });
  await expect(reader.result("lint")).toContainText(/Mending does not put this right.*0\.\.1000/);
  await expect(reader.button("Download it mended")).toHaveCount(0);
  await reader.drop({ "b106486.txt": stale.replaceAll("\n", "\r\n") });
  expect(await reader.download("Download it mended")).toEqual(["b106486.txt", stale]);
  await expect(reader.result("lint")).toContainText("Mending does not put this right");
});

test("a file that release 2 stored still opens", async ({ reader, page }) => {
  await reader.open("trees");
  await page.evaluate(async (text) => {
    const opening = indexedDB.open("cgtseq");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("files").put(new File([text], "b106486.txt"), "old");
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, edges);
  await reader.openStored("sequences", { file: "old" });
  await expect(reader.result("verify")).toContainText("The terms are right");
});
