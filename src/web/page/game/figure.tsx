// The picture of one part of a sum, and of a whole sum.
import type { ComponentChildren, SVGAttributes, VNode } from "preact";
import { useState } from "preact/hooks";
import { arrowOf, nextToward } from "../geometry.ts";
import type { Part, Point, Side, Spot } from "../library/questions.ts";
import { asButton, starAt } from "../parts/common.tsx";
import { Scene, boxAround, viewBoxOf } from "../parts/scene.tsx";
import { sideName } from "../words.ts";
import { SpotShape, nameOf, unit } from "./spot.tsx";

/** Each lists spots by their indices. */
export interface Marks {
  picked?: number[];
  /** Those that could be clicked next. */
  open?: number[];
  /** Those that a move would change. */
  changed?: number[];
  /** Those that the last move changed. */
  recent?: number[];
  starred?: number[];
}
/** The squares that one move has covered, such as a domino. */
export interface Cover {
  side: Side;
  spots: number[];
}
export type Frame = [left: number, top: number, right: number, bottom: number];

export interface FigureProps {
  part: Part;
  marks?: Marks;
  covers?: Cover[];
  /** The spots that the last move took away. They are drawn faintly. */
  ghosts?: Spot[];
  frame?: Frame;
  /** Without this, the picture cannot be clicked. */
  onSpot?: (spot: number) => void;
  /** What an editor adds to the SVG element. */
  events?: SVGAttributes<SVGSVGElement>;
}

const countersInRow = 10;
const marksOf = ["changed", "open", "picked"] as const;

export function frameAround(points: Point[]): Frame {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** A long heap runs over several lines. A graph is spread out, to leave room for its edges. */
function placing({ kind, heaps }: Part, ghosts: Spot[]): (spot: Pick<Spot, "x" | "y">) => Point {
  if (kind !== "counters") {
    return ({ x, y }) => (kind === "graph" ? [graphScale * x, graphScale * y] : [x, y]);
  }
  let next = 0;
  const tops = heaps.map((size, heap) => {
    const top = next;
    const drawn = size + ghosts.filter(({ y }) => y === heap).length;
    next += Math.max(1, Math.ceil(drawn / countersInRow)) + 0.3;
    return top;
  });
  return ({ x, y }) => [x % countersInRow, (tops[y] ?? 0) + Math.trunc(x / countersInRow)];
}
export const graphScale = 1.4;

// A long line bends a little, so that it does not seem to end at the vertices on its way.
function lineBetween([ax, ay]: Point, [bx, by]: Point): string {
  const bend = Math.hypot(bx - ax, by - ay) < 1.9 * graphScale ? 0 : 0.13;
  const middle = [(ax + bx) / 2 + bend * (by - ay), (ay + by) / 2 - bend * (bx - ax)];
  return `M${ax * unit} ${ay * unit}Q${middle.map((length) => length * unit).join()} ${bx * unit} ${by * unit}`;
}

function Covering({ side, points }: { side: Side; points: Point[] }): VNode {
  const [left, top, right, bottom] = frameAround(points);
  const [width, height] = [(right - left) * unit + 28, (bottom - top) * unit + 28];
  return (
    <rect
      class={`cover ${side}`}
      x={left * unit - 14}
      y={top * unit - 14}
      {...{ width, height }}
      rx={5}
    />
  );
}

function SketchFigure(props: FigureProps): VNode {
  const { part, marks = {}, covers = [], ghosts = [], frame, onSpot, events } = props;
  const [focused, setFocused] = useState(0);
  const placeOf = placing(part, ghosts);
  const points = part.spots.map(placeOf);
  const at = (spot: number): Point => points[spot] ?? [0, 0];
  const sizes = part.heaps.map((size, y) => ({ size, place: placeOf({ x: -0.9, y }) }));
  const [left, top, right, bottom] =
    frame ?? frameAround([...points, ...ghosts.map(placeOf), ...sizes.map(({ place }) => place)]);
  const [width, height] = [right - left + 1.1, bottom - top + 1.1];
  const moveTo = ([x, y]: Point): string => `translate(${x * unit} ${y * unit})`;
  const isLive = (spot: number): boolean => !"#*".includes(part.spots[spot]?.letter ?? "#");
  const covered = new Map(covers.flatMap(({ side, spots }) => spots.map((spot) => [spot, side])));

  // The picture is one stop for Tab, and the arrow keys go from spot to spot.
  const onArrow = (event: KeyboardEvent & { currentTarget: SVGSVGElement }): void => {
    const arrow = arrowOf(event);
    if (arrow) {
      event.preventDefault();
      const spots = event.currentTarget.querySelectorAll<SVGGElement>("[data-spot]");
      spots[nextToward(points, at(focused), arrow)]?.focus();
    }
  };
  const control = (spot: Spot, i: number): SVGAttributes<SVGGElement> | undefined => {
    const side = covered.get(i);
    const owner = side ? ` by ${sideName[side]}` : "";
    const star = marks.starred?.includes(i) ? ", starred" : "";
    return (
      onSpot && {
        ...asButton(nameOf(part, spot) + owner + star, () => onSpot(i)),
        tabindex: i === Math.min(focused, points.length - 1) ? 0 : -1,
        onFocus: () => setFocused(i),
      }
    );
  };

  return (
    <svg
      class={`sketch ${part.kind}${onSpot ? "" : " still"}`}
      style={{ "--width": width, "--height": height }}
      viewBox={[left - 0.55, top - 0.55, width, height].map((length) => length * unit).join(" ")}
      role={onSpot ? "group" : "img"}
      aria-label={part.text}
      data-drawn={frame && ""}
      onKeyDown={onArrow}
      {...events}
    >
      <path
        class="lines"
        d={part.lines
          .filter((ends) => ends.every(isLive))
          .map(([from, to]) => lineBetween(at(from), at(to)))
          .join("")}
      />
      {sizes.map(({ size, place }) => (
        <text class="size" transform={moveTo(place)} y={5}>
          {size}
        </text>
      ))}
      {ghosts.map((spot) => (
        <g class="ghost" transform={moveTo(placeOf(spot))}>
          <SpotShape kind={part.kind} spot={spot} />
        </g>
      ))}
      {part.spots.map((spot, i) => (
        <g
          key={part.kind === "graph" ? spot.label : `${spot.x} ${spot.y}`}
          data-spot={i}
          class={marks.recent?.includes(i) ? "recent" : undefined}
          transform={moveTo(at(i))}
          {...control(spot, i)}
        >
          <SpotShape kind={part.kind} spot={covered.has(i) ? { ...spot, letter: "." } : spot} />
        </g>
      ))}
      <g class="marks">
        {covers.map(({ side, spots }) => (
          <Covering side={side} points={spots.map(at)} />
        ))}
        {marksOf.flatMap((mark) =>
          marks[mark]?.map((spot) => (
            <rect
              class={mark}
              transform={moveTo(at(spot))}
              x={-17}
              y={-17}
              width={34}
              height={34}
              rx={part.kind === "squares" ? 2 : 17}
            />
          )),
        )}
        {marks.starred?.map((spot) => (
          <path class="star" d={starAt(at(spot)[0] * unit + 11, at(spot)[1] * unit - 11)} />
        ))}
      </g>
    </svg>
  );
}

function BushFigure({ part: { edges, text }, marks = {}, onSpot }: FigureProps): VNode {
  const box = boxAround(edges);
  const numbers = (spots: number[] = []): number[] => spots.map((i) => edges[i]?.number ?? 0);
  return (
    <svg
      class={onSpot ? "sketch" : "sketch still"}
      style={{ "--width": 1.3 * (box.right - box.left + 1), "--height": 1.3 * (box.top + 0.75) }}
      viewBox={viewBoxOf(box)}
      role={onSpot ? "group" : "img"}
      aria-label={text}
    >
      <Scene
        edges={edges}
        box={box}
        starred={numbers(marks.starred)}
        marked={numbers(marks.changed)}
        control={(edge, name) =>
          onSpot && asButton(`Cut ${name}`, () => onSpot(edges.indexOf(edge)))
        }
      />
    </svg>
  );
}

export function Figure(props: FigureProps): VNode {
  if (props.part.kind === "text") {
    return <code>{props.part.text}</code>;
  }
  return props.part.kind === "bush" ? <BushFigure {...props} /> : <SketchFigure {...props} />;
}

/** A part in small, with what a move changes in it. A large one is left out. */
export function Thumbnail({
  part,
  changed,
}: {
  part: Part | undefined;
  changed: number[];
}): VNode | null {
  return part && changed.length > 0 && part.spots.length <= 64 ? (
    <span class="thumbnail">
      <Figure part={part} marks={{ changed }} />
    </span>
  ) : null;
}

interface SumProps {
  parts: Part[];
  show: (part: Part, place: number) => ComponentChildren;
}

export function Sum({ parts, show }: SumProps): VNode {
  const mostShown = 100;
  return (
    <div class="sum">
      {parts.slice(0, mostShown).map((part, place) => (
        <div class="part" key={place} role="group" aria-label={`Part ${place + 1}`}>
          {(part.isNegated || place > 0) && <span class="sign">{part.isNegated ? "−" : "+"}</span>}
          <div>{show(part, place)}</div>
        </div>
      ))}
      {parts.length > mostShown && (
        <span class="note">and {parts.length - mostShown} more parts</span>
      )}
    </div>
  );
}

/** The rules of each kind of part, once, and a key to the picture. */
export function rulesOf(parts: Part[]): string {
  const hasStones = parts.some(
    ({ text, rules }) => /^(snort|col|nogo)\(/.test(text) || rules.includes(" x,"),
  );
  return [
    ...new Set(parts.map(({ rules }) => rules)),
    hasStones ? "Left’s pieces are solid and blue, and Right’s are hollow and red." : "",
    parts.some(({ isNegated }) => isNegated)
      ? "After a minus sign, Left and Right have each other’s moves."
      : "",
  ].join(" ");
}
