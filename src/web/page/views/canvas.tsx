// The picture of a Hackenbush position, on which edges are drawn and cut. y points up from the ground.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Colour, Edge, Point } from "../library/questions.ts";
import { asButton } from "../parts/common.tsx";

const unit = 56;
const at = ([x, y]: Point): string => `${x * unit},${-y * unit}`;
const isNear = (a: Point, b: Point, distance: number): boolean =>
  Math.hypot(a[0] - b[0], a[1] - b[1]) < distance;
const arrows: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Box {
  left: number;
  right: number;
  top: number;
}

/** The drawing with a margin to draw in. A narrow screen gets less ground, so that fingers have room. */
function boxAround(edges: Edge[]): Box {
  const points = edges.flatMap(({ curve, label }) => [curve[0], curve[3], label]);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [least, most] = [Math.round(Math.min(1, ...xs)) - 1, Math.round(Math.max(3, ...xs)) + 1];
  const spare = Math.max(0, (innerWidth < 600 ? 5 : 10) - (most - least));
  return {
    left: least - Math.floor(spare / 2),
    right: most + Math.ceil(spare / 2),
    top: Math.round(Math.max(4, ...ys)) + 1,
  };
}

interface Props {
  edges: Edge[];
  /** What is written beside an edge's number. */
  marks: Map<number, string>;
  /** If this is set, a stroke draws an edge of this colour. */
  pen?: { colour: Colour; onStroke: (from: Point, to: Point) => void };
  /** If this is set, these edges can be clicked. */
  knife?: { verb: string; canCut: (edge: Edge) => boolean; onCut: (edge: number) => void };
}

export function Canvas({ edges, marks, pen, knife }: Props): VNode {
  const [start, setStart] = useState<Point>();
  const [cursor, setCursor] = useState<Point>();
  const { left, right, top } = boxAround(edges);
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

  const lattice =
    (right - left) * top > 2000 || !pen
      ? []
      : Array.from({ length: (right - left + 1) * (top + 1) }, (_, i): Point => [
          left + (i % (right - left + 1)),
          Math.floor(i / (right - left + 1)),
        ]);
  return (
    <svg
      class={pen ? "canvas drawing" : "canvas"}
      viewBox={`${(left - 0.5) * unit} ${-(top + 0.5) * unit} ${(right - left + 1) * unit} ${(top + 1) * unit}`}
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
      <path class="lattice" d={lattice.map((point) => `M${at(point)}h0`).join("")} />
      <path class="ground" d={`M${at([left - 0.5, 0])}H${(right + 0.5) * unit}`} />
      {edges.map((edge) => {
        const [from, ...rest] = edge.curve.map(at);
        const path = `M${from ?? ""}C${rest.join(" ")}`;
        const name = `edge ${edge.number}, ${edge.colour}`;
        return (
          <g
            key={edge.number}
            class={`edge ${edge.colour}${edge.stands ? "" : " fallen"}`}
            data-edge={edge.number}
            aria-hidden={!edge.stands}
            {...(edge.stands && knife?.canCut(edge)
              ? asButton(`${knife.verb} ${name}`, () => knife.onCut(edge.number))
              : { role: "img", "aria-label": name })}
          >
            <path class="reach" d={path} />
            <path class="line" d={path} />
            <path class="ends" d={`M${at(edge.curve[0])}h0M${at(edge.curve[3])}h0`} />
            <text x={edge.label[0] * unit} y={4 - edge.label[1] * unit}>
              {edge.number}
              <tspan class="mark">{marks.get(edge.number)}</tspan>
            </text>
          </g>
        );
      })}
      {pen && cursor && (
        <g class={`pen ${pen.colour}`}>
          {start && <path class="line" d={`M${at(start)}L${at(cursor)}`} />}
          {[start, cursor].map(
            (point) => point && <circle cx={point[0] * unit} cy={-point[1] * unit} r={8} />,
          )}
        </g>
      )}
    </svg>
  );
}
