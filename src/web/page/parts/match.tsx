// What playing a board and playing Hackenbush have in common. The moves so far are in the address.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Address, numbersIn } from "../address.ts";
import type { Advice, Side } from "../library/questions.ts";
import { other, sideIn, sideName } from "../words.ts";
import { Choice } from "./common.tsx";

export const newMatch = { you: "left", starter: "left", moves: "", hints: "" };

export interface Match {
  you: Side;
  starter: Side;
  mover: Side;
  moves: number[];
  hasHints: boolean;
  play: (move: number) => void;
}

export type MatchAddress = Pick<Address<typeof newMatch>, "settings" | "go" | "amend">;

export function matchIn({ settings, go, amend }: MatchAddress): Match {
  const [you, starter, moves] = [
    sideIn(settings.you),
    sideIn(settings.starter),
    numbersIn(settings.moves),
  ];
  const mover = moves.length % 2 === 0 ? starter : other(starter);
  // The program's reply belongs to the step of your move, so that Back takes back both.
  const play = (move: number): void =>
    (mover === you ? go : amend)({ moves: [...moves, move].join(".") });
  return { you, starter, mover, moves, hasHints: settings.hints !== "", play };
}

export function MatchControls({
  address,
  isOver,
}: {
  address: MatchAddress;
  isOver: boolean;
}): VNode {
  const { you, starter, mover, moves, hasHints } = matchIn(address);
  const beforeYourMove = moves.length - (mover === you ? 2 : 1);
  const state = isOver
    ? `${sideName[mover]} has no move, so ${mover === you ? "the program wins" : "you win"}.`
    : mover === you
      ? "Your move."
      : "The program is moving.";
  return (
    <>
      <p class="tools">
        <Choice
          label="Your side"
          choices={{ left: "You are Left", right: "You are Right" }}
          chosen={you}
          onChoice={(side) => address.go({ you: side, moves: "" })}
        />
        <Choice
          label="First move"
          choices={{ left: "Left starts", right: "Right starts" }}
          chosen={starter}
          onChoice={(side) => address.go({ starter: side, moves: "" })}
        />
        <button aria-pressed={hasHints} onClick={() => address.go({ hints: hasHints ? "" : "on" })}>
          Hints
        </button>
        <button
          disabled={beforeYourMove < 0}
          onClick={() => address.go({ moves: moves.slice(0, beforeYourMove).join(".") })}
        >
          Undo
        </button>
        <button disabled={moves.length === 0} onClick={() => address.go({ moves: "" })}>
          New game
        </button>
      </p>
      <p class="verdict" role="status" data-turn>
        {state}
      </p>
    </>
  );
}

/** Says so if the last move was a reply that is not known to be best. */
export function Doubt({
  reply,
  moves,
}: {
  reply: Advice | null | undefined;
  moves: number[];
}): VNode | null {
  const doubted = useRef<string>(null);
  if (reply) {
    doubted.current = reply.wins === null ? [...moves, reply.move].join() : null;
  }
  return doubted.current === moves.join() ? (
    <p class="note" data-doubt>
      The program’s move is not known to be best, since the search was too long.
    </p>
  ) : null;
}
