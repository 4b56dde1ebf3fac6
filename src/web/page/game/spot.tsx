// One square, vertex or counter, drawn around the origin. Left's pieces are solid and Right's are
// hollow, so that colour is never the only sign of whose they are.
import type { VNode } from "preact";
import type { Part, Spot } from "../library/questions.ts";

export const unit = 40;

type Look = [classes: string, name: string, mark?: string];

const stones: Record<string, Look> = {
  x: ["piece left", "Left's piece"],
  o: ["piece right", "Right's piece"],
};
const squareLooks: Record<string, Look> = {
  ...stones,
  ".": ["empty", "empty"],
  "#": ["blocked", "blocked"],
  "!": ["empty", "poisoned", "☠"],
  t: ["piece left", "toad", "▶"],
  f: ["piece right", "frog", "◀"],
  O: ["piece", "coin"],
  ...Object.fromEntries(
    Object.entries({ L: "left", l: "left", B: "left", R: "right", r: "right" }).map(
      ([letter, side]) => [letter, [`piece ${side}`, letter, letter]],
    ),
  ),
};
const vertexLooks: Record<string, Look> = {
  ...stones,
  l: ["piece tinted left", "kept for Left"],
  r: ["piece tinted right", "kept for Right"],
  "#": ["piece gone", "gone"],
  "*": ["piece gone", "taken", "✕"],
};

function lookOf(kind: Part["kind"], { letter, label }: Spot): Look {
  if (kind === "squares") {
    return squareLooks[letter] ?? ["piece", letter, letter];
  }
  const [classes, name, mark = label] = vertexLooks[letter] ?? ["piece", "free"];
  return [kind === "counters" ? "piece counter" : classes, name, mark];
}

export function nameOf({ kind, heaps }: Part, spot: Spot): string {
  const [, name] = lookOf(kind, spot);
  if (kind === "counters") {
    return `Counter ${spot.x + 1}${heaps.length > 1 ? ` of heap ${spot.y + 1}` : ""}`;
  }
  return `${kind === "graph" ? `Vertex ${spot.label}` : `Row ${spot.y + 1}, column ${spot.x + 1}`}: ${name}`;
}

export function SpotShape({ kind, spot }: { kind: Part["kind"]; spot: Spot }): VNode {
  const [classes, , mark] = lookOf(kind, spot);
  return (
    <g class={classes}>
      <rect
        class="cell"
        x={-unit / 2}
        y={-unit / 2}
        width={unit}
        height={unit}
        rx={kind === "squares" ? 0 : unit / 2}
      />
      {classes === "blocked" && <path class="hatching" d="M-20 0l20-20M-20 20l40-40M0 20l20-20" />}
      {classes.startsWith("piece") && <circle r={13} />}
      {mark && <text y={4.5}>{mark}</text>}
    </g>
  );
}
