import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Work } from "../library/hooks.ts";

/** Whether the work has gone on for long enough that the reader should be told. */
function useIsSlow(work: Work): boolean {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    setIsSlow(false);
    const timer = work.isBusy ? setTimeout(() => setIsSlow(true), 250) : undefined;
    return () => clearTimeout(timer);
  }, [work.isBusy]);
  return work.isBusy && isSlow;
}

function Busy({ work: { progress, stop } }: { work: Work }): VNode {
  // The total of steps is only the budget, so it says nothing of when the work will end.
  const isMeasured = progress !== undefined && progress.total > 0 && progress.unit !== "steps";
  return (
    <p class="busy" role="status">
      {isMeasured ? (
        <progress aria-label="Progress" value={progress.done} max={progress.total} />
      ) : (
        <progress aria-label="Progress" />
      )}
      <span>{progress ? `${progress.done.toLocaleString("en")} ${progress.unit}` : "Working"}</span>
      <button onClick={stop}>Stop</button>
    </p>
  );
}

/** Shows more of an answer, away from the Result that has its progress and its refusal. */
export function Sequel({ of: work, children }: { of: Work; children: ComponentChildren }): VNode {
  const isSlow = useIsSlow(work);
  return (
    <div class="result" aria-busy={work.isBusy}>
      {!isSlow && children}
    </div>
  );
}

/** Shows an answer, or in its place the progress or the refusal. An old answer is never left standing. */
export function Result({
  of: work,
  name,
  children,
}: {
  of: Work;
  name: string;
  children?: ComponentChildren;
}): VNode {
  const isSlow = useIsSlow(work);
  return (
    <div class="result" data-result={name} aria-busy={work.isBusy}>
      {isSlow ? <Busy work={work} /> : children}
      {work.refusal && (
        <p class="refusal" role="alert">
          {work.refusal.message}{" "}
          {work.refusal.needsPatience && (
            <button onClick={() => work.retry(true)}>Go on with no limit</button>
          )}
        </p>
      )}
      {work.wasStopped && (
        <p class="note" role="status">
          Stopped. <button onClick={() => work.retry(false)}>Start again</button>
        </p>
      )}
      {work.notes?.map((note) => (
        <p class="note">{note}</p>
      ))}
    </div>
  );
}
