import type { VNode } from "preact";
import { linkTo, useAddress } from "../../address.ts";
import { useAnswer } from "../../library/hooks.ts";
import type { Board, Moves } from "../../library/questions.ts";
import { Squares, changedSquares } from "../../parts/board.tsx";
import { Choice, Examples, Facts, Help, Picture } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { newMatch } from "../../parts/match.tsx";
import { Result, Sequel } from "../../parts/status.tsx";
import { isBlank, sideName, sides, whoWins } from "../../words.ts";
import { GamePlay } from "./play.tsx";

const usual = { game: "domineering(..#./..../....)", mode: "study", ...newMatch };
const examples = {
  "a hot game": { game: "{4||2|0}" },
  "a reversible option": { game: "{0,*|^}" },
  Clobber: { game: "clobber(xoxo/oxox)" },
  "Toads and Frogs": { game: "toads(tt..ff)" },
  Amazons: { game: "amazons(x..#/...o)" },
  "your own rules": { game: "K(n) = {[K(a) + K(n-k-a) | k <- [1,2]; a <- [0..n-k]]}; K(4)" },
  "a sum": { game: "chomp(2,4) + snort(path(4)) + *2" },
};
const mostShown = 24;

interface EditorProps {
  board: Board;
  rules: string;
  onBoard: (text: string) => void;
}

function BoardEditor({ board, rules, onBoard }: EditorProps): VNode {
  const { ruleset, letters, rows } = board;
  const columns = rows[0]?.length ?? 1;
  const write = (changed: string[]): void => onBoard(`${ruleset}(${changed.join("/")})`);
  const cycle = (square: number): void =>
    write(
      rows.map((row, index) =>
        row.replace(/./g, (letter, column: number) =>
          index * columns + column === square
            ? letters.charAt((letters.indexOf(letter) + 1) % letters.length)
            : letter,
        ),
      ),
    );
  return (
    <figure>
      <div class="scrolls">
        <Squares board={board} onSquare={cycle} />
      </div>
      <figcaption>{rules} Click a square to change it.</figcaption>
      <p class="tools">
        <button onClick={() => write([...rows, ".".repeat(columns)])}>Add a row</button>
        <button disabled={rows.length === 1} onClick={() => write(rows.slice(0, -1))}>
          Remove a row
        </button>
        <button onClick={() => write(rows.map((row) => `${row}.`))}>Add a column</button>
        <button disabled={columns === 1} onClick={() => write(rows.map((row) => row.slice(0, -1)))}>
          Remove a column
        </button>
      </p>
    </figure>
  );
}

function WinningMoves({
  from,
  definitions,
  found: { moves, count },
}: {
  definitions: string;
  from: Board | null | undefined;
  found: Moves;
}): VNode {
  return (
    <p class="moves">
      {moves.slice(0, mostShown).map(({ text, board }) => (
        <a href={linkTo("games", { game: definitions + text })}>
          {board && from ? (
            <Squares board={board} marked={changedSquares(from, board)} />
          ) : (
            <code>{text}</code>
          )}
        </a>
      ))}
      {count > mostShown && <span class="note">and {count - mostShown} more</span>}
    </p>
  );
}

function Study({ text, board }: { text: string; board: Board | null | undefined }): VNode {
  const facts = useAnswer("facts", { text });
  const winners = useAnswer("winners", { text });
  const [found, who] = [facts.answer, winners.answer];
  return (
    <>
      <Result of={facts} name="facts">
        {found && (
          <Facts
            facts={{
              Value: <strong>{found.value}</strong>,
              Birthday: found.birthday,
              "Left stop": found.left_stop,
              "Right stop": found.right_stop,
              Mean: found.mean,
              Temperature: found.temperature,
              "Atomic weight": found.atomic_weight,
              Code:
                found.code === null ? null : (
                  <a href={linkTo("trees", { n: found.code })}>{found.code}</a>
                ),
            }}
          />
        )}
        {found?.reasons && found.reasons.length > 0 && (
          <>
            <h2>Why</h2>
            <ul class="findings">
              {found.reasons.map((reason) => (
                <li>{reason}.</li>
              ))}
            </ul>
          </>
        )}
      </Result>
      <h2>Who wins</h2>
      <Result of={winners} name="winners">
        {who && <p class="verdict">{whoWins[who.outcome]}.</p>}
        {who &&
          sides
            .filter((side) => who[side].count > 0)
            .map((side) => (
              <>
                <p class="note">{sideName[side]} wins by moving to:</p>
                <WinningMoves from={board} definitions={who.definitions} found={who[side]} />
              </>
            ))}
      </Result>
      {found?.thermograph && (
        <Sequel of={facts}>
          <h2>Thermograph</h2>
          <Picture
            svg={found.thermograph}
            description={`A thermograph whose mast stands at ${found.mean}, from the temperature ${found.temperature} up`}
          />
        </Sequel>
      )}
    </>
  );
}

export function Games(): VNode {
  const address = useAddress("games", usual);
  const { settings, go, type } = address;
  const position = useAnswer("position", isBlank(settings.game) ? null : { text: settings.game });
  const isPlaying = settings.mode === "play";
  return (
    <>
      <h1>The value of a game</h1>
      <p>
        Write a game as the books do, with Left’s options before the bar and Right’s after it, or
        name a board. A player with no move loses.
      </p>
      <Field
        label="A game"
        text={settings.game}
        onText={(text) => type("game", text, { moves: "" })}
        refusal={position.refusal}
      />
      <Examples view="games" examples={examples} />
      <Help language="games" title="What a game may contain" />
      <p class="tools">
        <Choice
          label="Mode"
          choices={{ study: "Study", play: "Play" }}
          chosen={isPlaying ? "play" : "study"}
          onChoice={(mode) => go({ mode, moves: "" })}
        />
      </p>
      <Result of={position} name="position">
        {!isPlaying && position.answer?.board && (
          <BoardEditor
            board={position.answer.board}
            rules={position.answer.rules}
            onBoard={(game) => !position.isBusy && go({ game })}
          />
        )}
        {!isPlaying && position.answer?.picture && (
          <Picture svg={position.answer.picture} description={position.answer.text} />
        )}
      </Result>
      {!isBlank(settings.game) &&
        !position.refusal &&
        (isPlaying ? (
          <GamePlay text={settings.game} address={address} />
        ) : (
          <Study text={settings.game} board={position.answer?.board} />
        ))}
    </>
  );
}
