// Who wins a game and how, and the facts about its value.
import type { ComponentChildren, VNode } from "preact";
import { linkTo } from "../address.ts";
import { pictureWidth } from "../geometry.ts";
import { useAnswer } from "../library/hooks.ts";
import type { BestMoves, Part } from "../library/questions.ts";
import { Facts, Picture } from "../parts/common.tsx";
import { Result, Sequel } from "../parts/status.tsx";
import { capitalized, whoWins } from "../words.ts";
import { Thumbnail } from "./figure.tsx";
import type { GameAddress, Tabletop } from "./settings.ts";

interface ListProps {
  list: BestMoves;
  parts: Part[];
  linkTo: (text: string) => string;
}

function MoveList({
  list: { player, result, moves, count, isWhole },
  parts,
  linkTo,
}: ListProps): VNode {
  if (count === 0) {
    return (
      <p class="note">
        {isWhole ? `${player} has no move, and so wins.` : `${player} ${result} by starting.`}
      </p>
    );
  }
  return (
    <>
      <p class="note">
        {player} {result} by {count === 1 ? "this move" : "any of these moves"}
        {isWhole ? "" : ", and perhaps by others"}:
      </p>
      <p class="moves">
        {moves.map(({ text, label, name, part, changed }) => (
          <a href={linkTo(text)} title={label} aria-label={label}>
            <Thumbnail part={parts[part]} changed={changed} />
            <span>
              {name}
              {(name === "" || parts[part]?.kind === "counters") && <code>to {label}</code>}
            </span>
          </a>
        ))}
        {count > moves.length && <span class="note">and {count - moves.length} more</span>}
      </p>
    </>
  );
}

const labels: Record<string, string> = { misere_nim_value: "Misère nim-value" };

function factsIn(found: [string, string][]): Record<string, ComponentChildren> {
  return Object.fromEntries(
    found.map(([key, text]) => [
      labels[key] ?? capitalized(key.replaceAll("_", " ")),
      key === "code" ? <a href={linkTo("trees", { n: text })}>{text}</a> : text,
    ]),
  );
}

interface Props {
  address: GameAddress;
  table: Tabletop;
  /** What comes after the winning moves. */
  children?: ComponentChildren;
}

export function Study({ address, table, children }: Props): VNode {
  const { winners, parts } = table;
  const game = table.fault || address.settings.mode === "play" ? null : table.game;
  const facts = useAnswer("facts", game && { ...game, width: pictureWidth() });
  const who = winners.answer;
  const { Value: value, ...others } = factsIn(facts.answer?.facts ?? []);
  const { reasons, thermograph } = facts.answer ?? {};
  const linkToMove = (text: string): string =>
    address.linkWith({ game: `${who?.definitions ?? ""}${text}`, moves: "" });
  return (
    <>
      <Sequel of={winners}>
        {who && (
          <p class="verdict" data-outcome>
            {whoWins[who.outcome]}
            {game?.isMisere && ", in misère play"}.
          </p>
        )}
      </Sequel>
      <Result of={facts} name="facts" sought="The value" failure="The value could not be found">
        {value && <Facts facts={{ Value: <strong>{value}</strong> }} />}
      </Result>
      <Result
        of={winners}
        name="winners"
        sought={winners.isPartial ? "The moves" : "The winner"}
        failure="The winner could not be found"
      >
        {who?.lists.map((list) => (
          <MoveList list={list} parts={parts} linkTo={linkToMove} />
        ))}
      </Result>
      {children}
      <Sequel of={facts}>
        <Facts facts={others} />
        {thermograph && <Picture svg={thermograph} description="A thermograph of the game" />}
        {reasons && reasons.length > 0 && (
          <>
            <h2>Why it has that value</h2>
            <ul class="findings" data-reasons>
              {reasons.map((reason) => (
                <li>{reason}.</li>
              ))}
            </ul>
          </>
        )}
      </Sequel>
    </>
  );
}
