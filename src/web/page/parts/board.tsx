import type { VNode } from "preact";
import type { Board } from "../library/questions.ts";

const looks: Record<string, [kind: string, name: string, mark: string]> = {
  ".": ["empty", "empty", ""],
  "#": ["filled", "filled", ""],
  x: ["left", "Left's piece", "✕"],
  o: ["right", "Right's piece", "○"],
  t: ["left", "toad", "▶"],
  f: ["right", "frog", "◁"],
};

/** The indices of the squares in which two boards differ. */
export function changedSquares(before: Board, after: Board): number[] {
  const letters = after.rows.join("");
  return Array.from(before.rows.join("")).flatMap((letter, square) =>
    letter === letters[square] ? [] : [square],
  );
}

interface Props {
  board: Board;
  marked?: number[];
  /** The squares that the last move changed. */
  recent?: number[];
  /** Without this, the board is only a picture. */
  onSquare?: (square: number) => void;
}

export function Squares({ board, marked = [], recent = [], onSquare }: Props): VNode {
  const columns = board.rows[0]?.length ?? 1;
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  return (
    <span
      class={onSquare ? "board" : "board small"}
      style={{ "--columns": columns }}
      role={onSquare ? "group" : "img"}
      aria-label={`${board.ruleset}(${board.rows.join("/")})`}
    >
      {Array.from(board.rows.join(""), (letter, square) => {
        const [kind, name, mark] = looks[letter] ?? ["empty", letter, letter];
        const classes = `square ${kind}${marked.includes(square) ? " marked" : ""}${recent.includes(square) ? " recent" : ""}`;
        return onSquare ? (
          <button
            class={classes}
            onClick={() => onSquare(square)}
            aria-label={`Row ${Math.floor(square / columns) + 1}, column ${(square % columns) + 1}: ${name}`}
            onKeyDown={(event) => {
              const step = steps[event.key];
              if (step !== undefined) {
                event.preventDefault();
                event.currentTarget.parentElement
                  ?.querySelectorAll("button")
                  [square + step]?.focus();
              }
            }}
          >
            {mark}
          </button>
        ) : (
          <span class={classes}>{mark}</span>
        );
      })}
    </span>
  );
}
