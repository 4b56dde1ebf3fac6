// What the moves of a match have left on its picture.
import type { Part, Spot, Turn } from "../library/questions.ts";
import type { Cover } from "./figure.tsx";

/** For each part, the pieces of several squares that moves have laid down, such as dominoes. */
export function coversIn({ history, parts }: Turn): Cover[][] {
  const covers: Cover[][] = Array.from({ length: parts.length + history.length }, () => []);
  for (const { part, partsLeft, side, changed } of history) {
    const kept = [...(covers[part] ?? []), { side, spots: changed }];
    covers.splice(
      part,
      1,
      ...Array.from({ length: partsLeft }, () => (partsLeft === 1 ? kept : [])),
    );
  }
  return parts.map(({ kind, spots }, part) => {
    const unclaimed = new Set(
      spots.flatMap(({ letter }, i) => (letter === "#" && kind === "squares" ? [i] : [])),
    );
    // A square may have changed several times, and it was the last change that blocked it.
    return (covers[part] ?? [])
      .toReversed()
      .map((cover) => ({ ...cover, spots: cover.spots.filter((spot) => unclaimed.delete(spot)) }))
      .filter(
        (cover) => cover.spots.length > 1 && isSolid(cover.spots.flatMap((i) => spots[i] ?? [])),
      );
  });
}

/** Whether these squares fill a rectangle, and so can be drawn as one piece. */
function isSolid(squares: Spot[]): boolean {
  const span = (lengths: number[]): number => Math.max(...lengths) - Math.min(...lengths) + 1;
  return span(squares.map(({ x }) => x)) * span(squares.map(({ y }) => y)) === squares.length;
}

export interface Trace {
  recent: number[];
  ghosts: Spot[];
}

/** Marks the last move on the picture after it. That cannot be done if the move shifted other spots. */
export function traceOf(before: Part, after: Part, changed: number[]): Trace | undefined {
  const keyOf = ({ x, y, label }: Spot): string => (before.kind === "graph" ? label : `${x} ${y}`);
  const places = new Map(after.spots.map((spot, i) => [keyOf(spot), i]));
  const isInPlace = (spot: Spot, i: number): boolean =>
    changed.includes(i) ||
    before.kind === "graph" ||
    after.spots[places.get(keyOf(spot)) ?? -1]?.letter === spot.letter;
  const isAlike = before.kind === after.kind && before.heaps.length === after.heaps.length;
  if (
    !isAlike ||
    before.kind === "bush" ||
    changed.length === 0 ||
    !before.spots.every(isInPlace)
  ) {
    return undefined;
  }
  const touched = changed.flatMap((i) => before.spots[i] ?? []);
  return {
    recent: touched.flatMap((spot) => places.get(keyOf(spot)) ?? []),
    ghosts: touched.filter((spot) => !places.has(keyOf(spot))),
  };
}
