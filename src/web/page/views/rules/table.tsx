// A table of values or outcomes, and its period.
import type { VNode } from "preact";
import { useAnswer } from "../../library/hooks.ts";
import type { Cell, Survey } from "../../library/questions.ts";
import { Choice } from "../../parts/common.tsx";
import { Field, Ranges } from "../../parts/field.tsx";
import { Result } from "../../parts/status.tsx";
import { isBlank, whoWins } from "../../words.ts";
import type { RulesAddress } from "./settings.ts";

/** Says what each outcome in the table means. */
function keyTo(cells: Cell[]): string {
  return Object.entries(whoWins)
    .filter(([outcome]) => cells.some(({ text }) => text === outcome))
    .map(([outcome, words]) => `${outcome}: ${words}.`)
    .join(" ");
}

function inWords({ period, last }: Survey, what: string): string {
  if (!period) {
    return `The ${what} show no period up to n = ${last}.`;
  }
  const { length, start, saltus, isProved, isOfNimValues } = period;
  const growth =
    saltus === "0"
      ? ""
      : `, and each period adds ${saltus}${isOfNimValues ? " to the nim-values" : ""}`;
  const basis = isProved ? "That is proved." : `That is only a conjecture, seen up to n = ${last}.`;
  return `From n = ${start}, the ${what} have the period ${length}${growth}. ${basis}`;
}

const shown = ({ text, isMissing }: Cell): VNode =>
  isMissing ? <span title={text}>?</span> : <>{text}</>;

function Cells({ cells }: { cells: Cell[] }): VNode {
  if (cells[0]?.k === null) {
    return (
      <dl class="run">
        {cells.map((cell) => (
          <div>
            <dt>{cell.n}</dt>
            <dd data-cell>{shown(cell)}</dd>
          </div>
        ))}
      </dl>
    );
  }
  const rows = [...Map.groupBy(cells, ({ n }) => n)];
  return (
    <table class="cells">
      <tr>
        <th>n \ k</th>
        {rows[0]?.[1].map(({ k }) => (
          <th scope="col">{k}</th>
        ))}
      </tr>
      {rows.map(([n, row]) => (
        <tr>
          <th scope="row">{n}</th>
          {row.map((cell) => (
            <td data-cell>{shown(cell)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

export function ValueTable({ address: { settings, field, go } }: { address: RulesAddress }): VNode {
  const isMisere = settings.misere !== "";
  const hasOutcomes = settings.cells === "outcomes";
  const { rules, table: text, ns: range, ks: kRange } = settings;
  const fields = isBlank(text) ? null : { rules, text, range, kRange, isMisere, hasOutcomes };
  const table = useAnswer("table", fields);
  // The values of misère play have no period, but its outcomes may.
  const period = useAnswer(
    "period",
    fields && isBlank(kRange) && !table.refusal
      ? { ...fields, hasOutcomes: hasOutcomes || isMisere }
      : null,
  );
  return (
    <div class="value-table">
      <div class="fields">
        <Field label="A table of" hint="a game in n" {...field("table")} refusal={table.refusal} />
        <Ranges field={field} hint="as in 0..20" refusal={table.refusal} />
      </div>
      <Result
        of={period}
        name="period"
        sought="The period"
        failure="The period could not be sought"
      >
        {period.answer && (
          <p>{inWords(period.answer, hasOutcomes || isMisere ? "outcomes" : "values")}</p>
        )}
      </Result>
      <Result of={table} name="table" sought="The table" failure="The table could not be made">
        <div class="scrolls">{table.answer && <Cells cells={table.answer} />}</div>
      </Result>
      <p class="tools">
        <Choice
          label="What the cells hold"
          choices={{ values: "Values", outcomes: "Outcomes" }}
          chosen={hasOutcomes ? "outcomes" : "values"}
          onChoice={(cells) => go({ cells })}
        />
        {hasOutcomes && <span class="note">{keyTo(table.answer ?? [])}</span>}
      </p>
    </div>
  );
}
