import type { VNode } from "preact";
import type { Part, Source } from "../library/questions.ts";
import { Figure } from "./figure.tsx";

export interface EditorProps {
  part: Part;
  source: Source;
  isEdited: boolean;
  /** Takes the new picture, and the text that its ruleset's parentheses should hold. */
  onEdit: (part: Part, inside: string) => void;
}

/** The library draws no larger board. */
const mostDrawn = 2500;

function rowsOf({ spots }: Part): string[][] {
  const rows: string[][] = [];
  for (const { y, letter } of spots) {
    (rows[y] ??= []).push(letter);
  }
  return rows;
}

// In quotes, a text with no stroke is a strip, and not a grid of one row.
function write({ part, source, onEdit }: EditorProps, rows: string[][]): void {
  const spots = rows.flatMap((row, y) => row.map((letter, x) => ({ x, y, letter, label: "" })));
  const text = rows.map((row) => row.join("")).join("/");
  const stroke = rows.length === 1 && source.mostRows > 1 ? "/" : "";
  onEdit({ ...part, spots }, source.isQuoted ? `"${text}${stroke}"` : text);
}

export function BoardEditor(props: EditorProps): VNode {
  const {
    part,
    source: { letters },
  } = props;
  const cycle = (square: number): void => {
    const spots = part.spots.map((spot, i) =>
      i === square
        ? { ...spot, letter: letters.charAt((letters.indexOf(spot.letter) + 1) % letters.length) }
        : spot,
    );
    write(props, rowsOf({ ...part, spots }));
  };
  return (
    <>
      <div class="scrolls">
        <Figure part={part} onSpot={cycle} />
      </div>
      <BoardTools {...props} />
    </>
  );
}

function BoardTools(props: EditorProps): VNode {
  const { letters, mostRows, mostSquares } = props.source;
  const rows = rowsOf(props.part);
  const empty = letters.charAt(0);
  const button = (name: string, sign: string, changed: string[][]): VNode => {
    const size = changed.flat().length;
    const fits = size > 0 && size <= Math.min(mostSquares, mostDrawn);
    return (
      <button aria-label={name} disabled={!fits} onClick={() => write(props, changed)}>
        {sign}
      </button>
    );
  };
  return (
    <p class="tools">
      {mostRows > 1 && (
        <span class="choice">
          {button("Add a row", "+ row", [...rows, rows[0]?.map(() => empty) ?? []])}
          {button("Remove a row", "−", rows.slice(0, -1))}
        </span>
      )}
      <span class="choice">
        {button(
          "Add a column",
          "+ column",
          rows.map((row) => [...row, empty]),
        )}
        {button(
          "Remove a column",
          "−",
          rows.map((row) => row.slice(0, -1)),
        )}
      </span>
    </p>
  );
}
