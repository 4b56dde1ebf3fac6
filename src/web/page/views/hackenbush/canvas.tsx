// The picture of a Hackenbush position, on which edges are drawn and cut.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isPhone } from "../../geometry.ts";
import type { Edge, Point } from "../../library/questions.ts";
import { asButton } from "../../parts/common.tsx";
import { type Box, Scene, at, boxAround, unit, viewBoxOf } from "../../parts/scene.tsx";
import { type Pen, usePen } from "./pen.ts";

/** The drawing with room to draw in. A narrow screen gets less ground, so that fingers fit. */
export function roomAround(edges: Edge[]): Box {
  const box = boxAround(edges, { left: 1, right: 3, top: 3 });
  const [least, most] = [Math.round(box.left) - 1, Math.round(box.right) + 1];
  const spare = Math.max(0, (isPhone() ? 6 : 8) - (most - least));
  return {
    left: least - Math.floor(spare / 2),
    right: most + Math.ceil(spare / 2),
    top: Math.round(box.top) + (isPhone() ? 2 : 3),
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

export interface Knife {
  verb: string;
  canCut: (edge: Edge) => boolean;
  onCut: (edge: Edge) => void;
}

interface Props {
  edges: Edge[];
  box: Box;
  starred: number[];
  marked?: number[];
  pen?: Pen;
  knife?: Knife;
}

export function Canvas({ edges, box, starred, marked, pen, knife }: Props): VNode {
  const canvas = useRef<SVGSVGElement>(null);
  const { start, cursor, isAstray, events } = usePen(canvas, box, pen);
  return (
    <>
      <svg
        ref={canvas}
        class={pen ? "canvas drawing" : "canvas"}
        viewBox={viewBoxOf(box)}
        preserveAspectRatio="xMidYMax"
        role={pen ? "application" : "group"}
        tabindex={pen ? 0 : -1}
        aria-label={pen ? "The drawing" : "The position"}
        {...(pen && events)}
      >
        {pen && <path class="lattice" d={latticeIn(box)} />}
        <Scene
          {...{ edges, box, starred, marked }}
          control={(edge, name) =>
            edge.stands && knife?.canCut(edge)
              ? asButton(`${knife.verb} ${name}`, () => knife.onCut(edge))
              : undefined
          }
        />
        {pen && cursor && (
          <g class={`pen ${pen.colour}`}>
            {start && (
              <path
                class="line"
                d={`M${at(upright(start, cursor))}L${at(upright(cursor, start))}`}
              />
            )}
            {[start, cursor].map(
              (point) => point && <circle cx={point[0] * unit} cy={-point[1] * unit} r={8} />,
            )}
          </g>
        )}
      </svg>
      {pen && isAstray && (
        <p class="note" role="status">
          An edge must start on the ground, or at a vertex.
        </p>
      )}
    </>
  );
}
