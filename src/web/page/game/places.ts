// Where the vertices of a drawn graph stand. The text of a graph does not say, so the address does.
// Only the first graph of a sum has places.
import type { Part, Point } from "../library/questions.ts";

export type Places = Map<string, Point>;

const firstGraph = (parts: Part[]): Part | undefined => parts.find(({ kind }) => kind === "graph");

export function placesOf(parts: Part[]): Places {
  return new Map(firstGraph(parts)?.spots.map(({ label, x, y }) => [label, [x, y]]));
}

/** The graph is moved only if every vertex has a place. */
export function withPlaces(parts: Part[], places: Places): Part[] {
  const graph = firstGraph(parts);
  if (!graph?.spots.every(({ label }) => places.has(label))) {
    return parts;
  }
  const spots = graph.spots.map((spot) => {
    const [x, y] = places.get(spot.label) ?? [0, 0];
    return { ...spot, x, y };
  });
  return parts.map((part) => (part === graph ? { ...part, spots } : part));
}

/** Each vertex is its label and two coordinates in tenths, as in "1.0.0_2.15.-5". */
export function writePlaces(places: Places): string {
  return Array.from(places, ([label, point]) =>
    [label, ...point.map((length) => Math.round(10 * length))].join("."),
  ).join("_");
}

export function placesIn(setting: string): Places {
  return new Map(
    Array.from(setting.matchAll(/(\d+)\.(-?\d{1,5})\.(-?\d{1,5})/g), ([, label, x, y]) => [
      label ?? "",
      [Number(x) / 10, Number(y) / 10],
    ]),
  );
}
