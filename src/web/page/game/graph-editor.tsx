// Drawing a graph. The text is written afresh from the picture after each change.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { distance, isPhone, pointIn, useFrame } from "../geometry.ts";
import type { Part, Point } from "../library/questions.ts";
import { Choice } from "../parts/common.tsx";
import type { EditorProps } from "./board-editor.tsx";
import { Figure, type Frame, frameAround, graphScale } from "./figure.tsx";
import { unit } from "./spot.tsx";

const games = { nodekayles: "Node-Kayles", snort: "Snort", col: "Col", arc_kayles: "Arc-Kayles" };

/** The vertices keep their names if those are numbers, and are otherwise numbered in order. */
function write({ onEdit }: EditorProps, graph: Part): void {
  const isNumbered = graph.spots.every(({ label }) => /^(0|[1-9]\d{0,8})$/.test(label));
  const spots = graph.spots.map((spot, i) => (isNumbered ? spot : { ...spot, label: `${i + 1}` }));
  const joined = new Set(graph.lines.flat());
  const items = [
    ...graph.lines.map((ends) => ends.map((end) => spots[end]?.label).join("-")),
    ...spots.filter((_, i) => !joined.has(i)).map(({ label }) => label),
  ];
  const marks = spots.map(({ letter }) => ({ "*": "x", "#": "." })[letter] ?? letter).join("");
  onEdit({ ...graph, spots }, `graph(${items.join()})${/[^.]/.test(marks) ? `,${marks}` : ""}`);
}

function withVertex(graph: Part, [x, y]: Point): Part {
  const numbers = graph.spots.map(({ label }) => Number(label)).filter(Number.isInteger);
  const label = `${Math.max(0, ...numbers) + 1}`;
  return { ...graph, spots: [...graph.spots, { x, y, letter: ".", label }] };
}

function withoutVertex(graph: Part, gone: number): Part {
  const moved = (end: number): number => (end > gone ? end - 1 : end);
  return {
    ...graph,
    spots: graph.spots.toSpliced(gone, 1),
    lines: graph.lines.filter((ends) => !ends.includes(gone)).map(([a, b]) => [moved(a), moved(b)]),
  };
}

function withLineToggled(graph: Part, a: number, b: number): Part {
  const others = graph.lines.filter((ends) => !ends.includes(a) || !ends.includes(b));
  const isNew = others.length === graph.lines.length;
  return { ...graph, lines: isNew ? [...others, [Math.min(a, b), Math.max(a, b)]] : others };
}

function roomAround({ spots }: Part): Frame {
  const [left, top, right, bottom] = frameAround(
    spots.map(({ x, y }) => [graphScale * x, graphScale * y]),
  );
  const across = Math.max(1, ((isPhone() ? 8 : 12) - (right - left)) / 2);
  const down = Math.max(0.7, (4 - (bottom - top)) / 2);
  return [left - across, top - down, right + across, bottom + down];
}

export function GraphEditor(props: EditorProps): VNode {
  const { part, source, isEdited } = props;
  const [frame, setFrame] = useFrame(roomAround(part), isEdited);
  const [label, setLabel] = useState<string>();
  const pressed = useRef<number>(undefined);
  const chosen = part.spots.findIndex((spot) => spot.label === label);
  const change = (graph: Part): void => {
    setLabel(undefined);
    write(props, graph);
  };
  const vertexNear = (point: Point): number =>
    part.spots.findIndex(({ x, y }) => distance([x, y], point) <= 0.6);
  const add = (point: Point, neighbour = chosen): void => {
    const larger = withVertex(part, point);
    change(neighbour < 0 ? larger : withLineToggled(larger, neighbour, part.spots.length));
  };
  const addInFreePlace = (): void => {
    const [left = 0, top = 0, right = 0] = frame.map((length) => length / graphScale);
    const columns = Math.floor(right - left) + 1;
    let i = 0;
    const place = (): Point => [left + (i % columns), top + Math.floor(i / columns)];
    while (vertexNear(place()) >= 0) {
      ++i;
    }
    setFrame([frame[0], frame[1], frame[2], Math.max(frame[3], graphScale * place()[1])]);
    add(place());
  };
  const onVertex = (vertex: number): void =>
    chosen < 0 || chosen === vertex
      ? setLabel(chosen < 0 ? part.spots[vertex]?.label : undefined)
      : change(withLineToggled(part, chosen, vertex));
  const vertexAt = ({ target }: Event): number | undefined => {
    const spot = (target as Element).closest<SVGGElement>("[data-spot]")?.dataset.spot;
    return spot === undefined ? undefined : Number(spot);
  };
  // A click goes to the whole picture if it began and ended on different vertices, or on none.
  const onClick = (event: MouseEvent & { currentTarget: SVGSVGElement }): void => {
    const [x, y] = pointIn(event.currentTarget, event);
    const point: Point = [x / unit / graphScale, y / unit / graphScale];
    const from = pressed.current;
    const near = vertexNear(point);
    if (vertexAt(event) !== undefined) {
      return;
    }
    if (near < 0) {
      add(point, from);
    } else if (from !== undefined && from !== near) {
      change(withLineToggled(part, from, near));
    }
  };

  return (
    <>
      <div class="scrolls">
        <Figure
          part={part}
          frame={frame}
          marks={{ picked: chosen < 0 ? [] : [chosen] }}
          onSpot={onVertex}
          events={{ onClick, onPointerDown: (event) => (pressed.current = vertexAt(event)) }}
        />
      </div>
      <p class="tools">
        <span class="choice">
          <button aria-label="Add a vertex" onClick={addInFreePlace}>
            + vertex
          </button>
          <button
            aria-label="Remove the chosen vertex"
            disabled={chosen < 0 || part.spots.length === 1}
            onClick={() => change(withoutVertex(part, chosen))}
          >
            −
          </button>
          <button
            onClick={() => change(withVertex({ ...part, spots: [], lines: [] }, middleOf(frame)))}
          >
            Clear
          </button>
          <button onClick={() => setFrame(roomAround(part))}>Fit</button>
        </span>
        {part.rules !== "" && part.spots.every(({ letter }) => letter === ".") && (
          <Choice
            label="The game on the graph"
            choices={games}
            chosen={source.ruleset}
            onChoice={(ruleset) => change({ ...part, source: { ...source, ruleset } })}
          />
        )}
      </p>
    </>
  );
}

function middleOf([left, top, right, bottom]: Frame): Point {
  return [(left + right) / 2 / graphScale, (top + bottom) / 2 / graphScale];
}
