// What a reader can do with trees.
import { expect } from "@playwright/test";
import { middleOf, test } from "./reader.ts";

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

test("the bits stay under the pointer, however fast they are clicked", async ({ reader }) => {
  await reader.open("trees", { n: "{|}" });
  const bits = [0, 3, 4, 9, 10].map((bit) => reader.button(new RegExp(`^Bit ${bit}:`)));
  await reader.settle();
  const places = await Promise.all(bits.map(middleOf));
  await reader.clickQuickly(bits);
  await expect(reader.fact("Code")).toHaveText(String(1 + 8 + 16 + 512 + 1024));
  expect(await Promise.all(bits.map(middleOf))).toEqual(places);
  await reader.button("Higher bits").click();
  await reader.field("A number, or a game").fill("5");
  await expect(reader.button(/^Bit 0:/)).toHaveAttribute("aria-pressed", "true");
});

test("a wide tree shows its root, and keeps the focus when it is entered", async ({
  reader,
  page,
}) => {
  await reader.open("trees", { n: "123456789" });
  await expect(page.locator(".node").first()).toBeInViewport({ ratio: 1 });
  await reader.field("A number, or a game").fill("65535");
  await reader.settle();
  await reader
    .button(/^Go into/)
    .last()
    .press("Enter");
  await expect(reader.fact("Code")).toHaveText("0");
  await expect(page.locator("figure :focus")).toHaveCount(1);
});
