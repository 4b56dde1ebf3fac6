// What the address of the view of rules holds.
import type { Address } from "../../address.ts";
import { usualGame } from "../../game/settings.ts";

export const usual = {
  ...usualGame,
  rules: String.raw`\\ A move takes 1, 3 or 4 counters from a heap.
G(n) = {[named(G(n-k), "take", k) | k <- [1,3,4], k <= n]};`,
  game: "G(12)",
  table: "G(n)",
  ns: "0..29",
  ks: "",
  cells: "values",
};

export type RulesAddress = Address<typeof usual>;
