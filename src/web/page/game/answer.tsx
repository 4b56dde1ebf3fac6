import type { ComponentChildren, VNode } from "preact";
import { Play } from "./play.tsx";
import type { GameAddress, Tabletop } from "./settings.ts";
import { Study } from "./study.tsx";

interface Props {
  address: GameAddress;
  table: Tabletop;
  /** These stay in view in either mode. */
  children?: ComponentChildren;
}

/** The match, or the facts about the game. Study shows only its children during a match. */
export function Answer({ address, table, children }: Props): VNode {
  const { game, position, parts } = table;
  return (
    <>
      {address.settings.mode === "play" && game && !position.refusal && (
        <Play address={address} game={game} start={parts} />
      )}
      <Study address={address} table={table}>
        {children}
      </Study>
    </>
  );
}
