import type { VNode } from "preact";
import { useAnswer } from "../../library/hooks.ts";
import type { Counterexample } from "../../library/questions.ts";
import { Field, Ranges } from "../../parts/field.tsx";
import { Result } from "../../parts/status.tsx";
import { isBlank } from "../../words.ts";
import type { Props } from "./settings.ts";

function verdictOn(found: Counterexample | null): string {
  if (found === null) {
    return "True throughout.";
  }
  const sides = found.sides
    .filter(({ text, value }) => text !== value)
    .map(({ text, value }) => `${text} is ${value}`);
  return `False at n = ${found.n}${found.k === null ? "" : `, k = ${found.k}`}${sides.length > 0 ? ": " : ""}${sides.join(", and ")}.`;
}

export function Conjecture({ address: { settings, field } }: Props): VNode {
  const check = useAnswer(
    "check",
    isBlank(settings.claim)
      ? null
      : { text: settings.claim, range: settings.ns, kRange: settings.ks },
  );
  return (
    <>
      <h2>Test a conjecture</h2>
      <div class="fields">
        <Field label="Conjecture" {...field("claim")} refusal={check.refusal} />
        <Ranges field={field} refusal={check.refusal} />
      </div>
      <Result of={check} name="check" failure="The conjecture could not be tested">
        {check.answer && <p class="verdict">{verdictOn(check.answer.counterexample)}</p>}
      </Result>
    </>
  );
}
