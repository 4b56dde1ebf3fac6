// How a view asks the library. A newer question always withdraws the older one.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "./pool.ts";
import {
  type Answer,
  type Fields,
  type Kind,
  type Progress,
  type Refusal,
  type Reply,
  refusalFor,
} from "./questions.ts";

export interface Work {
  isBusy: boolean;
  /** Whether the answer belongs to the present question, but is only a part. */
  isPartial?: boolean;
  progress?: Progress;
  refusal?: Refusal;
  notes?: string[];
  wasStopped?: boolean;
  stop: () => void;
  /** Asks again, with no limit on steps if `patient` is set. */
  retry: (patient: boolean) => void;
  /** Uses the part that an action had finished when it failed. */
  salvage?: () => void;
}
type State = Omit<Work, "stop" | "retry">;

export interface Asked<K extends Kind> extends Work {
  /** While it is busy, this may still be the answer to the question before. */
  answer: Answer<K> | undefined;
}

function stateAfter<K extends Kind>(reply: Reply<K>): State & Reply<K> {
  const isWhole = !reply.refusal && !reply.wasStopped;
  return { ...reply, isBusy: false, isPartial: !isWhole && "answer" in reply };
}

/** Keeps the answer to a question up to date. Null fields ask nothing. */
export function useAnswer<K extends Kind>(kind: K, fields: Fields<K> | null): Asked<K> {
  const key = JSON.stringify(fields);
  const file = (fields as { file?: Blob } | null)?.file;
  const [state, setState] = useState<State & Reply<K> & { key?: string; file?: Blob }>({
    isBusy: true,
  });
  const [again, setAgain] = useState({ key: "", patient: false });
  const stop = useRef<() => void>(null);

  useLayoutEffect(() => {
    if (fields === null) {
      setState({ key, isBusy: false });
      return undefined;
    }
    const controller = new AbortController();
    let isWanted = true;
    let finished: Pick<Reply<K>, "answer"> = {};
    const end = (reply: Reply<K>): void => {
      if (isWanted) {
        setState({ key, file, ...stateAfter({ ...finished, ...reply }) });
      }
    };
    stop.current = () => {
      controller.abort();
      end({ wasStopped: true });
    };
    void ask(kind, fields, {
      signal: controller.signal,
      patient: again.key === key && again.patient,
      onNews: ({ answer, progress }) => {
        finished = answer === undefined ? finished : { answer };
        const news = { key, file, isBusy: true, isPartial: "answer" in finished, ...finished };
        if (!controller.signal.aborted) {
          setState((old) => ({ answer: old.answer, progress, ...news }));
        }
      },
    }).then(end);
    return () => {
      isWanted = false;
      controller.abort();
      setState(({ answer }) => ({ answer, isBusy: true }));
    };
  }, [key, file, again]);

  const isCurrent = state.key === key && state.file === file;
  return {
    ...(isCurrent ? state : { isBusy: fields !== null }),
    answer: fields === null ? undefined : state.answer,
    stop: () => stop.current?.(),
    retry: (patient) => setAgain({ key, patient }),
  };
}

/** The answer, only if it is whole and belongs to the present question. */
export function settled<K extends Kind>(asked: Asked<K>): Answer<K> | undefined {
  return asked.isBusy || asked.isPartial ? undefined : asked.answer;
}

export interface Action extends Work {
  /** Asks once, after any earlier action. The fields are read when its turn comes. */
  run: <K extends Kind>(kind: K, fields: () => Fields<K>, use: (answer: Answer<K>) => void) => void;
}

interface Queue {
  controller: AbortController;
  last: Promise<void>;
  again?: (patient: boolean) => void;
}

/** For questions that a click asks. A change of `subject` clears its message. */
export function useAction(subject: string): Action {
  const [state, setState] = useState<State & { subject?: string }>({ isBusy: false });
  const queue = useRef<Queue>({ controller: new AbortController(), last: Promise.resolve() });
  useLayoutEffect(() => () => queue.current.controller.abort(), []);

  function run<K extends Kind>(
    kind: K,
    fields: () => Fields<K>,
    use: (answer: Answer<K>) => void,
    patient = false,
  ): void {
    const { signal } = queue.current.controller;
    const isStopped = (): boolean => signal.aborted;
    queue.current.again = (isPatient) => run(kind, fields, use, isPatient);
    setState({ isBusy: true });
    queue.current.last = queue.current.last.then(async () => {
      if (isStopped()) {
        return;
      }
      const asked = fields();
      setState({ isBusy: true });
      const reply = await ask(kind, asked, {
        signal,
        patient,
        onNews: ({ progress }) => setState({ isBusy: true, progress }),
      });
      const isOutdated = JSON.stringify(fields()) !== JSON.stringify(asked);
      const { answer, ...outcome } = stateAfter<K>(
        isOutdated
          ? refusalFor("the input changed before that was done")
          : { ...reply, wasStopped: isStopped() },
      );
      const deliver = answer === undefined ? undefined : () => use(answer);
      setState({ subject, ...outcome, salvage: outcome.isPartial ? deliver : undefined });
      if (!outcome.isPartial) {
        deliver?.();
      }
    });
  }

  return {
    ...(state.isBusy || state.subject === subject ? state : { isBusy: false }),
    run,
    stop: () => {
      queue.current.controller.abort();
      queue.current.controller = new AbortController();
    },
    retry: (patient) => queue.current.again?.(patient),
  };
}
