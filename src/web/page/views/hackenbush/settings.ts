// What the address of the Hackenbush view holds.
import type { VNode } from "preact";
import type { Address } from "../../address.ts";
import type { Asked } from "../../library/hooks.ts";
import { newMatch } from "../../parts/match.tsx";
import type { Undoing } from "../../parts/undo.tsx";

export const usual = {
  position:
    "0 0,1 B; 0 2,1 R; 0,1 2,1 B; 0,1 0,2 R; 2,1 2,2 B; 0,2 1,3 B; 2,2 1,3 R; 0 4,1 R; 4,1 4,2 B; 4,2 4,3 R",
  mode: "draw",
  tool: "blue",
  sheet: "BR\nBRR+RB\nGG+GGG\nl(l;rl)",
  answers: "",
  ...newMatch,
};

export interface ModeProps {
  address: Address<typeof usual>;
  drawing: Asked<"drawing">;
  undoing: Undoing;
  /** The choice of mode, and the examples. */
  top: VNode;
  /** The field of the position. It grows as edges are drawn, so it must not lie above the drawing. */
  written: VNode;
}

export const rules =
  "Left cuts a blue edge, Right a red one, and either a green one. Whatever loses its path to the ground falls. A player with no move loses.";
