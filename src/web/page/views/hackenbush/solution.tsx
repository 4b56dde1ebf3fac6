// The value and the winning cuts are asked apart, since the cuts can be found in larger positions.
import type { VNode } from "preact";
import { type Asked, useAnswer } from "../../library/hooks.ts";
import type { Fields, Side, WinningCuts } from "../../library/questions.ts";
import { Facts } from "../../parts/common.tsx";
import { Result } from "../../parts/status.tsx";
import { anyOf, sideName, sides, whoWins } from "../../words.ts";

export interface Solution {
  value: Asked<"positionValue">;
  cuts: Asked<"winningCuts">;
}

export function useSolution(position: Fields<"winningCuts"> | null): Solution {
  return { value: useAnswer("positionValue", position), cuts: useAnswer("winningCuts", position) };
}

export function cutsInWords(cuts: WinningCuts, side: Side): string {
  return cuts[side].length === 0
    ? "loses"
    : `wins by cutting edge ${anyOf(cuts[side].map(String))}${cuts.isComplete ? "" : ", and perhaps others"}`;
}

export function Solved({ solution: { value, cuts } }: { solution: Solution }): VNode {
  const found = cuts.answer;
  return (
    <>
      <Result of={value} name="value" sought="The value" failure="The value could not be found">
        {value.answer && <Facts facts={{ Value: <strong>{value.answer}</strong> }} />}
      </Result>
      <Result of={cuts} name="cuts" sought="The winner" failure="The winner could not be found">
        {found && (
          <Facts
            facts={{
              Outcome: <span class="prose">{whoWins[found.outcome]}</span>,
              ...Object.fromEntries(
                sides.map((side) => [
                  `${sideName[side]} starts`,
                  <span class="prose">{cutsInWords(found, side)}</span>,
                ]),
              ),
            }}
          />
        )}
      </Result>
    </>
  );
}
