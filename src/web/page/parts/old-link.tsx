// A link of release 2 is respelt before its view sees it, so that it keeps its meaning.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Settings, replaceSettings } from "../address.ts";
import { settled, useAnswer } from "../library/hooks.ts";
import { Result } from "./status.tsx";

export function OldLink({ texts }: { texts: Settings }): VNode {
  const asked = useAnswer("fromRelease2", { texts, isGame: "game" in texts });
  const respelt = settled(asked);
  useLayoutEffect(() => {
    if (respelt) {
      replaceSettings(respelt);
    }
  }, [respelt]);
  return <Result of={asked} name="link" failure="This link could not be opened" />;
}
