// What the address of the Hackenbush view holds.
import type { Address } from "../../address.ts";
import type { Asked } from "../../library/hooks.ts";
import { newMatch } from "../../parts/match.tsx";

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
}
