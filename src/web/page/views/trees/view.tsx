import type { VNode } from "preact";
import { linkTo, numbersIn, read, useAddress } from "../../address.ts";
import { useAction, useAnswer } from "../../library/hooks.ts";
import type { BitColumn, Side, Tree } from "../../library/questions.ts";
import { Examples, Facts, asButton } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { Result } from "../../parts/status.tsx";
import { isBlank, sideName, sides, whoWins } from "../../words.ts";

const usual = { n: "524353", from: "0" };
const examples = {
  "9": { n: "9" },
  "65535": { n: "65535" },
  "a tower": { n: "2^2^100+5" },
  "the game {1|0}": { n: "{1|0}" },
  "double up": { n: "^^" },
};
const nodeHeight = 22;

function Drawing({ tree, onNode }: { tree: Tree; onNode: (node: number) => void }): VNode {
  const scale = tree.width < 500 ? 1.3 : 1;
  return (
    <svg
      class="tree"
      width={tree.width * scale}
      height={tree.depth * scale}
      viewBox={`0 0 ${tree.width} ${tree.depth}`}
      role="group"
      aria-label="The tree"
    >
      {tree.nodes.slice(1).map((node) => (
        <line
          class={node.side}
          x1={tree.nodes[node.parent]?.x}
          y1={(tree.nodes[node.parent]?.y ?? 0) + nodeHeight}
          x2={node.x}
          y2={node.y}
        />
      ))}
      {tree.nodes.map((node, index) => (
        <g
          class={node.folded ? "node folded" : "node"}
          {...(index === 0
            ? {}
            : asButton(`Go into the ${sideName[node.side]} option ${node.label}`, () =>
                onNode(index),
              ))}
        >
          <rect
            x={node.x - node.width / 2}
            y={node.y}
            width={node.width}
            height={nodeHeight}
            rx={11}
          />
          <text x={node.x} y={node.y + 15.5}>
            {node.label}
          </text>
        </g>
      ))}
    </svg>
  );
}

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

export function Trees(): VNode {
  const { settings, go, type } = useAddress("trees", usual);
  const text = settings.n;
  const first = numbersIn(settings.from)[0] ?? 0;
  const tree = useAnswer("tree", isBlank(text) ? null : { text });
  const isTree = !isBlank(text) && !tree.refusal;
  const value = useAnswer("treeValue", isTree ? { text } : null);
  const bits = useAnswer("bits", isTree ? { text, first } : null);
  const action = useAction(text);
  const now = (): { text: string } => ({ text: read(usual).n });
  const show = (n: string): void => go({ n });

  return (
    <>
      <h1>Every integer is a game</h1>
      <p>
        In <a href="https://oeis.org/A106486">A106486</a>, each integer <var>n</var> is the tree of
        a game. If bit 2<var>k</var> of <var>n</var> is set, Left may move to tree <var>k</var>. If
        bit 2<var>k</var>+1 is set, Right may.
      </p>
      <Field
        label="A number, or a game"
        text={text}
        onText={(typed) => type("n", typed)}
        refusal={tree.refusal}
      />
      {tree.answer?.isGame && <p class="note">That is read as a game, and not as a code.</p>}
      <Examples view="trees" examples={examples} />
      <Result of={bits} name="bits">
        {bits.answer && (
          <>
            <div class="scrolls">
              <Bits
                columns={bits.answer.columns}
                onBit={(option, side) =>
                  action.run("flipBit", () => ({ ...now(), option, side }), show)
                }
              />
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
                Click a bit to turn it on or off. {bits.answer.count}{" "}
                {bits.answer.count === 1 ? "is" : "are"} set.
              </span>
            </p>
          </>
        )}
      </Result>
      <Result of={action} name="change" />
      <Result of={tree} name="tree">
        {tree.answer && (
          <>
            <figure>
              <div class="scrolls">
                <Drawing
                  tree={tree.answer}
                  onNode={(node) =>
                    !tree.isBusy && action.run("enterNode", () => ({ ...now(), node }), show)
                  }
                />
              </div>
              <figcaption>
                Left’s moves are solid and run to the left. Right’s are dashed. Click a node to go
                into it. {tree.answer.notice}
              </figcaption>
            </figure>
            <Facts
              facts={{
                Code: tree.answer.code,
                "Edges (A106486)": tree.answer.edges,
                "Leaves (A106487)": tree.answer.leaves,
                "Negation (A106485)":
                  tree.answer.negation === null ? (
                    "too large to hold"
                  ) : (
                    <button class="link" onClick={() => action.run("negate", now, show)}>
                      {tree.answer.negation}
                    </button>
                  ),
                Height: tree.answer.height,
                "As a game":
                  tree.answer.braces === "" ? null : (
                    <a href={linkTo("games", { game: tree.answer.braces })}>{tree.answer.braces}</a>
                  ),
              }}
            />
          </>
        )}
      </Result>
      <Result of={value} name="value">
        {value.answer && (
          <Facts
            facts={{
              Value: value.answer.value,
              Outcome: <span class="prose">{whoWins[value.answer.outcome]}</span>,
            }}
          />
        )}
      </Result>
    </>
  );
}
