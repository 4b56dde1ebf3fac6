import type { VNode } from "preact";
import { read } from "../../address.ts";
import { settled, useAction } from "../../library/hooks.ts";
import type { Colour } from "../../library/questions.ts";
import { Choice } from "../../parts/common.tsx";
import { Result } from "../../parts/status.tsx";
import { Canvas, type Knife, type Pen } from "./canvas.tsx";
import { type ModeProps, usual } from "./settings.ts";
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

export function Draw({ address: { settings, go }, drawing }: ModeProps): VNode {
  const solution = useSolution(drawing.refusal ? null : { text: settings.position, cuts: [] });
  const edit = useAction(settings.position);
  const colour = (["red", "green"] as const).find((known) => known === settings.tool) ?? "blue";
  const erases = settings.tool === "erase";
  const show = (position: string): void => go({ position });
  const now = (): { text: string } => ({ text: read(usual).position });
  const pen: Pen = {
    colour,
    onStroke: (from, to) => edit.run("addEdge", () => ({ ...now(), from, to, colour }), show),
  };
  const eraser: Knife = {
    verb: "Erase",
    canCut: () => !drawing.isBusy && !edit.isBusy,
    onCut: (edge) => edit.run("eraseEdge", () => ({ ...now(), edge }), show),
  };
  const cuts = settled(solution.cuts);
  return (
    <>
      <p class="tools">
        <Choice
          label="Tool"
          chosen={erases ? "erase" : colour}
          onChoice={(tool) => go({ tool })}
          choices={{
            blue: swatch("blue", "Blue"),
            red: swatch("red", "Red"),
            green: swatch("green", "Green"),
            erase: "Erase",
          }}
        />
        <button disabled={settings.position === ""} onClick={() => show("")}>
          Clear
        </button>
      </p>
      <figure>
        <Canvas
          edges={drawing.answer ?? []}
          starred={cuts ? [...cuts.left, ...cuts.right] : []}
          {...(erases ? { knife: eraser } : { pen })}
        />
        <figcaption>
          {erases
            ? "Click an edge to erase it."
            : "Drag from the ground or a vertex. Tap a vertex twice for a loop."}{" "}
          Stars mark the winning cuts.
        </figcaption>
      </figure>
      <Result of={edit} name="edit" />
      <Solved solution={solution} />
    </>
  );
}
