import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { linkTo, numbersIn, read, useAddress } from "../../address.ts";
import { useAction, useAnswer } from "../../library/hooks.ts";
import type { BitColumn, Side, Tree } from "../../library/questions.ts";
import { Examples, Facts } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { Spread } from "../../parts/spread.tsx";
import { Result, Sequel } from "../../parts/status.tsx";
import { isBlank, sideName, sides, whoWins } from "../../words.ts";
import { Drawing } from "./drawing.tsx";

const usual = { n: "524353", from: "0" };
const examples = {
  "9": { n: "9" },
  "65535": { n: "65535" },
  "a tower": { n: "2^2^100+5" },
  "the game {1|0}": { n: "{1|0}" },
  "double up": { n: "^^" },
};

function Bits({
  columns,
  onBit,
}: {
  columns: BitColumn[];
  onBit: (option: string, side: Side) => void;
}): VNode {
  return (
    <table class="bits">
      <tr>
        <th scope="row">Tree k</th>
        {columns.map(({ label, braces }) => (
          <th scope="col" title={braces}>
            {label.length > 24 ? `${label.slice(0, 20)}…` : label}
          </th>
        ))}
      </tr>
      {sides.map((side) => (
        <tr>
          <th scope="row">{side === "left" ? "Left: bit 2k" : "Right: bit 2k+1"}</th>
          {columns.map(({ option, label, [side]: { position, isSet } }) => (
            <td>
              <button
                class={side}
                aria-pressed={isSet}
                onClick={() => onBit(option, side)}
                aria-label={`Bit ${position}: ${sideName[side]} may move to tree ${label}`}
              >
                {isSet ? 1 : 0}
                <small>{position.length > 12 ? "…" : position}</small>
              </button>
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function TreeFacts({ tree, onNegate }: { tree: Tree; onNegate: () => void }): VNode {
  return (
    <Facts
      facts={{
        Code: tree.code,
        "Edges (A106486)": tree.edges,
        "Leaves (A106487)": tree.leaves,
        "Negation (A106485)":
          tree.negation === null ? (
            "too large to hold"
          ) : (
            <button class="link" onClick={onNegate}>
              {tree.negation}
            </button>
          ),
        Height: tree.height,
      }}
    />
  );
}

export function Trees(): VNode {
  const address = useAddress("trees", usual);
  const { settings, go, field } = address;
  const text = settings.n;
  const first = numbersIn(settings.from)[0] ?? 0;
  const tree = useAnswer("tree", isBlank(text) ? null : { text });
  const isTree = !isBlank(text) && !tree.refusal;
  const value = useAnswer("treeValue", isTree ? { text } : null);
  const bits = useAnswer("bits", isTree ? { text, first } : null);
  const action = useAction(text);
  const flipped = useRef<string>(null);
  const now = (): { text: string } => ({ text: read(usual).n });
  const show = (n: string): void => go({ n, from: usual.from });
  const flip = (option: string, side: Side): void =>
    action.run(
      "flipBit",
      () => ({ ...now(), option, side }),
      (n) => go({ n: (flipped.current = n) }),
    );
  const enter = (node: number): void => {
    if (!tree.isBusy) {
      action.run("enterNode", () => ({ text, node }), show);
    }
  };

  return (
    <Spread
      title="Every integer is a game"
      answer={
        <Sequel of={tree}>
          {tree.answer && (
            <figure>
              <Drawing tree={tree.answer} onNode={enter} />
              <figcaption>
                Left’s moves are solid and run to the left. Right’s are dashed. Click a node to go
                into it. {tree.answer.notice}
              </figcaption>
              {tree.answer.braces !== "" && (
                <Facts
                  facts={{
                    "As a game": (
                      <a href={linkTo("games", { game: tree.answer.braces })}>
                        {tree.answer.braces}
                      </a>
                    ),
                  }}
                />
              )}
            </figure>
          )}
        </Sequel>
      }
      about={
        <p>
          In <a href="https://oeis.org/A106486">A106486</a>, each integer <var>n</var> is the tree
          of a game. If bit 2<var>k</var> of <var>n</var> is set, Left may move to tree <var>k</var>
          . If bit 2<var>k</var>+1 is set, Right may. Click a bit to turn it on or off.
        </p>
      }
    >
      <Field
        label="A number, or a game"
        {...field("n", () => ({ from: usual.from }))}
        refusal={tree.refusal}
        keepsSize={flipped.current === text}
      />
      <Examples address={address} examples={examples} resets={{ from: usual.from }} />
      <Result of={bits} name="bits" failure="The bits could not be listed">
        {bits.answer && (
          <>
            <div class="scrolls">
              <Bits columns={bits.answer.columns} onBit={flip} />
            </div>
            <p class="tools">
              <button
                disabled={first === 0}
                onClick={() => go({ from: String(Math.max(0, first - 12)) })}
              >
                Lower bits
              </button>
              <button onClick={() => go({ from: String(first + 12) })}>Higher bits</button>
              <span class="note">
                {bits.answer.count} {bits.answer.count === 1 ? "is" : "are"} set.
              </span>
            </p>
          </>
        )}
      </Result>
      <Result of={action} name="change" failure="The number could not be changed" />
      <Result of={tree} name="tree" failure="The tree could not be made">
        {tree.answer?.isGame && <p class="note">That is read as a game, and not as a code.</p>}
        {tree.answer && (
          <TreeFacts tree={tree.answer} onNegate={() => action.run("negate", now, show)} />
        )}
      </Result>
      <Result of={value} name="value" failure="The value could not be found">
        {value.answer && (
          <Facts
            facts={{
              Value: value.answer.value,
              Outcome: <span class="prose">{whoWins[value.answer.outcome]}</span>,
            }}
          />
        )}
      </Result>
    </Spread>
  );
}
