import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Work } from "../library/hooks.ts";
import { capitalized, ended } from "../words.ts";

/** Whether the work has gone on for long enough that the reader should be told. */
function useIsSlow(isBusy: boolean): boolean {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    setIsSlow(false);
    const timer = isBusy ? setTimeout(() => setIsSlow(true), 250) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);
  return isBusy && isSlow;
}

function Busy({ work: { progress, stop }, sought }: { work: Work; sought?: string }): VNode {
  // The total of steps is only the budget, so it says nothing of when the work will end.
  const isMeasured = progress !== undefined && progress.total > 0 && progress.unit !== "steps";
  return (
    <p class="busy" role="status">
      {isMeasured ? (
        <progress aria-label="Progress" value={progress.done} max={progress.total} />
      ) : (
        <progress aria-label="Progress" />
      )}
      <span>
        {sought && `${sought}: `}
        {progress ? `${progress.done.toLocaleString("en")} ${progress.unit}` : "working"}
      </span>
      <button onClick={stop}>Stop</button>
    </p>
  );
}

interface SequelProps {
  of: Pick<Work, "isBusy" | "isPartial">;
  children?: ComponentChildren;
}

/** Shows an answer with no word of its progress. An old answer fades, and then goes. */
export function Sequel({ of: { isBusy, isPartial }, children }: SequelProps): VNode {
  const isOld = isBusy && !isPartial;
  return <div class={isOld ? "old" : undefined}>{!useIsSlow(isOld) && children}</div>;
}

interface Props extends SequelProps {
  of: Work;
  name: string;
  /** The words that a refusal begins with. They say what has failed. */
  failure: string;
  /** A name for the progress, where another may be shown beside it. */
  sought?: string;
}

/** Shows as much of an answer as there is, and then the progress or the refusal. */
export function Result({ of: work, name, failure, sought, children }: Props): VNode {
  const isSlow = useIsSlow(work.isBusy);
  const salvage = work.salvage && <button onClick={work.salvage}>Keep what is finished</button>;
  return (
    <div class="result" data-result={name} aria-busy={work.isBusy}>
      <Sequel of={work}>{children}</Sequel>
      {isSlow && <Busy work={work} sought={sought} />}
      {work.refusal && (
        <p class="refusal" role="alert">
          {work.isPartial ? "The rest is missing" : failure}: {ended(work.refusal.message)}{" "}
          {work.refusal.needsPatience && (
            <button onClick={() => work.retry(true)}>Go on with no limit</button>
          )}{" "}
          {salvage}
        </p>
      )}
      {work.wasStopped && (
        <p class="note" role="status">
          Stopped. <button onClick={() => work.retry(false)}>Start again</button> {salvage}
        </p>
      )}
      {work.notes?.map((note) => (
        <p class="note">{ended(capitalized(note))}</p>
      ))}
    </div>
  );
}
