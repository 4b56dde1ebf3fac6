import type { VNode } from "preact";
import { settled, useAnswer } from "../../library/hooks.ts";
import type { Edge, Side } from "../../library/questions.ts";
import { Doubt, MatchControls, Standing, matchIn, useReply } from "../../parts/match.tsx";
import { boxAround } from "../../parts/scene.tsx";
import { Spread } from "../../parts/spread.tsx";
import { Result } from "../../parts/status.tsx";
import { Canvas } from "./canvas.tsx";
import { type ModeProps, rules } from "./settings.ts";
import { Solved, useSolution } from "./solution.tsx";

const mayCut = (side: Side, edge: Edge): boolean => edge.cutBy.includes(side);
const timeToFallInMs = 700;

export function Play({ address, drawing, top, written }: ModeProps): VNode {
  const match = matchIn(address);
  const { you, starter, mover, moves } = match;
  const fields = { text: address.settings.position, cuts: moves, starter };
  const edges = settled(drawing);
  const canMove = edges?.some((edge) => edge.stands && mayCut(mover, edge));
  const reply = useAnswer("chooseCut", canMove && mover !== you ? { ...fields, mover } : null);
  const solution = useSolution(match.hasHints && !drawing.refusal ? fields : null);
  useReply(match, settled(reply), timeToFallInMs);
  const last = edges && moves.at(-1);
  return (
    <Spread
      title="Hackenbush"
      answer={
        <>
          {last !== undefined && (
            <p class="reply" data-reply>
              {mover === you ? "The program" : "You"} cut edge {last}.
            </p>
          )}
          <Doubt match={match} />
          <Result of={reply} name="reply" failure="No move could be chosen" />
          <p class="note">
            {rules} Click a {you === "left" ? "solid blue" : "dashed red"} or a dotted green edge.
          </p>
          <MatchControls address={address} />
          <Solved solution={solution} />
          {written}
        </>
      }
    >
      {top}
      <Standing match={match} canMove={canMove} thinking={reply} />
      <Canvas
        edges={drawing.answer ?? []}
        box={boxAround(drawing.answer ?? [], { left: 1, right: 3, top: 3 })}
        starred={mover === you ? (settled(solution.cuts)?.[you] ?? []) : []}
        marked={last === undefined ? [] : [last]}
        knife={{
          verb: "Cut",
          canCut: (edge) => edges !== undefined && mover === you && mayCut(you, edge),
          onCut: ({ number }) => match.play(number),
        }}
      />
    </Spread>
  );
}
