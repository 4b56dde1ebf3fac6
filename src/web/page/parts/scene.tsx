// The ground and the edges of a Hackenbush position, inside an SVG element. y points up from the ground.
import type { SVGAttributes, VNode } from "preact";
import { distance } from "../geometry.ts";
import type { Edge, Point } from "../library/questions.ts";
import { starAt } from "./common.tsx";

export const unit = 56;
export const at = ([x, y]: Point): string => `${x * unit},${-y * unit}`;

/** A part of the plane that stands on the ground. Half a unit is shown beyond each side. */
export interface Box {
  left: number;
  right: number;
  top: number;
}

export function boxAround(edges: Edge[], least?: Box): Box {
  const points = edges.flatMap(({ curve, label }) => [curve[0], curve[3], label]);
  const xs = [...points.map(([x]) => x), ...(least ? [least.left, least.right] : [])];
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.max(least?.top ?? 0, ...points.map(([, y]) => y)),
  };
}

export function viewBoxOf({ left, right, top }: Box): string {
  return [left - 0.5, -top - 0.5, right - left + 1, top + 0.75]
    .map((length) => length * unit)
    .join(" ");
}

function pointAlong({ curve: [a, b, c, d] }: Edge, t: number): Point {
  const s = 1 - t;
  const mean = (axis: 0 | 1): number =>
    s ** 3 * a[axis] + 3 * s * t * (s * b[axis] + t * c[axis]) + t ** 3 * d[axis];
  return [mean(0), mean(1)];
}

/** A star keeps away from the numbers, and from the middles of other edges, where edges cross. */
function placeOfStar(edge: Edge, edges: Edge[]): Point {
  const mostAvoided = 300;
  const avoided = (edges.length > mostAvoided ? [edge] : edges).flatMap((other) =>
    other === edge ? [other.label] : [other.label, pointAlong(other, 0.5)],
  );
  const room = (point: Point): number =>
    Math.min(0.26, ...avoided.map((other) => distance(point, other)));
  return [0.5, 0.68, 0.32, 0.78, 0.22]
    .map((t) => pointAlong(edge, t))
    .reduce((best, point) => (room(point) > room(best) ? point : best));
}

interface Props {
  edges: Edge[];
  box: Box;
  starred?: number[];
  /** These edges stand out, even if they have been cut. */
  marked?: number[];
  /** What makes an edge a button, if it is one. */
  control?: (edge: Edge, name: string) => SVGAttributes<SVGGElement> | undefined;
}

const pathOf = ({ curve: [from, first, second, to] }: Edge): string =>
  `M${at(from)}C${at(first)} ${at(second)} ${at(to)}`;

// The stars and the numbers lie above all the edges, so that no other edge takes a star's click.
export function Scene({ edges, box, starred = [], marked = [], control }: Props): VNode {
  const standing = edges.filter(({ stands }) => stands);
  const nameOf = ({ number, colour }: Edge): string =>
    `edge ${number}, ${colour}${starred.includes(number) ? ", which wins" : ""}`;
  return (
    <>
      <path class="ground" d={`M${at([box.left - 0.5, 0])}H${(box.right + 0.5) * unit}`} />
      {edges
        .filter(({ number }) => marked.includes(number))
        .map((edge) => (
          <path class="marked" d={pathOf(edge)} />
        ))}
      {edges.map((edge) => (
        <g
          key={edge.number}
          class={`edge ${edge.colour}${edge.stands ? "" : " fallen"}`}
          aria-hidden={!edge.stands}
          {...(control?.(edge, nameOf(edge)) ?? { role: "img", "aria-label": nameOf(edge) })}
        >
          <path class="reach" d={pathOf(edge)} />
          <path class="line" d={pathOf(edge)} />
          <path class="ends" d={`M${at(edge.curve[0])}h0M${at(edge.curve[3])}h0`} />
        </g>
      ))}
      <g aria-hidden>
        {standing
          .filter(({ number }) => starred.includes(number))
          .map((edge) => {
            const [x, y] = placeOfStar(edge, standing);
            return (
              <path
                class="star"
                d={starAt(x * unit, -y * unit)}
                onClick={control?.(edge, "")?.onClick}
              />
            );
          })}
        {standing.map(({ number, label: [x, y] }) => (
          <text class="number" x={x * unit} y={4 - y * unit}>
            {number}
          </text>
        ))}
      </g>
    </>
  );
}
