import type { VNode } from "preact";
import { useAddress } from "../../address.ts";
import { Answer } from "../../game/answer.tsx";
import { Editor, GameField } from "../../game/editor.tsx";
import { useTabletop, usualGame } from "../../game/settings.ts";
import { Examples, Help } from "../../parts/common.tsx";
import { Drop } from "../../parts/drop.tsx";
import { Spread } from "../../parts/spread.tsx";
import { Result } from "../../parts/status.tsx";
import { followed } from "../../parts/undo.tsx";
import { useGraphDrop } from "./graph-drop.ts";

const usual = { ...usualGame, game: "domineering(..#./..../....)" };
const examples = {
  "a hot game": { game: "{4||2|0}" },
  "a reversible option": { game: "{0,*|^}" },
  Chomp: { game: "chomp(3,5)" },
  "Snort on a graph": { game: "snort(graph(1-2,2-3,3-4,4-1,4-5))" },
  Nim: { game: "*3 + *4 + *5" },
  Kayles: { game: "heap(kayles,9)" },
  Clobber: { game: "clobber(xoxo/oxox)" },
  "Toads and Frogs": { game: "toads(tt..ff)" },
  Amazons: { game: "amazons(x..#/...o)" },
  "a draw": { game: "backsliding_toads(ff..tt)" },
  "a sum": { game: "chomp(2,4) + snort(path(4)) + *2" },
};

export function Games(): VNode {
  const address = useAddress("games", usual);
  const table = useTabletop(address, "");
  const graphDrop = useGraphDrop(address, table.parts);

  return (
    <Spread
      title="The value of a game"
      answer={<Answer address={address} table={table} />}
      about={
        <>
          <p>
            Write a game as the books do, with Left’s options before the bar and Right’s after it,
            or name a board, a graph or a heap. A player with no move loses, or in misère play wins.
            Play that never ends is a draw. You can also <a href="#rules">write your own rules</a>.
          </p>
          <Help language="games" title="What a game may contain" />
          <Drop onFiles={graphDrop.take}>
            Drop in a file of one graph: a list of edges, graph6 or DIMACS. Vertices that have names
            are numbered in the order in which they occur.
          </Drop>
        </>
      }
    >
      <GameField label="A game" address={address} table={table} />
      <Examples address={address} examples={examples} resets={{ moves: "", places: "" }} />
      <Result of={graphDrop.work} name="graph" failure="The file could not be used" />
      <Editor address={address} table={table} undoing={followed(address, ["game", "places"])} />
    </Spread>
  );
}
