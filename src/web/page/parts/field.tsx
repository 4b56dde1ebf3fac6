import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Typing } from "../address.ts";
import type { Refusal } from "../library/questions.ts";

/** The text around a fault, with the character at its column marked. */
function Fault({ text, refusal }: { text: string; refusal: Refusal }): VNode {
  const characters = Array.from(text.split("\n")[refusal.line - 1] ?? "");
  const at = refusal.column - 1;
  const around = 30;
  return (
    <code class="fault">
      {at > around && "…"}
      {characters.slice(Math.max(0, at - around), at).join("")}
      <mark>{characters[at] ?? " "}</mark>
      {characters.slice(at + 1, at + around).join("")}
      {characters.length > at + around && "…"}
    </code>
  );
}

interface Props extends Typing {
  label: string;
  /** The refusal is shown here if it is about the field of this name. */
  refusal?: Refusal;
  name?: string;
  hint?: string;
  isShort?: boolean;
  /** Whether Enter starts a new line. */
  takesLines?: boolean;
  onEnter?: () => void;
  /** The field grows with its text, unless this is set. Growing would move what lies below it. */
  keepsSize?: boolean;
}

export function Field({
  label,
  text,
  onText,
  refusal,
  name = "text",
  hint,
  isShort,
  takesLines,
  onEnter,
  keepsSize,
}: Props): VNode {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (area.current && !keepsSize) {
      area.current.style.height = "";
      const { scrollHeight, offsetHeight, clientHeight } = area.current;
      area.current.style.height = `${scrollHeight + offsetHeight - clientHeight}px`;
    }
  }, [text]);
  const own = refusal?.field === name ? refusal : undefined;
  return (
    <div class={isShort ? "field short" : "field"}>
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={area}
        rows={1}
        value={text}
        placeholder={hint}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={own !== undefined}
        onInput={(event) => onText(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === "Enter" && !event.shiftKey && !event.isComposing && !takesLines) {
            event.preventDefault();
            onEnter?.();
          }
        }}
      />
      {own && own.column > 0 && <Fault text={text} refusal={own} />}
    </div>
  );
}

interface RangesProps extends Pick<Props, "refusal" | "hint"> {
  field: (name: "ns" | "ks") => Typing;
}

/** The ranges of a question in n, or in n and k. */
export function Ranges({ field, hint, refusal }: RangesProps): VNode {
  return (
    <>
      <Field label="For n in" name="range" isShort hint={hint} {...field("ns")} refusal={refusal} />
      <Field
        label="For k in"
        name="kRange"
        isShort
        hint="no k"
        {...field("ks")}
        refusal={refusal}
      />
    </>
  );
}
