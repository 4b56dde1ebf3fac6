// What changes a game: its field, the choice of mode, and the picture that is edited in Study.
import type { VNode } from "preact";
import type { Part } from "../library/questions.ts";
import { Choice } from "../parts/common.tsx";
import { Field } from "../parts/field.tsx";
import { Result, Sequel } from "../parts/status.tsx";
import { UndoButtons, type Undoing } from "../parts/undo.tsx";
import { BoardEditor } from "./board-editor.tsx";
import { Figure, Sum, rulesOf } from "./figure.tsx";
import { GraphEditor } from "./graph-editor.tsx";
import type { GameAddress, Tabletop } from "./settings.ts";

function Pictures({ table: { parts, position, isEdited, edit } }: { table: Tabletop }): VNode {
  const show = (part: Part, place: number): VNode => {
    const PartEditor = part.kind === "graph" ? GraphEditor : BoardEditor;
    return part.source ? (
      <PartEditor
        {...{ part, isEdited }}
        source={part.source}
        onEdit={(changed, inside) => edit(place, changed, inside)}
      />
    ) : (
      <div class="scrolls">
        <Figure part={part} />
      </div>
    );
  };
  const kinds = new Set(parts.filter(({ source }) => source).map(({ kind }) => kind));
  return (
    <Sequel of={isEdited ? { isBusy: false } : position}>
      {parts.some(({ kind }) => kind !== "text") && (
        <figure>
          <Sum parts={parts} show={show} />
          <figcaption>
            {rulesOf(parts)} {kinds.has("squares") && "Click a square to change it. "}
            {kinds.has("graph") &&
              "Click a space for a new vertex, or two vertices to join or part them."}
          </figcaption>
        </figure>
      )}
    </Sequel>
  );
}

interface FieldProps {
  label: string;
  address: GameAddress;
  table: Tabletop;
}

/** Typing starts any match afresh. A graph that was drawn keeps its places. */
export function GameField({ label, address, table }: FieldProps): VNode {
  const typing = address.field("game", (text) => ({
    moves: "",
    ...(!text.includes("graph(") && { places: "" }),
  }));
  return <Field label={label} {...typing} refusal={table.fault} keepsSize={table.isEdited} />;
}

interface Props {
  address: GameAddress;
  table: Tabletop;
  undoing: Undoing;
}

export function Editor({ address: { settings, go }, table, undoing }: Props): VNode {
  const isPlaying = settings.mode === "play";
  const isMisere = settings.misere !== "";
  return (
    <>
      <p class="tools">
        <Choice
          label="Mode"
          choices={{ study: "Study", play: "Play" }}
          chosen={isPlaying ? "play" : "study"}
          onChoice={(mode) => go({ mode })}
        />
        <button
          aria-pressed={isMisere}
          title="A player with no move wins"
          onClick={() => go({ misere: isMisere ? "" : "on", moves: "" })}
        >
          Misère
        </button>
        {!isPlaying && <UndoButtons {...undoing} />}
      </p>
      {!isPlaying && <Pictures table={table} />}
      <Result of={table.position} name="position" failure="The game could not be set up" />
    </>
  );
}
