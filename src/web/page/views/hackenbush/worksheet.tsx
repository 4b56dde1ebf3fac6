// Each exercise is a figure of its own, so that no page break runs through one.
import type { VNode } from "preact";
import { read } from "../../address.ts";
import { settled, useAction, useAnswer } from "../../library/hooks.ts";
import type { Exercise } from "../../library/questions.ts";
import { Choice } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { Spread } from "../../parts/spread.tsx";
import { Result } from "../../parts/status.tsx";
import { sideName, sides } from "../../words.ts";
import { Scene, boxAround, viewBoxOf } from "../../parts/scene.tsx";
import { type ModeProps, usual } from "./settings.ts";
import { cutsInWords } from "./solution.tsx";

function ExerciseFigure({ exercise: { edges, answer } }: { exercise: Exercise }): VNode {
  const box = boxAround(edges);
  const blank = <span class="blank" />;
  return (
    <li>
      <svg
        viewBox={viewBoxOf(box)}
        width={48 * (box.right - box.left + 1)}
        role="group"
        aria-label="The position"
      >
        <Scene edges={edges} box={box} />
      </svg>
      <p>Value: {answer ? <code>{answer.value}</code> : blank}</p>
      {sides.map((side) => (
        <p>
          {sideName[side]} starts: {answer ? cutsInWords(answer.cuts, side) : blank}
        </p>
      ))}
    </li>
  );
}

function Sheet({ exercises }: { exercises: Exercise[] }): VNode {
  const isKey = exercises.some(({ answer }) => answer);
  return (
    <div class="worksheet">
      <h2>{isKey ? "Answers to the exercises in Hackenbush" : "Exercises in Hackenbush"}</h2>
      <p>
        Left cuts a solid blue edge, Right a dashed red one, and either a dotted green one.{" "}
        {isKey
          ? "Each position has its value, and the cuts with which each player wins."
          : "Find the value of each position, and a winning cut for each player who has one."}
      </p>
      <ol>
        {exercises.map((exercise) => (
          <ExerciseFigure exercise={exercise} />
        ))}
      </ol>
    </div>
  );
}

export function Worksheet({ address: { settings, go, field }, drawing, top }: ModeProps): VNode {
  const sheet = useAnswer("worksheet", { text: settings.sheet, answers: settings.answers !== "" });
  const adding = useAction(settings.position);
  const add = (line: string): void => go({ sheet: `${read(usual).sheet}\n${line}`.trimStart() });
  return (
    <Spread
      title="Hackenbush"
      answer={
        <Result of={sheet} name="worksheet" failure="The worksheet could not be made">
          {sheet.answer && <Sheet exercises={sheet.answer} />}
        </Result>
      }
    >
      {top}
      <Field
        label="The exercises, one on each line"
        takesLines
        {...field("sheet")}
        refusal={sheet.refusal}
      />
      <p class="tools">
        <button
          disabled={!drawing.answer?.length}
          onClick={() => adding.run("onOneLine", () => ({ text: settings.position }), add)}
        >
          Add my drawing
        </button>
        <button disabled={settled(sheet) === undefined} onClick={() => print()}>
          Print
        </button>
        <Choice
          label="Answers"
          choices={{ "": "Without answers", on: "With answers" }}
          chosen={settings.answers}
          onChoice={(answers) => go({ answers })}
        />
      </p>
      <Result of={adding} name="adding" failure="The drawing could not be added" />
    </Spread>
  );
}
