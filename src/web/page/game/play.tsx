// Playing any sum against the program, by clicks on its picture or from a list.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { settled, useAnswer } from "../library/hooks.ts";
import type { Advice, Game, Move, Part, Turn } from "../library/questions.ts";
import { Doubt, MatchControls, Standing, matchIn, useReply } from "../parts/match.tsx";
import { Result, Sequel } from "../parts/status.tsx";
import { ended } from "../words.ts";
import { type Picks, afterClick, fitting, nextSpots, noPicks, offered } from "./clicks.ts";
import { Figure, type Marks, Sum, Thumbnail, rulesOf } from "./figure.tsx";
import { Moves } from "./moves.tsx";
import { placesOf, withPlaces } from "./places.ts";
import type { GameAddress } from "./settings.ts";
import { type Trace, coversIn, traceOf } from "./traces.ts";

const hints: Record<Advice["result"], string> = {
  wins: "The move with a star wins.",
  draws: "No move wins against the best play. The move with a star holds a draw.",
  loses: "Every move loses against the best play.",
  unknown: "This position is too hard to solve here.",
};
const howToMove: Record<Part["kind"], string> = {
  squares: "Click the squares of your move in turn.",
  graph: "Click the vertices of your move.",
  counters:
    "Click a counter to take it and those after it. If the heap can split, click the first and the last counter to take. To split it and take none, click where the second heap should begin.",
  bush: "Click an edge to cut it.",
  text: "",
};

const inWords = ({ name, text }: Move): string => name || `to ${text}`;

/** The picture of a turn. A graph stays where it was at the start of the match. */
function pictureOf(turn: Turn, start: Part[]): { parts: Part[]; before?: Part; trace?: Trace } {
  const parts = withPlaces(turn.parts, placesOf(start));
  const last = turn.history.at(-1);
  const [before] = turn.beforeLast ? withPlaces([turn.beforeLast], placesOf(start)) : [];
  const after = last?.partsLeft === 1 ? parts[last.part] : undefined;
  return { parts, before, trace: last && before && after && traceOf(before, after, last.changed) };
}

interface Props {
  address: GameAddress;
  game: Game;
  start: Part[];
}

export function Play({ address, game, start }: Props): VNode {
  const match = matchIn(address);
  const { you, starter, mover, moves } = match;
  const line = { ...game, starter, moves };
  const turn = useAnswer("turn", { ...line, you });
  const options = settled(turn)?.options;
  const canMove = options && options.count > 0;
  const best = useAnswer("bestMove", canMove && (mover !== you || match.hasHints) ? line : null);
  useReply(match, settled(best), 400);

  const [clicked, setClicked] = useState<Picks & { of?: Turn; isIdle?: boolean }>(noPicks);
  const picks: typeof clicked = clicked.of === turn.answer ? clicked : noPicks;
  const gestures = options?.gestures ?? [];
  const click = (part: number, spot: number): void => {
    const next = afterClick(gestures, picks, part, spot);
    if (typeof next === "number") {
      match.play(next);
    } else {
      const isIdle = next.spots.length === 0 && !picks.spots.includes(spot) && mover === you;
      setClicked({ ...next, of: settled(turn), isIdle });
    }
  };

  const hint = (mover === you ? settled(best) : null) ?? undefined;
  const starred = hint?.result === "wins" || hint?.result === "draws" ? hint : undefined;
  const star = gestures.find(({ option }) => option === starred?.move);
  const offer = offered(gestures, picks);
  const offeredMove = offer && options?.moves[offer.option];
  const last = turn.answer?.history.at(-1);
  const { parts = [], before, trace } = turn.answer ? pictureOf(turn.answer, start) : {};
  const covers = turn.answer ? coversIn(turn.answer) : [];
  const marksIn = (place: number): Marks => ({
    ...(place === picks.part && {
      picked: picks.spots,
      open: nextSpots(gestures, picks),
      changed: offer?.changed,
    }),
    recent: place === last?.part ? trace?.recent : [],
    starred: place === star?.part ? star.clicks : [],
  });

  const hasPicks = picks.spots.length > 0;
  const list = options && mover === you && (
    <Moves
      {...options}
      allowed={hasPicks ? new Set(fitting(gestures, picks).map(({ option }) => option)) : undefined}
      starred={starred}
      onMove={(option) => match.play(option)}
    />
  );

  return (
    <>
      <Standing match={match} canMove={canMove} thinking={best} isMisere={game.isMisere} />
      <Sequel of={turn}>
        <figure>
          <Sum
            parts={parts}
            show={(part, place) => (
              <div class="scrolls">
                <Figure
                  part={part}
                  marks={marksIn(place)}
                  covers={covers[place]}
                  ghosts={place === last?.part ? trace?.ghosts : []}
                  onSpot={(spot) => click(place, spot)}
                />
              </div>
            )}
          />
        </figure>
        {last && (
          <p class="reply" data-reply>
            {!trace && <Thumbnail part={before} changed={last.changed} />}
            {last.side === you ? "Your move" : "The program’s move"}: {ended(inWords(last))}
          </p>
        )}
      </Sequel>
      <Doubt match={match} />
      {offeredMove && <p class="note">Click it again for this move: {inWords(offeredMove)}.</p>}
      {picks.isIdle && (
        <p class="note" role="status">
          None of your moves starts there.
        </p>
      )}
      {hasPicks && list}
      {settled(turn)?.hasReturned && (
        <p class="note" data-return>
          This position has come back. Play that never ends is a draw.
        </p>
      )}
      <Result of={best} name="advice" failure="No move could be chosen">
        {hint && (
          <p class="note">
            {hints[hint.result]}
            {starred?.name && ` That move is “${starred.name}”.`}
          </p>
        )}
      </Result>
      <p class="note" data-rules>
        {rulesOf(start)} A player with no move {game.isMisere ? "wins" : "loses"}.{" "}
        {[...new Set(start.map(({ kind }) => howToMove[kind]))].join(" ")}
      </p>
      <MatchControls address={address} />
      <Result of={turn} name="turn" failure="The match cannot go on">
        <p>
          <code data-position>{turn.answer?.text}</code>
        </p>
        {!hasPicks && list}
      </Result>
    </>
  );
}
