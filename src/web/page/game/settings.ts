// What the views of games and of rules have in common: their settings, and the picture of the game.
import { useRef } from "preact/hooks";
import type { Address } from "../address.ts";
import { type Asked, settled, useAnswer } from "../library/hooks.ts";
import type { Game, Part, Refusal } from "../library/questions.ts";
import { newMatch } from "../parts/match.tsx";
import { isBlank } from "../words.ts";
import { placesIn, placesOf, withPlaces, writePlaces } from "./places.ts";

export const usualGame = { game: "", mode: "study", misere: "", places: "", ...newMatch };
type Settings = typeof usualGame;
export type GameAddress = Pick<
  Address<Settings>,
  "settings" | "go" | "amend" | "linkWith" | "field"
>;

/** A game as it lies before the reader. */
export interface Tabletop {
  /** This is null while the text is blank, or the rules have a fault. */
  game: Game | null;
  position: Asked<"position">;
  winners: Asked<"winners">;
  /** A fault in the text, which may show only when its rules are run. */
  fault: Refusal | undefined;
  parts: Part[];
  /** Whether the text was written by a click on the picture. */
  isEdited: boolean;
  /** Puts another position in the place of one part. `inside` is what its parentheses hold. */
  edit: (place: number, part: Part, inside: string) => void;
}

/** Puts an edited part in its place, and brings the text around each other part up to date. */
function rewritten(parts: Part[], place: number, part: Part, texts: [string, string]): Part[] {
  const [before, after] = texts;
  return parts.with(place, part).map(({ source, ...rest }, i) => ({
    ...rest,
    source: source && {
      ...source,
      ...(i < place && { tail: after.slice(before.length - source.tail.length) }),
      ...(i > place && { head: after.slice(0, source.head.length + after.length - before.length) }),
    },
  }));
}

/** An edit shows at once, since its picture is kept until the library's picture arrives. */
export function useTabletop({ settings, go }: GameAddress, rules: string | null): Tabletop {
  const text = settings.game;
  const game =
    isBlank(text) || rules === null ? null : { text, rules, isMisere: settings.misere !== "" };
  const position = useAnswer("position", game);
  const winners = useAnswer("winners", settings.mode === "play" || position.refusal ? null : game);
  const fault = position.refusal ?? (winners.refusal?.column ? winners.refusal : undefined);
  const edited = useRef<{ text: string; parts: Part[] }>(null);
  const own = game && edited.current?.text === text ? edited.current.parts : undefined;
  const current = settled(position) ?? own;
  const shown = current ?? position.answer ?? [];
  const parts = withPlaces(shown, placesIn(settings.places));
  // The picture of an older text is not edited, or the newer text would be lost.
  const edit = (place: number, part: Part, inside: string): void => {
    if (current && part.source) {
      const { head, ruleset, tail } = part.source;
      const after = `${head}${ruleset}(${inside})${tail}`;
      edited.current = { text: after, parts: rewritten(parts, place, part, [text, after]) };
      const places = placesOf(edited.current.parts);
      go({
        game: after,
        moves: "",
        places: part.kind === "graph" ? writePlaces(places) : settings.places,
      });
    }
  };
  return { game, position, winners, fault, parts, isEdited: own !== undefined, edit };
}
