// The address holds the whole state, as in #trees?n=9. A view reads and changes it here.
import { useLayoutEffect, useState } from "preact/hooks";

export type Settings = Record<string, string>;

const listeners = new Set<() => void>();
let hash = location.hash;
const lastOfView = new Map([[viewName(), hash]]);
let timer: ReturnType<typeof setTimeout> | undefined;
/** The field whose typing made the present entry of the history. */
let typedIn: string | undefined;
let steps = 0;

/** This changes with each step of the history, and stays the same while a step is amended. */
export const stepNumber = (): number => steps;

// Browsers ignore or refuse more than some ten changes of the address each second. So a change that
// did not take is tried again.
function write(isStep: boolean): void {
  clearTimeout(timer);
  try {
    history[isStep ? "pushState" : "replaceState"](null, "", hash);
  } catch (error) {
    console.warn(error);
  }
  timer = location.hash === hash ? undefined : setTimeout(() => write(isStep), 500);
}

function announce(): void {
  lastOfView.set(viewName(), hash);
  listeners.forEach((listener) => listener());
}

addEventListener("popstate", () => {
  clearTimeout(timer);
  [hash, timer, typedIn] = [location.hash, undefined, undefined];
  ++steps;
  announce();
});

export function viewName(): string {
  return hash.slice(1).split("?")[0] ?? "";
}

/** A link that returns to a view as it was left. */
export function linkBackTo(view: string): string {
  return lastOfView.get(view) ?? `#${view}`;
}

function givenSettings(): URLSearchParams {
  return new URLSearchParams(hash.includes("?") ? hash.slice(hash.indexOf("?")) : "");
}

/** The present settings of a view. Those that the address lacks have their usual values. */
export function read<S extends Settings>(usual: S): S {
  const given = givenSettings();
  return Object.fromEntries(
    Object.entries(usual).map(([name, value]) => [name, given.get(name) ?? value]),
  ) as S;
}

/** The settings that hold a formula or a game. A link that has one also names its release. */
const spelt = ["seq", "claim", "against", "game"];

export function linkTo(view: string, settings: Settings): string {
  const isSpelt = spelt.some((name) => name in settings);
  const query = new URLSearchParams({ ...settings, ...(isSpelt && { v: "3" }) }).toString();
  return `#${view}${query && "?"}${query}`;
}

/** The formulas and games of a link that was made by release 2. Any other link has none. */
export function textsOfRelease2(): Settings {
  const given = givenSettings();
  return Object.fromEntries([...given].filter(([name]) => spelt.includes(name) && !given.has("v")));
}

/** Amends the present step, whatever its view is. */
export function replaceSettings(changes: Settings): void {
  hash = linkTo(viewName(), { ...Object.fromEntries(givenSettings()), ...changes });
  write(false);
  announce();
}

export interface Typing {
  text: string;
  onText: (text: string) => void;
}

export interface Address<S extends Settings> {
  settings: S;
  usual: S;
  /** A link to the view with these changes. */
  linkWith: (changes: Partial<S>) => string;
  /** Makes a step that Back undoes. */
  go: (changes: Partial<S>) => void;
  /** Amends the present step. */
  amend: (changes: Partial<S>) => void;
  /**
   * Ties a field to a setting. A run of keystrokes in it is one step, and `also` gives any other
   * settings that must change with its text.
   */
  field: (name: keyof S & string, also?: (text: string) => Partial<S>) => Typing;
}

/** Renders again whenever the address changes. */
export function useAddressChanges(): void {
  const [, setHash] = useState(hash);
  useLayoutEffect(() => {
    const listener = (): void => setHash(hash);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
}

export function useAddress<S extends Settings>(view: string, usual: S): Address<S> {
  useAddressChanges();
  const linkWith = (changes: Partial<S>): string => {
    const kept = Object.entries({ ...read(usual), ...changes } as Settings).filter(
      ([name, value]) => value !== usual[name],
    );
    return linkTo(view, Object.fromEntries(kept));
  };
  const change = (changes: Partial<S>, isStep: boolean): void => {
    const next = linkWith(changes);
    if (next !== hash) {
      hash = next;
      steps += Number(isStep);
      write(isStep);
      announce();
    }
  };
  const settings = read(usual);
  return {
    settings,
    usual,
    linkWith,
    go: (changes) => {
      typedIn = undefined;
      change(changes, true);
    },
    amend: (changes) => change(changes, false),
    field: (name, also) => ({
      text: settings[name] ?? "",
      onText: (text) => {
        change({ ...also?.(text), [name]: text } as Partial<S>, typedIn !== name);
        typedIn = name;
      },
    }),
  };
}

/** Reads a setting such as "3.0.5". Anything that is not a small number is left out. */
export function numbersIn(setting: string): number[] {
  return setting
    .split(".")
    .filter((part) => /^\d{1,9}$/.test(part))
    .map(Number);
}
