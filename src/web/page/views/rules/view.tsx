import type { VNode } from "preact";
import { useAddress } from "../../address.ts";
import { Editor } from "../../game/editor.tsx";
import { Play } from "../../game/play.tsx";
import { afterTyping, useTable } from "../../game/settings.ts";
import { Study } from "../../game/study.tsx";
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
        A position that is one text, such as <code>T("xo.x")</code>, or one grid, such as{" "}
        <code>B("xo/.x")</code>, is a board. Its numbers are otherwise drawn as heaps. The address
        of this page holds your rules and your match, so you can send it.
      </p>
      <Help language="games" title="What a game may contain" />
      <Help language="formulas" title="What else the rules may contain" />
    </>
  );
}

export function Rules(): VNode {
  const address = useAddress("rules", usual);
  const { settings, type } = address;
  const check = useAnswer("checkRules", { rules: settings.rules, text: "" });
  const isSound = !check.refusal;
  const table = useTable(address, isSound ? settings.rules : null);
  const { game, parts, position } = table;
  const values = isSound && <ValueTable address={address} />;
  const undoing = followed(address, ["rules", "game", "table", "ns", "ks", "places"]);
  const shown = position.refusal ? null : game;
  return (
    <Spread
      title="A game of your own"
      about={<About />}
      answer={
        <>
          {shown && settings.mode === "play" && (
            <Play address={address} game={shown} start={parts} />
          )}
          <Study address={address} table={table}>
            {values}
          </Study>
        </>
      }
    >
      <Starters address={address} />
      <div class="rules">
        <Field
          label="The rules"
          name="rules"
          takesLines
          text={settings.rules}
          onText={(text) => type("rules", text, { moves: "" })}
          refusal={check.refusal ?? table.fault}
        />
      </div>
      <Result of={check} name="rules" failure="The rules have a fault" />
      <Field
        label="A position"
        text={settings.game}
        onText={(text) => type("game", text, afterTyping(text))}
        refusal={table.fault}
        keepsSize={table.isEdited}
      />
      <Editor address={address} table={table} undoing={undoing} />
    </Spread>
  );
}
