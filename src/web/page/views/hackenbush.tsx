import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Address, read, useAddress } from "../address.ts";
import { type Asked, settled, useAction, useAnswer } from "../library/hooks.ts";
import type { Edge, Side, Solution } from "../library/questions.ts";
import { Choice, Examples, Facts, Picture } from "../parts/common.tsx";
import { Field } from "../parts/field.tsx";
import { MatchControls, matchIn, newMatch } from "../parts/match.tsx";
import { Result } from "../parts/status.tsx";
import { sideName, sides, whoWins } from "../words.ts";
import { Canvas } from "./canvas.tsx";

const usual = {
  position:
    "0 0,1 B; 0 2,1 R; 0,1 2,1 B; 0,1 0,2 R; 2,1 2,2 B; 0,2 1,3 B; 2,2 1,3 R; 0 4,1 R; 4,1 4,2 B; 4,2 4,3 B",
  mode: "draw",
  tool: "blue",
  sheet: "BR\nBRR+RB\nGG+GGG\nl(l;rl)",
  answers: "",
  ...newMatch,
};
const examples = {
  "two halves": { position: "BR+BR+R" },
  Nim: { position: "G+GG+GGG" },
  "a tree": { position: "l(l(r;l);rl)" },
  "a flower": { position: "0 a G; a b G; b b B; b b B; b b R; 0 c G" },
  "an empty page": { position: "" },
};
interface Props {
  address: Address<typeof usual>;
  drawing: Asked<"drawing">;
}

const mayCut = (side: Side, { colour }: Edge): boolean =>
  colour !== (side === "left" ? "red" : "blue");

function winningCuts(solution: Solution | undefined, side: Side): number[] {
  const best = solution?.[side].best ?? null;
  return solution?.[side].winning ?? (best === null ? [] : [best]);
}

function Solved({ solution }: { solution: Asked<"solution"> }): VNode {
  const found = solution.answer;
  const moves = (side: Side): VNode => {
    const cuts = winningCuts(found, side);
    return (
      <span class="prose">
        {cuts.length === 0 ? "loses" : `wins by cutting edge ${cuts.join(" or ")}`}
      </span>
    );
  };
  return (
    <Result of={solution} name="solution">
      {found && (
        <Facts
          facts={{
            Value: <strong>{found.value}</strong>,
            Outcome: <span class="prose">{whoWins[found.outcome]}</span>,
            ...Object.fromEntries(sides.map((side) => [`${sideName[side]} starts`, moves(side)])),
          }}
        />
      )}
    </Result>
  );
}

function Draw({ address: { settings, go }, drawing }: Props): VNode {
  const solution = useAnswer(
    "solution",
    drawing.refusal ? null : { text: settings.position, cuts: [] },
  );
  const edit = useAction(settings.position);
  const colour = (["red", "green"] as const).find((known) => known === settings.tool) ?? "blue";
  const erases = settings.tool === "erase";
  const show = (position: string): void => go({ position });
  const now = (): { text: string } => ({ text: read(usual).position });
  const marks = new Map(
    sides.flatMap((side) => winningCuts(settled(solution), side)).map((edge) => [edge, "★"]),
  );
  const swatch = (kind: string, name: string): VNode => (
    <>
      <svg class={`swatch ${kind}`} viewBox="0 0 30 8" aria-hidden>
        <path class="line" d="M2 4h26" />
      </svg>
      {name}
    </>
  );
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
          marks={marks}
          pen={
            erases
              ? undefined
              : {
                  colour,
                  onStroke: (from, to) =>
                    edit.run("addEdge", () => ({ ...now(), from, to, colour }), show),
                }
          }
          knife={
            erases
              ? {
                  verb: "Erase",
                  canCut: () => !drawing.isBusy,
                  onCut: (edge) => edit.run("eraseEdge", () => ({ ...now(), edge }), show),
                }
              : undefined
          }
        />
        <figcaption>
          Drag from the ground or from a vertex to draw an edge. Tap a vertex twice for a loop. A
          star marks each winning cut.
        </figcaption>
      </figure>
      <Result of={edit} name="edit" />
      <Solved solution={solution} />
    </>
  );
}

function Play({ address, drawing }: Props): VNode {
  const { you, mover, moves, hasHints, play } = matchIn(address);
  const fields = { text: address.settings.position, cuts: moves };
  const edges = settled(drawing);
  const canMove = edges?.some((edge) => edge.stands && mayCut(mover, edge));
  const reply = useAnswer("chooseCut", canMove && mover !== you ? { ...fields, mover } : null);
  const solution = useAnswer("solution", hasHints && !drawing.refusal ? fields : null);
  const cut = settled(reply);
  useEffect(() => {
    const timer = typeof cut === "number" ? setTimeout(() => play(cut), 700) : undefined;
    return () => clearTimeout(timer);
  }, [cut, JSON.stringify(fields)]);
  return (
    <>
      <MatchControls address={address} isOver={canMove === false} />
      <figure>
        <Canvas
          edges={drawing.answer ?? []}
          marks={
            new Map(
              winningCuts(mover === you ? settled(solution) : undefined, you).map((edge) => [
                edge,
                "★",
              ]),
            )
          }
          knife={{
            verb: "Cut",
            canCut: (edge) => edges !== undefined && mover === you && mayCut(you, edge),
            onCut: play,
          }}
        />
        <figcaption>
          Click a {you === "left" ? "solid blue" : "dashed red"} or a dotted green edge to cut it.
        </figcaption>
      </figure>
      <Result of={reply} name="reply" />
      <Solved solution={solution} />
    </>
  );
}

function Worksheet({ address: { settings, go, type } }: Props): VNode {
  const texts = settings.sheet.split("\n").filter((line) => line.trim() !== "");
  const sheet = useAnswer(
    "worksheet",
    texts.length === 0 ? null : { texts, answers: settings.answers !== "" },
  );
  return (
    <>
      <Field
        label="The exercises, one on each line (Shift and Enter starts a line)"
        text={settings.sheet}
        onText={(text) => type("sheet", text)}
      />
      <p class="tools">
        <button
          onClick={() =>
            go({ sheet: [...texts, settings.position.replaceAll("\n", "; ")].join("\n") })
          }
        >
          Add the position above
        </button>
        <Choice
          label="Answers"
          choices={{ "": "Without answers", on: "With answers" }}
          chosen={settings.answers}
          onChoice={(answers) => go({ answers })}
        />
        <button disabled={settled(sheet) === undefined} onClick={() => print()}>
          Print
        </button>
      </p>
      <Result of={sheet} name="worksheet">
        {sheet.answer && (
          <div class="worksheet">
            <h2>Hackenbush</h2>
            <p>Find the value of each position, and a winning move for each player who has one.</p>
            <Picture svg={sheet.answer} description="The worksheet" />
          </div>
        )}
      </Result>
    </>
  );
}

export function Hackenbush(): VNode {
  const address = useAddress("hackenbush", usual);
  const { settings, go, type } = address;
  const mode = (["play", "worksheet"] as const).find((known) => known === settings.mode) ?? "draw";
  const drawing = useAnswer("drawing", {
    text: settings.position,
    cuts: mode === "play" ? matchIn(address).moves : [],
  });
  const Mode = { draw: Draw, play: Play, worksheet: Worksheet }[mode];
  return (
    <>
      <h1>Hackenbush</h1>
      <p>
        Left cuts a blue edge, Right a red one, and either a green one. Whatever loses its path to
        the ground falls. A player with no move loses.
      </p>
      <Field
        label="The position, as text"
        text={settings.position}
        onText={(text) => type("position", text, { moves: "" })}
        refusal={drawing.refusal}
      />
      <Examples view="hackenbush" examples={examples} />
      <Result of={drawing} name="drawing" />
      <p class="tools">
        <Choice
          label="Mode"
          choices={{ draw: "Draw", play: "Play", worksheet: "Worksheet" }}
          chosen={mode}
          onChoice={(chosen) => go({ mode: chosen, moves: "" })}
        />
      </p>
      <Mode address={address} drawing={drawing} />
    </>
  );
}
