// A dropped graph takes the place of the game's graph. If there is none, Node-Kayles is played on it.
import { useState } from "preact/hooks";
import type { GameAddress } from "../../game/settings.ts";
import { type Work, useAction } from "../../library/hooks.ts";
import { type Part, refusalFor } from "../../library/questions.ts";

const namedGraph = /graph\(\s*@[^)]*\)/;
const mostBytes = 10e6;

function problemWith(files: File[], game: string): string {
  if (game.includes("(@") && !namedGraph.test(game)) {
    return "only a graph can be dropped in; paste the rows of a board in place of the @ and the name";
  }
  return files.length > 1 || files.some(({ size }) => size > mostBytes)
    ? "the page takes one file of a graph at a time, of up to 10 MB"
    : "";
}

export function useGraphDrop(
  { settings: { game }, go }: GameAddress,
  parts: Part[],
): { work: Work; take: (files: File[]) => void } {
  const reading = useAction(game);
  const [refused, setRefused] = useState({ game, problem: "" });
  const withGraph = (graph: string): string => {
    const {
      head = "",
      ruleset = "nodekayles",
      tail = "",
    } = parts.find(({ kind }) => kind === "graph")?.source ?? {};
    return namedGraph.test(game)
      ? game.replace(namedGraph, () => graph)
      : `${head}${ruleset}(${graph})${tail}`;
  };
  const take = (files: File[]): void => {
    const [file] = files;
    const problem = problemWith(files, game);
    setRefused({ game, problem });
    scrollTo(0, 0);
    if (file && problem === "") {
      reading.run(
        "graphInFile",
        () => ({ name: file.name, file }),
        (graph) => go({ game: withGraph(graph), moves: "", places: "" }),
      );
    }
  };
  const hasProblem = refused.game === game && refused.problem !== "";
  return { work: { ...reading, ...(hasProblem && refusalFor(refused.problem)) }, take };
}
