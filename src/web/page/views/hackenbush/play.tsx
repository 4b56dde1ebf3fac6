import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { settled, useAnswer } from "../../library/hooks.ts";
import type { Edge, Side } from "../../library/questions.ts";
import { Doubt, MatchControls, matchIn } from "../../parts/match.tsx";
import { Result } from "../../parts/status.tsx";
import { Canvas } from "./canvas.tsx";
import type { ModeProps } from "./settings.ts";
import { Solved, useSolution } from "./solution.tsx";

const mayCut = (side: Side, edge: Edge): boolean => edge.cutBy.includes(side);
const timeToFallInMs = 700;

export function Play({ address, drawing }: ModeProps): VNode {
  const { you, mover, moves, hasHints, play } = matchIn(address);
  const fields = { text: address.settings.position, cuts: moves };
  const edges = settled(drawing);
  const canMove = edges?.some((edge) => edge.stands && mayCut(mover, edge));
  const reply = useAnswer("chooseCut", canMove && mover !== you ? { ...fields, mover } : null);
  const solution = useSolution(hasHints && !drawing.refusal ? fields : null);
  const cut = settled(reply)?.move;
  useEffect(() => {
    const timer = typeof cut === "number" ? setTimeout(() => play(cut), timeToFallInMs) : undefined;
    return () => clearTimeout(timer);
  }, [cut, JSON.stringify(fields)]);
  return (
    <>
      <MatchControls address={address} isOver={canMove === false} />
      <Doubt reply={settled(reply)} moves={moves} />
      <figure>
        <Canvas
          edges={drawing.answer ?? []}
          starred={mover === you ? (settled(solution.cuts)?.[you] ?? []) : []}
          knife={{
            verb: "Cut",
            canCut: (edge) => edges !== undefined && mover === you && mayCut(you, edge),
            onCut: play,
          }}
        />
        <figcaption>
          Click a {you === "left" ? "solid blue" : "dashed red"} or a dotted green edge to cut it.
        </figcaption>
      </figure>
      <Result of={reply} name="reply" />
      <Solved solution={solution} />
    </>
  );
}
