import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { read } from "../../address.ts";
import { useFrame } from "../../geometry.ts";
import { settled, useAction } from "../../library/hooks.ts";
import type { Colour, Point } from "../../library/questions.ts";
import { Choice } from "../../parts/common.tsx";
import { Spread } from "../../parts/spread.tsx";
import { Result } from "../../parts/status.tsx";
import { UndoButtons } from "../../parts/undo.tsx";
import { Canvas, type Knife, roomAround } from "./canvas.tsx";
import type { Pen } from "./pen.ts";
import { type ModeProps, rules, usual } from "./settings.ts";
import { Solved, useSolution } from "./solution.tsx";

function swatch(colour: Colour, name: string): VNode {
  return (
    <>
      <svg class={`swatch ${colour}`} viewBox="0 0 30 8" aria-hidden>
        <path class="line" d="M2 4h26" />
      </svg>
      {name}
    </>
  );
}

const tools = {
  blue: swatch("blue", "Blue"),
  red: swatch("red", "Red"),
  green: swatch("green", "Green"),
  erase: "Erase",
};

export function Draw({
  address: { settings, go },
  drawing,
  undoing,
  top,
  written,
}: ModeProps): VNode {
  const solution = useSolution(
    drawing.refusal ? null : { text: settings.position, cuts: [], starter: "left" },
  );
  const edit = useAction(settings.position);
  const edges = drawing.answer ?? [];
  const edited = useRef<string>(null);
  const [box, setBox] = useFrame(roomAround(edges), edited.current === settings.position);
  const colour = (["red", "green"] as const).find((known) => known === settings.tool) ?? "blue";
  const erases = settings.tool === "erase";
  const show = (position: string): void => go({ position: (edited.current = position), moves: "" });
  const now = (): { text: string } => ({ text: read(usual).position });

  // The next edge may start from one that the library has not drawn yet.
  const vertices = useRef<Point[]>([]);
  if (!edit.isBusy && !drawing.isBusy) {
    vertices.current = edges.flatMap(({ curve }) => [curve[0], curve[3]]).filter(([, y]) => y > 0);
  }
  const pen: Pen = {
    colour,
    vertices: vertices.current,
    onBox: (larger) => {
      edited.current = settings.position;
      setBox(larger);
    },
    onStroke: (from, to) => {
      vertices.current.push(...(to[1] > 0 ? [to] : []));
      edit.run("addEdge", () => ({ ...now(), from, to, colour }), show);
    },
  };
  const eraser: Knife = {
    verb: "Erase",
    canCut: () => true,
    onCut: ({ curve: [from, , , to], label, colour }) =>
      edit.run("eraseEdge", () => ({ ...now(), from, to, label, colour }), show),
  };
  const cuts = settled(solution.cuts);
  return (
    <Spread
      title="Hackenbush"
      answer={
        <>
          <Result of={edit} name="edit" failure="The drawing could not be changed" />
          <Solved solution={solution} />
          <p class="note">{rules} Stars mark the winning cuts.</p>
          <p class="note">
            {erases
              ? "Click an edge to erase it."
              : "Drag from the ground or a vertex, or tap each end. Two taps on a vertex make a loop. With keys, the arrows move the pen, Enter starts or ends an edge, and Escape abandons it."}
          </p>
          {written}
        </>
      }
    >
      {top}
      <p class="tools">
        <Choice
          label="Tool"
          chosen={erases ? "erase" : colour}
          onChoice={(tool) => go({ tool })}
          choices={tools}
        />
      </p>
      <Canvas
        {...{ edges, box }}
        starred={cuts ? [...cuts.left, ...cuts.right] : []}
        {...(erases ? { knife: eraser } : { pen })}
      />
      <p class="tools">
        <UndoButtons {...undoing} />
        <button disabled={settings.position === ""} onClick={() => go({ position: "", moves: "" })}>
          Clear
        </button>
        <button
          disabled={JSON.stringify(box) === JSON.stringify(roomAround(edges))}
          onClick={() => setBox(roomAround(edges))}
        >
          Make room
        </button>
      </p>
    </Spread>
  );
}
