// Undo and Redo for the settings that hold a reader's work, however they were changed.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Address, type Settings, stepNumber, viewName } from "../address.ts";

/** An action that is not possible now is left out. */
export interface Undoing {
  undo?: () => void;
  redo?: () => void;
}

interface Track {
  past: Settings[];
  present: Settings;
  future: Settings[];
  step: number;
}
const trackOfView = new Map<string, Track>();

/** Follows the settings of these names. Undoing one also starts any match afresh. */
export function followed<S extends Settings>(
  { settings, go }: Address<S>,
  names: (keyof S & string)[],
): Undoing {
  const now = Object.fromEntries(names.map((name) => [name, settings[name] ?? ""]));
  const track = trackOfView.get(viewName()) ?? { past: [], present: now, future: [], step: -1 };
  trackOfView.set(viewName(), track);
  if (JSON.stringify(now) !== JSON.stringify(track.present)) {
    track.past.push(...(track.step === stepNumber() ? [] : [track.present]));
    Object.assign(track, { present: now, future: [], step: stepNumber() });
  }
  const moving = (from: Settings[], to: Settings[]): (() => void) | undefined => {
    const move = (): void => {
      to.push(track.present);
      track.present = from.pop() ?? track.present;
      go({ ...track.present, moves: "" } as Settings as Partial<S>);
    };
    return from.length > 0 ? move : undefined;
  };
  return { undo: moving(track.past, track.future), redo: moving(track.future, track.past) };
}

/** A field keeps the keys for its own text. */
export function useUndoKeys({ undo, redo }: Undoing): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const act = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
      const isInField = event.target instanceof HTMLTextAreaElement;
      if (act && (event.ctrlKey || event.metaKey) && !event.altKey && !isInField) {
        event.preventDefault();
        act();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

export function UndoButtons({ undo, redo }: Undoing): VNode {
  useUndoKeys({ undo, redo });
  return (
    <span class="choice">
      <button disabled={!undo} onClick={undo} title="Ctrl+Z">
        Undo
      </button>
      <button disabled={!redo} onClick={redo} title="Ctrl+Shift+Z">
        Redo
      </button>
    </span>
  );
}
