// What the address of the view of sequences holds.
import type { Address } from "../../address.ts";

export const usual = {
  seq: "A106486",
  range: "",
  offset: "",
  plot: "points",
  find: "",
  claim: "edges(n) <= 2*leaves(n)+1",
  ns: "0..1e6",
  ks: "",
  file: "",
  against: "",
};
export type Props = Record<"address", Address<typeof usual>>;

export const examples = {
  "take a square": { seq: "a(n) = mex([a(n-k^2) | k <- [1..sqrtint(n)]])" },
  "Grundy’s game": { seq: "A002188" },
  "nim-products": { seq: "antidiagonals(nim_product(n,k))", range: "0..8064", plot: "grid" },
  "trees that are their own negatives": { seq: "where(negation(n)==n)", range: "16" },
  Cram: { seq: "nim_value(cram(3,n))", range: "1..8" },
};
