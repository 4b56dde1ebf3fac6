import type { VNode } from "preact";
import { useAddress } from "../../address.ts";
import { useAnswer } from "../../library/hooks.ts";
import { Choice, Examples } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { matchIn } from "../../parts/match.tsx";
import { Result } from "../../parts/status.tsx";
import { followed } from "../../parts/undo.tsx";
import { Draw } from "./draw.tsx";
import { Play } from "./play.tsx";
import { usual } from "./settings.ts";
import { Worksheet } from "./worksheet.tsx";

const examples = {
  "two halves": { position: "BR+BR+R" },
  Nim: { position: "G+GG+GGG" },
  "a tree": { position: "l(l(r;l);rl)" },
  "a flower": { position: "0 a G; a b G; b b B; b b B; b b R; 0 c G" },
  "an empty page": { position: "" },
};

export function Hackenbush(): VNode {
  const address = useAddress("hackenbush", usual);
  const { settings, go, field } = address;
  const mode = (["play", "worksheet"] as const).find((known) => known === settings.mode) ?? "draw";
  const { starter, moves } = matchIn(address);
  const drawing = useAnswer("drawing", {
    text: settings.position,
    starter,
    cuts: mode === "play" ? moves : [],
  });
  const Mode = { draw: Draw, play: Play, worksheet: Worksheet }[mode];
  return (
    <Mode
      address={address}
      drawing={drawing}
      undoing={followed(address, ["position"])}
      top={
        <>
          <p class="tools">
            <Choice
              label="Mode"
              choices={{ draw: "Draw", play: "Play", worksheet: "Worksheet" }}
              chosen={mode}
              onChoice={(chosen) => go({ mode: chosen })}
            />
          </p>
          {mode !== "worksheet" && (
            <Examples address={address} examples={examples} resets={{ moves: "" }} />
          )}
        </>
      }
      written={
        <>
          <Field
            label="The position, as text"
            hint="as in BRR+GG, or 0 a B; a b R"
            takesLines
            {...field("position", () => ({ moves: "" }))}
            refusal={drawing.refusal}
          />
          <Result of={drawing} name="drawing" failure="The position could not be drawn" />
        </>
      }
    />
  );
}
