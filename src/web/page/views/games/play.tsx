// Playing any sum against the program. On a board, clicks on squares narrow the list of moves.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settled, useAnswer } from "../../library/hooks.ts";
import { Squares, changedSquares } from "../../parts/board.tsx";
import { Picture } from "../../parts/common.tsx";
import { Doubt, type MatchAddress, MatchControls, matchIn } from "../../parts/match.tsx";
import { Result } from "../../parts/status.tsx";

const mostBoards = 40;

function hintFor(wins: boolean | null): string {
  if (wins === null) {
    return "This position is too hard to solve here.";
  }
  return wins ? "The move with a star wins." : "No move wins against the best play.";
}

export function GamePlay({ text, address }: { text: string; address: MatchAddress }): VNode {
  const { you, starter, mover, moves, hasHints, play } = matchIn(address);
  const line = { text, starter, moves };
  const turn = useAnswer("turn", line);
  const now = settled(turn);
  const canMove = now !== undefined && now.options.count > 0;
  const best = useAnswer("bestMove", canMove && (mover !== you || hasHints) ? line : null);
  const advice = settled(best);
  const [picked, setPicked] = useState<number[]>([]);

  useEffect(() => setPicked([]), [JSON.stringify(line)]);
  useEffect(() => {
    const timer = advice && mover !== you ? setTimeout(() => play(advice.move), 400) : undefined;
    return () => clearTimeout(timer);
  }, [advice, mover, you]);

  const [board, before] = [turn.answer?.position.board, turn.answer?.before];
  const options = (mover === you ? (now?.options.moves ?? []) : []).map((move, index) => ({
    ...move,
    index,
    squares: board && move.board ? changedSquares(board, move.board) : [],
  }));
  const touching = (squares: number[]): typeof options =>
    options.filter((move) => squares.every((square) => move.squares.includes(square)));
  const pick = (square: number): void => {
    const wanted = picked.includes(square)
      ? picked.filter((old) => old !== square)
      : [...picked, square];
    const [only, ...rest] = touching(wanted);
    if (only && rest.length === 0 && only.squares.length === wanted.length) {
      play(only.index);
    } else {
      setPicked(only ? wanted : touching([square]).length > 0 ? [square] : []);
    }
  };
  const starred = advice?.wins ? advice.move : undefined;
  const possible = touching(picked);
  const listed = possible.filter(
    (move, place) => !board || place < mostBoards || move.index === starred,
  );
  const unlisted =
    mover === you
      ? possible.length - listed.length + (now?.options.count ?? 0) - options.length
      : 0;

  return (
    <>
      <MatchControls address={address} isOver={now?.options.count === 0} />
      <Doubt reply={mover === you ? null : advice} moves={moves} />
      <Result of={turn} name="turn">
        {board && (
          <figure>
            <div class="scrolls">
              <Squares
                board={board}
                marked={picked}
                recent={before ? changedSquares(before, board) : []}
                onSquare={pick}
              />
            </div>
            <figcaption>
              {turn.answer?.position.rules} Click each square that your move changes, or choose from
              the list.
            </figcaption>
          </figure>
        )}
        {turn.answer?.position.picture && (
          <Picture svg={turn.answer.position.picture} description="The position" />
        )}
        <p>
          <code data-position>{turn.answer?.position.text}</code>
        </p>
        <p class="moves" role="group" aria-label="Your moves">
          {listed.map((move) => (
            <button key={move.index} onClick={() => play(move.index)}>
              {move.board && board ? (
                <Squares board={move.board} marked={move.squares} />
              ) : (
                <code>{move.text}</code>
              )}
              {move.index === starred && " ★"}
            </button>
          ))}
          {unlisted > 0 && <span class="note">and {unlisted} more</span>}
        </p>
      </Result>
      <Result of={best} name="advice">
        {advice && mover === you && <p class="note">{hintFor(advice.wins)}</p>}
      </Result>
    </>
  );
}
