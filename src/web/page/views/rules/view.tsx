import type { VNode } from "preact";
import { useAddress } from "../../address.ts";
import { Answer } from "../../game/answer.tsx";
import { Editor, GameField } from "../../game/editor.tsx";
import { useTabletop } from "../../game/settings.ts";
import { useAnswer } from "../../library/hooks.ts";
import { Help } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { Spread } from "../../parts/spread.tsx";
import { Result } from "../../parts/status.tsx";
import { followed } from "../../parts/undo.tsx";
import { type RulesAddress, usual } from "./settings.ts";
import { ValueTable } from "./table.tsx";

function Starters({ address: { settings, go } }: { address: RulesAddress }): VNode {
  const starters = useAnswer("starters", {}).answer ?? [];
  const begin = (title: string): void => {
    const starter = starters.find((one) => one.title === title);
    if (starter) {
      const { rules, position, table, ns, ks } = starter;
      go({ rules, game: position, table, ns, ks, moves: "", places: "" });
    }
  };
  return (
    <label class="tools">
      Start from
      <select
        value={starters.find(({ rules }) => rules === settings.rules)?.title ?? ""}
        onChange={(event) => begin(event.currentTarget.value)}
      >
        <option value="" disabled>
          a ruleset…
        </option>
        {starters.map(({ title }) => (
          <option value={title}>{title}</option>
        ))}
      </select>
    </label>
  );
}

function About(): VNode {
  return (
    <>
      <p>
        A definition in braces is a ruleset. Left’s options come before the bar, and Right’s after
        it. With no bar, both have the same. A list stands for its elements, and a sum says that the
        position falls apart.
      </p>
      <p>
        A position is drawn as a board if it is one text, such as <code>T("xo.x")</code>, or one
        grid, such as <code>B("xo/.x")</code>. It is drawn as heaps if it is only numbers. The
        address of this page holds your rules and your match, so you can send it.
      </p>
      <Help language="games" title="What a game may contain" />
      <Help language="formulas" title="What else the rules may contain" />
    </>
  );
}

export function Rules(): VNode {
  const address = useAddress("rules", usual);
  const { settings, field } = address;
  const check = useAnswer("checkRules", { rules: settings.rules, text: "" });
  const isSound = !check.refusal;
  const table = useTabletop(address, isSound ? settings.rules : null);
  const undoing = followed(address, ["rules", "game", "table", "ns", "ks", "places"]);
  return (
    <Spread
      title="A game of your own"
      about={<About />}
      answer={
        <Answer address={address} table={table}>
          {isSound && <ValueTable address={address} />}
        </Answer>
      }
    >
      <Starters address={address} />
      <div class="rules">
        <Field
          label="The rules"
          name="rules"
          takesLines
          {...field("rules", () => ({ moves: "" }))}
          refusal={check.refusal ?? table.fault}
        />
      </div>
      <Result of={check} name="rules" failure="The rules have a fault" />
      <GameField label="A position" address={address} table={table} />
      <Editor address={address} table={table} undoing={undoing} />
    </Spread>
  );
}
