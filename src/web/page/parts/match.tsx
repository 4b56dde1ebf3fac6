// What playing a sum and playing Hackenbush have in common. The moves so far are in the address.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Address, numbersIn } from "../address.ts";
import type { Work } from "../library/hooks.ts";
import type { Advice, Side } from "../library/questions.ts";
import { other, sideIn, sideName } from "../words.ts";
import { Choice } from "./common.tsx";
import { useUndoKeys } from "./undo.tsx";

/** `unsure` lists the places of the program's moves that were not known to be best. */
export const newMatch = { you: "left", starter: "left", moves: "", hints: "", unsure: "" };

export interface Match {
  you: Side;
  starter: Side;
  mover: Side;
  moves: number[];
  hasHints: boolean;
  isUnsure: boolean;
  play: (move: number, isUnsure?: boolean) => void;
}

export type MatchAddress = Pick<Address<typeof newMatch>, "settings" | "go" | "amend">;

export function matchIn({ settings, go, amend }: MatchAddress): Match {
  const [you, starter] = [sideIn(settings.you), sideIn(settings.starter)];
  const moves = numbersIn(settings.moves);
  const unsure = numbersIn(settings.unsure).filter((place) => place < moves.length);
  const mover = moves.length % 2 === 0 ? starter : other(starter);
  return {
    you,
    starter,
    mover,
    moves,
    hasHints: settings.hints !== "",
    isUnsure: unsure.includes(moves.length - 1),
    // The program's reply belongs to the step of your move, so that Back takes back both.
    play: (move, isUnsure) =>
      (mover === you ? go : amend)({
        moves: [...moves, move].join("."),
        unsure: [...unsure, ...(isUnsure ? [moves.length] : [])].join("."),
      }),
  };
}

/** Makes the program's move, after a pause in which the reader sees the move before it. */
export function useReply(match: Match, advice: Advice | null | undefined, pauseInMs: number): void {
  const reply = match.mover === match.you ? undefined : advice;
  useLayoutEffect(() => {
    const timer = reply
      ? setTimeout(() => match.play(reply.move, reply.result === "unknown"), pauseInMs)
      : undefined;
    return () => clearTimeout(timer);
  }, [reply]);
}

interface StandingProps {
  match: Match;
  /** This is not set until the moves of the position are known. */
  canMove: boolean | undefined;
  thinking: Work;
  isMisere?: boolean;
}

function stateOf({ match: { you, mover }, canMove, thinking, isMisere }: StandingProps): string {
  if (canMove === undefined) {
    return "";
  }
  if (!canMove) {
    const winner = isMisere ? mover : other(mover);
    return `${sideName[mover]} has no move, so ${winner === you ? "you win" : "the program wins"}.`;
  }
  if (mover === you) {
    return "Your move.";
  }
  if (thinking.wasStopped) {
    return "The program was stopped before it moved.";
  }
  return thinking.refusal ? "The program could not move." : "The program is moving.";
}

export function Standing(props: StandingProps): VNode {
  return (
    <p class="verdict standing" role="status" data-turn>
      {stateOf(props)}
    </p>
  );
}

export function Doubt({ match }: { match: Match }): VNode | null {
  return match.isUnsure ? (
    <p class="note" data-doubt>
      The program is unsure of that move, since the search was too long.
    </p>
  ) : null;
}

export function MatchControls({ address }: { address: MatchAddress }): VNode {
  const { you, starter, mover, moves, hasHints } = matchIn(address);
  const beforeYourMove = moves.length - (mover === you ? 2 : 1);
  const takeBack = (): void => address.go({ moves: moves.slice(0, beforeYourMove).join(".") });
  const undo = beforeYourMove < 0 ? undefined : takeBack;
  useUndoKeys({ undo });
  return (
    <p class="tools">
      <span class="choice">
        <button aria-pressed={hasHints} onClick={() => address.go({ hints: hasHints ? "" : "on" })}>
          Hints
        </button>
        <button disabled={!undo} onClick={undo} title="Ctrl+Z">
          Undo
        </button>
        <button disabled={moves.length === 0} onClick={() => address.go({ moves: "" })}>
          New game
        </button>
      </span>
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
    </p>
  );
}
