// Turns pointers and keys into edges. An edge starts on the ground or at a vertex. It is a drag with
// the first pointer, or a tap at each end. Any other touch is left to the browser, to scroll or zoom.
import type { RefObject, SVGAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { arrowOf, distance, hasModifier, nextToward, pointIn } from "../../geometry.ts";
import type { Colour, Point } from "../../library/questions.ts";
import { type Box, unit } from "../../parts/scene.tsx";

export interface Pen {
  colour: Colour;
  vertices: Point[];
  onStroke: (from: Point, to: Point) => void;
  /** The keys may take the pen past the edge of the box. */
  onBox: (box: Box) => void;
}

export interface Penning {
  /** The start of the edge that is being drawn. */
  start?: Point;
  cursor?: Point;
  /** Whether the last try began in the air. */
  isAstray: boolean;
  events: SVGAttributes<SVGSVGElement>;
}

interface Press {
  pointer: number;
  from: Point;
  onScreen: Point;
  canDraw: boolean;
}

const reach = 0.35;
const mostTapInPixels = 12;
const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy): Point => [dx, dy]));

export function usePen(
  canvas: RefObject<SVGSVGElement | null>,
  box: Box,
  pen: Pen | undefined,
): Penning {
  const [tapped, setTapped] = useState<Point>();
  const [place, setPlace] = useState<Point>();
  const [isAstray, setIsAstray] = useState(false);
  const press = useRef<Press>(undefined);
  const vertices = pen?.vertices ?? [];

  const vertexNear = (point: Point): Point | undefined =>
    vertices
      .filter((vertex) => distance(vertex, point) < reach)
      .sort((a, b) => distance(a, point) - distance(b, point))[0];
  const snapped = ([x, y]: Point): Point =>
    vertexNear([x, y]) ?? [
      Math.min(box.right, Math.max(box.left, Math.round(x))),
      Math.min(box.top, Math.max(0, Math.round(y))),
    ];
  const exactlyUnder = (at: Touch | PointerEvent): Point => {
    const [x, y] = canvas.current ? pointIn(canvas.current, at) : [0, 0];
    return [x / unit, -y / unit];
  };
  const canStartAt = (point: Point): boolean => point[1] < reach || vertexNear(point) !== undefined;
  const cursor = place && snapped(place);

  const stroke = (from: Point, to: Point): void => {
    const runsAlongGround = from[1] === 0 && to[1] === 0 && from[0] !== to[0];
    if (!runsAlongGround) {
      pen?.onStroke(from, to);
    }
  };
  const tap = (point: Point): void => {
    if (tapped) {
      stroke(tapped, point);
    }
    setIsAstray(!tapped && !canStartAt(point));
    setTapped(!tapped && canStartAt(point) ? point : undefined);
  };
  const abandon = (): void => {
    press.current = undefined;
    setTapped(undefined);
    setPlace((old) => old && [...old]);
  };

  // A second finger, or a press anywhere else on the page, abandons the edge.
  useLayoutEffect(() => {
    const withdrawal = new AbortController();
    const options = { signal: withdrawal.signal, passive: false };
    const onAnyPress = (event: PointerEvent): void => {
      if (!event.isPrimary || !canvas.current?.contains(event.target as Node)) {
        abandon();
      }
    };
    const onTouch = (event: TouchEvent): void => {
      const [touch, second] = Array.from(event.touches);
      if (pen && touch && !second && event.cancelable && canStartAt(exactlyUnder(touch))) {
        event.preventDefault();
      }
    };
    addEventListener("pointerdown", onAnyPress, options);
    canvas.current?.addEventListener("touchstart", onTouch, options);
    return () => withdrawal.abort();
  });

  const onPointerDown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0 || hasModifier(event)) {
      abandon();
      return;
    }
    const point = exactlyUnder(event);
    const canDraw = canStartAt(point);
    const onScreen: Point = [event.clientX, event.clientY];
    press.current = { pointer: event.pointerId, from: snapped(point), onScreen, canDraw };
    canvas.current?.setPointerCapture(event.pointerId);
    setPlace(point);
  };
  const onPointerUp = (event: PointerEvent): void => {
    const began = press.current;
    if (began?.pointer !== event.pointerId) {
      return;
    }
    press.current = undefined;
    const to = snapped(exactlyUnder(event));
    if (distance(began.onScreen, [event.clientX, event.clientY]) < mostTapInPixels) {
      tap(began.from);
      return;
    }
    abandon();
    setIsAstray(!began.canDraw);
    if (began.canDraw && distance(began.from, to) > 0) {
      stroke(began.from, to);
    }
  };

  const step = ([x, y]: Point, [dx, dy]: Point): void => {
    const lattice = around
      .map(([across, up]): Point => [Math.round(x) + across, Math.round(y) + up])
      .filter((point) => point[1] >= 0 && !vertexNear(point));
    const stops = [...vertices, ...lattice];
    const next = stops[nextToward(stops, [x, y], [dx, -dy])] ?? [x, y];
    pen?.onBox({
      left: Math.min(box.left, Math.floor(next[0])),
      right: Math.max(box.right, Math.ceil(next[0])),
      top: Math.max(box.top, Math.ceil(next[1])),
    });
    setPlace(next);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const here = cursor ?? snapped([2, 0]);
    const arrow = arrowOf(event);
    if (arrow) {
      step(here, arrow);
    } else if ((event.key === "Enter" || event.key === " ") && !hasModifier(event)) {
      tap(here);
    } else if (event.key === "Escape") {
      abandon();
    } else {
      return;
    }
    event.preventDefault();
  };

  const dragged = press.current?.canDraw && cursor && distance(press.current.from, cursor) > 0;
  return {
    start: dragged ? press.current?.from : tapped,
    cursor,
    isAstray,
    events: {
      onPointerDown,
      onPointerUp,
      onKeyDown,
      onPointerMove: (event) => event.isPrimary && setPlace(exactlyUnder(event)),
      onPointerCancel: abandon,
      onBlur: abandon,
      onFocus: () => setPlace((old) => old ?? [2, 0]),
    },
  };
}
