// The small parts that every view uses.
import type { ComponentChildren, SVGAttributes, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Settings, linkTo } from "../address.ts";
import { useAnswer } from "../library/hooks.ts";

export function Examples({
  view,
  examples,
}: {
  view: string;
  examples: Record<string, Settings>;
}): VNode {
  return (
    <p class="examples">
      <span>Examples:</span>
      {Object.entries(examples).map(([name, settings]) => (
        <a href={linkTo(view, settings)}>{name}</a>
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
        <button key={choice} aria-pressed={choice === chosen} onClick={() => onChoice(choice)}>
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
      if (event.key === "Enter" || event.key === " ") {
        event.preventDefault();
        event.stopPropagation();
        press();
      }
    },
  };
}
