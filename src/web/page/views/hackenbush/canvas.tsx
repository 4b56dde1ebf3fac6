// The picture of a Hackenbush position, on which edges are drawn and cut.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Colour, Edge, Point } from "../../library/questions.ts";
import { asButton } from "../../parts/common.tsx";
import { type Box, Scene, at, boxAround, unit, viewBoxOf } from "./scene.tsx";

const isNear = (a: Point, b: Point, distance: number): boolean =>
  Math.hypot(a[0] - b[0], a[1] - b[1]) < distance;
const arrows: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The drawing with a margin to draw in. A narrow screen gets less ground, so that fingers have room. */
function roomAround(edges: Edge[]): Box {
  const box = boxAround(edges, { left: 1, right: 3, top: 3 });
  const [least, most] = [Math.round(box.left) - 1, Math.round(box.right) + 1];
  const spare = Math.max(0, (innerWidth < 600 ? 5 : 10) - (most - least));
  return {
    left: least - Math.floor(spare / 2),
    right: most + Math.ceil(spare / 2),
    top: Math.round(box.top) + 1,
  };
}

function latticeIn({ left, right, top }: Box): string {
  const columns = right - left + 1;
  const count = columns * top > 2000 ? 0 : columns * top;
  return Array.from(
    { length: count },
    (_, i) => `M${at([left + (i % columns), 1 + Math.floor(i / columns)])}h0`,
  ).join("");
}

/** The whole ground is one vertex, so an edge that stands on it is drawn upright. */
function upright(end: Point, other: Point): Point {
  return end[1] === 0 && other[1] !== 0 ? [other[0], 0] : end;
}

export interface Pen {
  colour: Colour;
  onStroke: (from: Point, to: Point) => void;
}
export interface Knife {
  verb: string;
  canCut: (edge: Edge) => boolean;
  onCut: (edge: number) => void;
}

interface Props {
  edges: Edge[];
  starred: number[];
  pen?: Pen;
  knife?: Knife;
}

export function Canvas({ edges, starred, pen, knife }: Props): VNode {
  const [start, setStart] = useState<Point>();
  const [cursor, setCursor] = useState<Point>();
  const box = roomAround(edges);
  const { left, right, top } = box;
  const vertices = edges
    .filter(({ stands }) => stands)
    .flatMap(({ curve }) => [curve[0], curve[3]]);

  const snapped = ([x, y]: Point, reach: number): Point =>
    vertices.find((vertex) => isNear(vertex, [x, y], reach)) ?? [
      Math.min(right, Math.max(left, Math.round(x))),
      Math.min(top, Math.max(0, Math.round(y))),
    ];
  const under = (event: PointerEvent & { currentTarget: SVGSVGElement }): Point => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM()?.inverse(),
    );
    return snapped([x / unit, -y / unit], 0.35);
  };
  // An edge is a drag, or a press at each end. Two presses at one place make a loop.
  const press = (point: Point): void => {
    if (start) {
      pen?.onStroke(start, point);
    }
    setStart(start ? undefined : point);
    setCursor(point);
  };
  const onKey = (event: KeyboardEvent): void => {
    const [x, y] = cursor ?? [2, 0];
    const arrow = arrows[event.key];
    if (arrow) {
      setCursor(snapped([Math.round(x) + arrow[0], Math.round(y) + arrow[1]], 0.72));
    } else if (event.key === "Enter" || event.key === " ") {
      press([x, y]);
    } else if (event.key === "Escape") {
      setStart(undefined);
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <svg
      class={pen ? "canvas drawing" : "canvas"}
      viewBox={viewBoxOf(box)}
      role={pen ? "application" : "group"}
      tabindex={pen ? 0 : undefined}
      aria-label={
        pen
          ? "The drawing. The arrow keys move the pen, and Enter starts or ends an edge."
          : "The position"
      }
      onKeyDown={pen && onKey}
      onFocus={() => setCursor((old) => old ?? [2, 0])}
      onPointerDown={
        pen &&
        ((event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          press(under(event));
        })
      }
      onPointerMove={pen && ((event) => setCursor(under(event)))}
      onPointerUp={
        pen && ((event) => start && !isNear(start, under(event), 0.01) && press(under(event)))
      }
      onPointerCancel={() => setStart(undefined)}
    >
      {pen && <path class="lattice" d={latticeIn(box)} />}
      <Scene
        edges={edges}
        box={box}
        starred={starred}
        control={(edge, name) =>
          edge.stands && knife?.canCut(edge)
            ? asButton(`${knife.verb} ${name}`, () => knife.onCut(edge.number))
            : undefined
        }
      />
      {pen && cursor && (
        <g class={`pen ${pen.colour}`}>
          {start && (
            <path class="line" d={`M${at(upright(start, cursor))}L${at(upright(cursor, start))}`} />
          )}
          {[start, cursor].map(
            (point) => point && <circle cx={point[0] * unit} cy={-point[1] * unit} r={8} />,
          )}
        </g>
      )}
    </svg>
  );
}
