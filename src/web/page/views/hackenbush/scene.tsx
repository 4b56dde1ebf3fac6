// The ground and the edges of a position, inside an SVG element. y points up from the ground.
import type { SVGAttributes, VNode } from "preact";
import type { Edge, Point } from "../../library/questions.ts";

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

function middleOf({ curve: [a, b, c, d] }: Edge): Point {
  const mean = (axis: 0 | 1): number => (a[axis] + 3 * b[axis] + 3 * c[axis] + d[axis]) / 8;
  return [mean(0), mean(1)];
}

const star = "m0-8l2.2 5.2 5.6.4-4.3 3.7 1.3 5.5-4.8-3-4.8 3 1.3-5.5-4.3-3.7 5.6-.4z";

interface Props {
  edges: Edge[];
  box: Box;
  starred?: number[];
  /** What makes an edge a button, if it is one. */
  control?: (edge: Edge, name: string) => SVGAttributes<SVGGElement> | undefined;
}

export function Scene({ edges, box, starred = [], control }: Props): VNode {
  return (
    <>
      <path class="ground" d={`M${at([box.left - 0.5, 0])}H${(box.right + 0.5) * unit}`} />
      {edges.map((edge) => {
        const [from, first, second, to] = edge.curve;
        const path = `M${at(from)}C${at(first)} ${at(second)} ${at(to)}`;
        const isStarred = starred.includes(edge.number);
        const name = `edge ${edge.number}, ${edge.colour}${isStarred ? ", which wins" : ""}`;
        return (
          <g
            key={edge.number}
            class={`edge ${edge.colour}${edge.stands ? "" : " fallen"}`}
            aria-hidden={!edge.stands}
            {...(control?.(edge, name) ?? { role: "img", "aria-label": name })}
          >
            <path class="reach" d={path} />
            <path class="line" d={path} />
            <path class="ends" d={`M${at(from)}h0M${at(to)}h0`} />
            {isStarred && <path class="star" d={`M${at(middleOf(edge))}${star}`} />}
            <text x={edge.label[0] * unit} y={4 - edge.label[1] * unit}>
              {edge.number}
            </text>
          </g>
        );
      })}
    </>
  );
}
