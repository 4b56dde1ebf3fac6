// The value and the winning cuts are asked apart, since the cuts can be found in larger positions.
import type { VNode } from "preact";
import { type Asked, useAnswer } from "../../library/hooks.ts";
import type { Fields } from "../../library/questions.ts";
import { Facts } from "../../parts/common.tsx";
import { Result } from "../../parts/status.tsx";
import { sideName, sides, whoWins } from "../../words.ts";

export interface Solution {
  value: Asked<"positionValue">;
  cuts: Asked<"winningCuts">;
}

export function useSolution(position: Fields<"winningCuts"> | null): Solution {
  return { value: useAnswer("positionValue", position), cuts: useAnswer("winningCuts", position) };
}

const anyOf = new Intl.ListFormat("en-GB", { type: "disjunction" });

function inWords(edges: number[], isComplete: boolean): string {
  if (edges.length === 0) {
    return "loses";
  }
  return `wins by cutting edge ${anyOf.format(edges.map(String))}${isComplete ? "" : ", and perhaps others"}`;
}

export function Solved({ solution: { value, cuts } }: { solution: Solution }): VNode {
  const found = cuts.answer;
  return (
    <>
      <Result of={value} name="value">
        {value.answer && <Facts facts={{ Value: <strong>{value.answer}</strong> }} />}
      </Result>
      <Result of={cuts} name="cuts">
        {found && (
          <Facts
            facts={{
              Outcome: <span class="prose">{whoWins[found.outcome]}</span>,
              ...Object.fromEntries(
                sides.map((side) => [
                  `${sideName[side]} starts`,
                  <span class="prose">{inWords(found[side], found.isComplete)}</span>,
                ]),
              ),
            }}
          />
        )}
      </Result>
    </>
  );
}
