// How a view asks the library. A newer question always withdraws the older one.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "./pool.ts";
import {
  type Answer,
  type Fields,
  type Kind,
  type Progress,
  type Refusal,
  refusalFor,
} from "./questions.ts";

export interface Work {
  isBusy: boolean;
  progress?: Progress;
  refusal?: Refusal;
  notes?: string[];
  wasStopped?: boolean;
  stop: () => void;
  /** Asks again, with no limit on steps if `patient` is set. */
  retry: (patient: boolean) => void;
}
type State = Omit<Work, "stop" | "retry">;

export interface Asked<K extends Kind> extends Work {
  /** While it is busy, this is still the answer to the question before. */
  answer: Answer<K> | undefined;
}

/** Keeps the answer to a question up to date. Null fields ask nothing. */
export function useAnswer<K extends Kind>(kind: K, fields: Fields<K> | null): Asked<K> {
  const key = JSON.stringify(fields);
  const file = (fields as { file?: Blob } | null)?.file;
  const [state, setState] = useState<State & { key?: string; file?: Blob; answer?: Answer<K> }>({
    isBusy: true,
  });
  const [again, setAgain] = useState({ key: "", patient: false });
  const running = useRef<AbortController>(null);

  useLayoutEffect(() => {
    const controller = (running.current = new AbortController());
    if (fields === null) {
      setState({ key, isBusy: false });
    } else {
      void ask(kind, fields, {
        signal: controller.signal,
        patient: again.key === key && again.patient,
        onProgress: (progress) => setState({ key, file, isBusy: true, progress }),
      }).then((reply) => reply && setState({ key, file, isBusy: false, ...reply }));
    }
    return () => controller.abort();
  }, [key, file, again]);

  const isCurrent = state.key === key && state.file === file;
  return {
    ...(isCurrent ? state : { isBusy: fields !== null }),
    answer: fields === null ? undefined : state.answer,
    stop: () => {
      running.current?.abort();
      setState({ key, file, isBusy: false, wasStopped: true });
    },
    retry: (patient) => {
      setState({ key, file, isBusy: true });
      setAgain({ key, patient });
    },
  };
}

/** The answer, only if it belongs to the present question. */
export function settled<K extends Kind>(asked: Asked<K>): Answer<K> | undefined {
  return asked.isBusy ? undefined : asked.answer;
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
    queue.current.again = (isPatient) => run(kind, fields, use, isPatient);
    queue.current.last = queue.current.last.then(async () => {
      const asked = fields();
      setState({ isBusy: !signal.aborted });
      const reply = await ask(kind, asked, {
        signal,
        patient,
        onProgress: (progress) => setState({ isBusy: true, progress }),
      });
      if (reply) {
        const isOutdated = JSON.stringify(fields()) !== JSON.stringify(asked);
        const outcome = isOutdated ? refusalFor("the input changed before that was done") : reply;
        setState({ subject, isBusy: false, ...outcome });
        if ("answer" in outcome) {
          use(outcome.answer);
        }
      }
    });
  }

  return {
    ...(state.isBusy || state.subject === subject ? state : { isBusy: false }),
    run,
    stop: () => {
      queue.current.controller.abort();
      queue.current.controller = new AbortController();
      setState({ subject, isBusy: false, wasStopped: true });
    },
    retry: (patient) => queue.current.again?.(patient),
  };
}
