import type { VNode } from "preact";
import { type Address, useAddress } from "../../address.ts";
import { save } from "../../files.ts";
import { useAction, useAnswer } from "../../library/hooks.ts";
import type { Counterexample } from "../../library/questions.ts";
import { Choice, Examples, Facts, Help, Picture } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { Result } from "../../parts/status.tsx";
import { isBlank } from "../../words.ts";
import { FileCheck } from "./file-check.tsx";

const usual = {
  seq: "A106486",
  range: "",
  plot: "points",
  find: "",
  claim: "edges(n) <= 2*leaves(n)+1",
  ns: "0..1e6",
  ks: "",
  file: "",
  against: "",
};
type Props = Record<"address", Address<typeof usual>>;

const examples = {
  "take a square": { seq: "a(n) = mex([a(n-k^2) | k <- [1..sqrtint(n)]])" },
  "Grundy’s game": { seq: "A002188" },
  "nim-products": { seq: "antidiagonals(nim_product(n,k))", range: "0..8064", plot: "grid" },
  "trees that are their own negatives": { seq: "where(negation(n)==n)", range: "16" },
  Cram: { seq: "nim_value(cram(3,n))", range: "1..8" },
};

function Catalogue({ address: { settings, type, go } }: Props): VNode {
  const found = useAnswer("search", isBlank(settings.find) ? null : { text: settings.find });
  return (
    <>
      <Field
        label="Search the catalogue"
        hint="a word or an A-number, such as chomp"
        text={settings.find}
        onText={(text) => type("find", text)}
      />
      <Result of={found} name="catalogue">
        {found.answer?.length === 0 && (
          <p class="note">No sequence of the catalogue mentions that.</p>
        )}
        <ul class="catalogue">
          {found.answer?.map(({ id, definition }) => (
            <li key={id}>
              <button
                class="link"
                onClick={() => go({ seq: id, range: "", find: "", plot: usual.plot })}
              >
                {id}
              </button>{" "}
              {definition}
            </li>
          ))}
        </ul>
      </Result>
    </>
  );
}

function Terms({ address: { settings, type, go } }: Props): VNode {
  const fields = { text: settings.seq, range: settings.range };
  const terms = useAnswer("terms", isBlank(settings.seq) ? null : fields);
  const plot = useAnswer("plot", terms.answer ? { ...fields, style: settings.plot } : null);
  const download = useAction(JSON.stringify(fields));
  const info = terms.answer?.info;
  return (
    <>
      <div class="fields">
        <Field
          label="A sequence, or a formula in n"
          text={settings.seq}
          onText={(text) => type("seq", text)}
          refusal={terms.refusal}
        />
        <Field
          label="Range"
          name="range"
          isShort
          hint="as in 0..100"
          text={settings.range}
          onText={(text) => type("range", text)}
          refusal={terms.refusal}
        />
      </div>
      <Examples view="sequences" examples={examples} />
      <Help language="formulas" title="What a formula may contain" />
      <Result of={terms} name="terms">
        {info?.name && (
          <Facts
            facts={{
              Entry: (
                <span class="prose">
                  <a href={`https://oeis.org/${info.id}`}>{info.id}</a>. {info.definition}
                </span>
              ),
              Formula:
                info.formula === "" ? null : (
                  <button class="link" onClick={() => go({ seq: info.formula })}>
                    {info.formula}
                  </button>
                ),
              Reach: <span class="prose">{info.reach}</span>,
            }}
          />
        )}
        {terms.answer && (
          <>
            <p class="note">
              From <var>n</var> = {terms.answer.first}
              {terms.answer.isCut && ", the first thousand terms"}:
            </p>
            <p class="terms" data-terms tabIndex={0}>
              {terms.answer.terms}
            </p>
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
          </>
        )}
      </Result>
      <Result of={download} name="download" />
      <Result of={plot} name="plot">
        {plot.answer && <Picture svg={plot.answer} description="A plot of the terms" />}
      </Result>
    </>
  );
}

function verdictOn(found: Counterexample | null): string {
  if (found === null) {
    return "True throughout.";
  }
  const sides = found.sides
    .filter(({ text, value }) => text !== value)
    .map(({ text, value }) => `${text} is ${value}`);
  return `False at n = ${found.n}${found.k === null ? "" : `, k = ${found.k}`}${sides.length > 0 ? ": " : ""}${sides.join(", and ")}.`;
}

function Conjecture({ address: { settings, type } }: Props): VNode {
  const check = useAnswer(
    "check",
    isBlank(settings.claim)
      ? null
      : { text: settings.claim, range: settings.ns, kRange: settings.ks },
  );
  return (
    <>
      <div class="fields">
        <Field
          label="Conjecture"
          text={settings.claim}
          onText={(text) => type("claim", text)}
          refusal={check.refusal}
        />
        <Field
          label="For n in"
          name="range"
          isShort
          text={settings.ns}
          onText={(text) => type("ns", text)}
          refusal={check.refusal}
        />
        <Field
          label="For k in"
          name="kRange"
          isShort
          hint="no k"
          text={settings.ks}
          onText={(text) => type("ks", text)}
          refusal={check.refusal}
        />
      </div>
      <Result of={check} name="check">
        {check.answer && <p class="verdict">{verdictOn(check.answer.counterexample)}</p>}
      </Result>
    </>
  );
}

export function Sequences(): VNode {
  const address = useAddress("sequences", usual);
  return (
    <>
      <h1>Sequences of games</h1>
      <p>Choose one of the OEIS’s entries about games, or write a formula for a new one.</p>
      <Catalogue address={address} />
      <Terms address={address} />
      <h2>Test a conjecture</h2>
      <Conjecture address={address} />
      <h2>Check a b-file</h2>
      <FileCheck
        fileKey={address.settings.file}
        sequence={address.settings.against}
        onFile={(file) => address.go({ file })}
        onSequence={(text) => address.type("against", text)}
      />
    </>
  );
}
