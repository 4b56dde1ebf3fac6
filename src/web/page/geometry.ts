// What the pictures share: moving about in them, and holding them still.
import { useRef, useState } from "preact/hooks";
import type { Point } from "./library/questions.ts";

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A key with a modifier belongs to the browser. */
export const hasModifier = (event: KeyboardEvent | PointerEvent): boolean =>
  event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

/** The direction of an arrow key on the screen, where y points down. */
export function arrowOf(event: KeyboardEvent): Point | undefined {
  const arrows: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  return hasModifier(event) ? undefined : arrows[event.key];
}

/** The index of the nearest point in a direction, or -1. One that lies far to the side is a last resort. */
export function nextToward(points: Point[], from: Point, [dx, dy]: Point): number {
  const costs = points.map(([x, y]) => {
    const along = (x - from[0]) * dx + (y - from[1]) * dy;
    const length = distance([x, y], from);
    return along < 0.01 ? Infinity : length * (along >= 0.7 * length ? 1 : 100);
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

/** Where a pointer is, in the coordinates of a picture. */
export function pointIn(picture: SVGSVGElement, at: { clientX: number; clientY: number }): Point {
  const { x, y } = new DOMPoint(at.clientX, at.clientY).matrixTransform(
    picture.getScreenCTM()?.inverse(),
  );
  return [x, y];
}

/**
 * The part of the plane that an editor shows. It fits the drawing, except that it is held still
 * while the reader draws, so that nothing moves under the finger. The second result sets it.
 */
export function useFrame<Frame>(fitting: Frame, isHeld: boolean): [Frame, (frame: Frame) => void] {
  const [, setChosen] = useState<Frame>();
  const frame = useRef(fitting);
  frame.current = isHeld ? frame.current : fitting;
  return [frame.current, (chosen) => setChosen((frame.current = chosen))];
}

export const isPhone = (): boolean => innerWidth < 600;

/** The width for one of the library's pictures, at which its labels keep their size. */
export const pictureWidth = (): number =>
  Math.floor(Math.min(innerWidth < 900 ? innerWidth - 32 : innerWidth / 2 - 50, 600));
