// A sequence's terms, its plot and its files.
import type { ComponentChildren, VNode } from "preact";
import { save } from "../../files.ts";
import { pictureWidth } from "../../geometry.ts";
import { type Asked, useAction, useAnswer } from "../../library/hooks.ts";
import type { Fields, SequenceInfo } from "../../library/questions.ts";
import { Choice, Examples, Facts, Help, Picture } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { Spread } from "../../parts/spread.tsx";
import { Result } from "../../parts/status.tsx";
import { isBlank } from "../../words.ts";
import { Catalogue } from "./catalogue.tsx";
import { type Props, examples, type usual } from "./settings.ts";

function Entry({ address: { go }, info }: Props & { info: SequenceInfo }): VNode {
  const { id, definition, formula, offset, reach } = info;
  return (
    <Facts
      facts={{
        Entry: (
          <span class="prose">
            <a href={`https://oeis.org/${id}`}>{id}</a>. {definition}
          </span>
        ),
        Formula:
          formula === "" ? null : (
            <button class="link" onClick={() => go({ seq: formula, offset: String(offset) })}>
              {formula}
            </button>
          ),
        Reach: <span class="prose">{reach}</span>,
      }}
    />
  );
}

function Answer({ address, terms }: Props & { terms: Asked<"terms"> }): VNode {
  const { settings, go } = address;
  const fields = fieldsOf(settings);
  const plot = useAnswer(
    "plot",
    terms.answer ? { ...fields, style: settings.plot, width: pictureWidth() } : null,
  );
  const download = useAction(JSON.stringify(fields));
  const found = terms.answer;
  return (
    <>
      <Result of={terms} name="terms" sought="The terms" failure="The terms could not be found">
        {found && (
          <>
            <p class="note">
              From <var>n</var> = {found.first}
              {found.isCut && !terms.isPartial && ", the first thousand terms"}:
            </p>
            <p class="terms" data-terms tabIndex={0}>
              {found.terms.map((term, i) => (
                <>
                  <span class={term.length > 30 ? "long" : undefined}>
                    {term}
                    {i + 1 < found.terms.length && ","}
                  </span>
                  {i + 1 < found.terms.length && " "}
                </>
              ))}
            </p>
            {found.info.name !== "" && <Entry address={address} info={found.info} />}
          </>
        )}
      </Result>
      {found && (
        <p class="tools">
          <Choice
            label="Kind of plot"
            choices={{ points: "Points", log: "Logarithmic", grid: "Table" }}
            chosen={settings.plot}
            onChoice={(style) => go({ plot: style })}
          />
          <button onClick={() => download.run("bfile", () => fields, save)}>
            Download the b-file
          </button>
          <button onClick={() => download.run("draft", () => fields, save)}>
            Download the draft
          </button>
        </p>
      )}
      <Result of={download} name="download" failure="The file could not be made" />
      <Result of={plot} name="plot" sought="The plot" failure="The plot could not be drawn">
        {plot.answer && <Picture svg={plot.answer} description="A plot of the terms" />}
      </Result>
    </>
  );
}

function fieldsOf({ seq, range, offset }: typeof usual): Fields<"terms"> {
  return { text: seq, range, offset };
}

export function Terms({ address, children }: Props & { children: ComponentChildren }): VNode {
  const { settings, field } = address;
  const terms = useAnswer("terms", isBlank(settings.seq) ? null : fieldsOf(settings));
  return (
    <Spread
      title="Sequences of games"
      answer={<Answer address={address} terms={terms} />}
      about={
        <>
          <Help language="formulas" title="What a formula may contain" />
          <Catalogue address={address} />
          {children}
        </>
      }
    >
      <div class="fields">
        <Field label="A sequence, or a formula in n" {...field("seq")} refusal={terms.refusal} />
        <Field
          label="Range"
          name="range"
          isShort
          hint="like 0..9"
          {...field("range")}
          refusal={terms.refusal}
        />
        <Field
          label="Offset"
          name="offset"
          isShort
          hint="its own"
          {...field("offset")}
          refusal={terms.refusal}
        />
      </div>
      <Examples address={address} examples={examples} resets={{ offset: "" }} />
    </Spread>
  );
}
