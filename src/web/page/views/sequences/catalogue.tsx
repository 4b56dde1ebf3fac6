import type { VNode } from "preact";
import { useAction, useAnswer } from "../../library/hooks.ts";
import type { SequenceInfo } from "../../library/questions.ts";
import { withoutExample } from "../../parts/common.tsx";
import { Field } from "../../parts/field.tsx";
import { Result } from "../../parts/status.tsx";
import { isBlank } from "../../words.ts";
import { type Props, examples } from "./settings.ts";

export function Catalogue({ address }: Props): VNode {
  const { settings, field, go } = address;
  const fields = isBlank(settings.find) ? null : { text: settings.find };
  const found = useAnswer("search", fields);
  const entering = useAction(settings.find);
  const open = ([entry]: SequenceInfo[]): void => {
    if (entry) {
      go({ ...withoutExample(address, examples), seq: entry.id, offset: "" });
      document.querySelector("[data-result=terms]")?.scrollIntoView({ block: "nearest" });
    }
  };
  return (
    <>
      <Field
        label="Search the catalogue"
        hint="words or an A-number, such as chomp"
        {...field("find")}
        onEnter={() => fields && entering.run("search", () => fields, open)}
      />
      <Result of={found} name="catalogue" failure="The search failed">
        {found.answer?.length === 0 && (
          <p class="note">No sequence of the catalogue mentions that.</p>
        )}
        <ul class="catalogue">
          {found.answer?.map((entry) => (
            <li key={entry.id}>
              <button aria-pressed={entry.id === settings.seq} onClick={() => open([entry])}>
                <span class="link">{entry.id}</span> {entry.definition}
              </button>
            </li>
          ))}
        </ul>
      </Result>
    </>
  );
}
