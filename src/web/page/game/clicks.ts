// How clicks on a picture choose a move. Each click narrows the gestures that are still possible.
import type { Gesture } from "../library/questions.ts";

/** The spots that have been clicked so far, in one part. */
export interface Picks {
  part: number;
  spots: number[];
}
export const noPicks: Picks = { part: 0, spots: [] };

export function fitting(gestures: Gesture[], { part, spots }: Picks): Gesture[] {
  const hasRepeat = new Set(spots).size < spots.length;
  return gestures.filter(
    ({ clicks, isOrdered, part: own }) =>
      own === part &&
      spots.every((spot, i) =>
        isOrdered ? clicks[i] === spot : !hasRepeat && clicks.includes(spot),
      ),
  );
}

function theOnly(gestures: Gesture[]): Gesture | undefined {
  return new Set(gestures.map(({ option }) => option)).size === 1 ? gestures[0] : undefined;
}

/**
 * The move that a second click on the last spot makes. It is the one move that needs no more clicks,
 * though longer ones go on from it, or else the least of those that change many spots.
 */
export function offered(gestures: Gesture[], picks: Picks): Gesture | undefined {
  const possible = fitting(gestures, picks);
  const least = Math.min(...possible.map(({ clicks }) => clicks.length));
  const shortest = theOnly(possible.filter(({ clicks }) => clicks.length === least));
  const isLong = least > 2 && shortest?.isOrdered === false;
  return least === picks.spots.length || (isLong && picks.spots.length > 0) ? shortest : undefined;
}

/** The option that a click makes, or else the picks after it. */
export function afterClick(
  gestures: Gesture[],
  picks: Picks,
  part: number,
  spot: number,
): number | Picks {
  const earlier = part === picks.part ? picks.spots : [];
  const longer = { part, spots: [...earlier, spot] };
  const possible = fitting(gestures, longer);
  if (possible.length > 0) {
    const isComplete = possible.some(({ clicks }) => clicks.length === longer.spots.length);
    return (isComplete ? theOnly(possible)?.option : undefined) ?? longer;
  }
  if (earlier.at(-1) === spot) {
    return offered(gestures, picks)?.option ?? noPicks;
  }
  return earlier.length > 0 ? afterClick(gestures, noPicks, part, spot) : noPicks;
}

/** The spots on which a click would go on from these picks. */
export function nextSpots(gestures: Gesture[], picks: Picks): number[] {
  const count = picks.spots.length;
  const next = fitting(gestures, picks).flatMap(({ clicks, isOrdered }) =>
    isOrdered
      ? clicks.slice(count, count + 1)
      : clicks.filter((spot) => !picks.spots.includes(spot)),
  );
  return count === 0 ? [] : [...new Set(next)];
}
