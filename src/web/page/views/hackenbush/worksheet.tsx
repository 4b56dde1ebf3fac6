// Each exercise is a figure of its own, so that no page break runs through one.
import type { VNode } from "preact";
import { settled, useAction, useAnswer } from "../../library/hooks.ts";
import type { Exercise } from "../../library/questions.ts";
import { Choice } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { Result } from "../../parts/status.tsx";
import { sideName, sides } from "../../words.ts";
import { Scene, boxAround, viewBoxOf } from "./scene.tsx";
import type { ModeProps } from "./settings.ts";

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
          {sideName[side]} starts:{" "}
          {answer ? (answer[side] === null ? "loses" : `cut ${answer[side]}`) : blank}
        </p>
      ))}
    </li>
  );
}

export function Worksheet({ address: { settings, go, type }, drawing }: ModeProps): VNode {
  const sheet = useAnswer("worksheet", { text: settings.sheet, answers: settings.answers !== "" });
  const adding = useAction(settings.position);
  const add = (line: string): void => go({ sheet: `${settings.sheet}\n${line}`.trimStart() });
  return (
    <>
      <Field
        label="The exercises, one on each line"
        takesLines
        text={settings.sheet}
        onText={(text) => type("sheet", text)}
        refusal={sheet.refusal}
      />
      <p class="tools">
        <button
          disabled={!drawing.answer?.length}
          onClick={() => adding.run("onOneLine", () => ({ text: settings.position }), add)}
        >
          Add my drawing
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
      <Result of={adding} name="adding" />
      <Result of={sheet} name="worksheet">
        {sheet.answer && (
          <div class="worksheet">
            <h2>Exercises in Hackenbush</h2>
            <p>
              Left cuts a solid blue edge, Right a dashed red one, and either a dotted green one.
              Find the value of each position, and a winning cut for each player who has one.
            </p>
            <ol>
              {sheet.answer.map((exercise) => (
                <ExerciseFigure exercise={exercise} />
              ))}
            </ol>
          </div>
        )}
      </Result>
    </>
  );
}
