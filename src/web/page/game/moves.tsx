// Your moves as a list, which serves where the picture cannot tell them apart, or there is none.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Advice, Move } from "../library/questions.ts";
import { Field } from "../parts/field.tsx";

const mostListed = 24;

interface Props {
  moves: Move[];
  /** How many there are. A very long list of moves has lost its end. */
  count: number;
  /** The options that the clicks so far allow, if there have been any. */
  allowed: Set<number> | undefined;
  starred: (Advice & Move) | undefined;
  onMove: (option: number) => void;
}

export function Moves({ moves, count, allowed, starred, onMove }: Props): VNode {
  const [sought, setSought] = useState("");
  const uses = Map.groupBy(moves, ({ name }) => name);
  const plain = (text: string): string => text.replaceAll(" ", "").toLowerCase();
  const isSearchable = count > mostListed && !allowed;
  const filter = isSearchable ? plain(sought) : "";
  const possible = moves
    .map((move, option) => ({ ...move, move: option }))
    .filter(
      ({ move, name, text }) => (allowed?.has(move) ?? true) && plain(name + text).includes(filter),
    )
    .toSorted((a, b) => (filter === "" ? 0 : a.text.length - b.text.length));
  const listed = possible.slice(0, mostListed);
  const unlisted = possible.length - listed.length;
  if (starred && !allowed && !listed.some(({ move }) => move === starred.move)) {
    listed.unshift(starred);
  }
  return (
    <>
      <p class="moves" role="group" aria-label="Your moves">
        {listed.map(({ move, name, text }) => (
          <button key={move} title={text} onClick={() => onMove(move)}>
            {name}{" "}
            {(name === "" || uses.get(name)?.length !== 1) && (
              <code>{name === "" ? text : `→ ${text}`}</code>
            )}
            {move === starred?.move && " ★"}
          </button>
        ))}
        {unlisted > 0 && (
          <span class="note">
            The list is cut short. There are {possible.length.toLocaleString("en")} moves in all.
          </span>
        )}
        {count > moves.length && (
          <span class="note">
            Only the first {moves.length.toLocaleString("en")} of {count.toLocaleString("en")} moves
            can be found here.
          </span>
        )}
      </p>
      {isSearchable && <Field label="Find a move" text={sought} onText={setSought} />}
    </>
  );
}
