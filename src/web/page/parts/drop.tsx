import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface Props {
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** Takes the files that are chosen here, or are dropped anywhere on the page. */
export function Drop({ onFiles, children }: Props): VNode {
  const take = (files: FileList | null): void => {
    if (files?.length) {
      onFiles(Array.from(files));
    }
  };
  useLayoutEffect(() => {
    const withdrawal = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        take(event.type === "drop" ? event.dataTransfer.files : null);
      }
    };
    addEventListener("dragover", onDrag, { signal: withdrawal.signal });
    addEventListener("drop", onDrag, { signal: withdrawal.signal });
    return () => withdrawal.abort();
  });
  return (
    <label class="drop">
      {children}
      <input
        type="file"
        multiple
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
