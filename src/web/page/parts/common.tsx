// The small parts that every view uses.
import type { ComponentChildren, SVGAttributes, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Address, Settings } from "../address.ts";
import { hasModifier } from "../geometry.ts";
import { useAnswer } from "../library/hooks.ts";

type ExampleList<S> = Record<string, Partial<S>>;

/** The changes that take away what the present example has set, if one is being shown. */
export function withoutExample<S extends Settings>(
  { settings, usual }: Address<S>,
  examples: ExampleList<S>,
): Partial<S> {
  const shown = Object.values(examples).find((example) =>
    Object.entries(example).every(([name, value]) => settings[name] === value),
  );
  return Object.fromEntries(
    Object.keys(shown ?? {}).map((name) => [name, usual[name]]),
  ) as Partial<S>;
}

interface ExamplesProps<S extends Settings> {
  address: Address<S>;
  examples: ExampleList<S>;
  /** The settings that make sense only with the text that an example replaces. */
  resets: Partial<S>;
}

/** An example changes its own fields, and leaves the reader's other work alone. */
export function Examples<S extends Settings>({
  address,
  examples,
  resets,
}: ExamplesProps<S>): VNode {
  const cleared = { ...withoutExample(address, examples), ...resets };
  return (
    <p class="examples">
      <span>Examples:</span>
      {Object.entries(examples).map(([name, example]) => (
        <a href={address.linkWith({ ...cleared, ...example })}>{name}</a>
      ))}
    </p>
  );
}

/** A fact that is null is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts)
        .filter(([, fact]) => fact !== null)
        .map(([name, fact]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-fact={name}>{fact}</dd>
          </div>
        ))}
    </dl>
  );
}

/** One of the library's pictures. As an image, nothing in it can run. */
export function Picture({ svg, description }: { svg: string; description: string }): VNode {
  return (
    <img class="picture" alt={description} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
  );
}

interface ChoiceProps {
  label: string;
  choices: Record<string, ComponentChildren>;
  chosen: string;
  onChoice: (choice: string) => void;
}

export function Choice({ label, choices, chosen, onChoice }: ChoiceProps): VNode {
  return (
    <span class="choice" role="group" aria-label={label}>
      {Object.entries(choices).map(([choice, name]) => (
        <button
          key={choice}
          aria-pressed={choice === chosen}
          onClick={() => choice !== chosen && onChoice(choice)}
        >
          {name}
        </button>
      ))}
    </span>
  );
}

export function Help({
  language,
  title,
}: {
  language: "formulas" | "games";
  title: string;
}): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const help = useAnswer("help", isOpen ? { language } : null);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <pre tabIndex={0}>{help.answer}</pre>
    </details>
  );
}

/** Makes a part of a drawing work as a button does, by pointer and by keyboard. */
export function asButton(label: string, press: () => void): SVGAttributes<SVGGElement> {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onClick: press,
    onKeyDown: (event) => {
      if ((event.key === "Enter" || event.key === " ") && !hasModifier(event)) {
        event.preventDefault();
        event.stopPropagation();
        press();
      }
    },
  };
}

/** A star around a point of a drawing. It marks a move that wins. */
export const starAt = (x: number, y: number): string =>
  `M${x},${y}m0-8l2.2 5.2 5.6.4-4.3 3.7 1.3 5.5-4.8-3-4.8 3 1.3-5.5-4.3-3.7 5.6-.4z`;
