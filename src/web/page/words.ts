import type { Outcome, Side } from "./library/questions.ts";

/** A blank field asks nothing, so that clearing it brings no error. */
export const isBlank = (text: string): boolean => text.trim() === "";

export const sides = ["left", "right"] as const;
export const sideName = { left: "Left", right: "Right" } as const;

export const other = (side: Side): Side => (side === "left" ? "right" : "left");
export const sideIn = (setting: string): Side => (setting === "right" ? "right" : "left");

export const anyOf = (items: string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const ended = (sentence: string): string =>
  /[.?]$/.test(sentence) ? sentence : `${sentence}.`;

export const whoWins: Record<Outcome, string> = {
  L: "Left wins, whoever starts",
  R: "Right wins, whoever starts",
  N: "Whoever starts wins",
  P: "Whoever starts loses",
  D: "A draw, whoever starts",
  NHat: "Left wins by starting, and it is a draw if Right starts",
  PHat: "Left wins if Right starts, and it is a draw if Left starts",
  NCheck: "Right wins by starting, and it is a draw if Left starts",
  PCheck: "Right wins if Left starts, and it is a draw if Right starts",
};
