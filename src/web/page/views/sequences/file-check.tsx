// Verifying and mending a file that is dropped anywhere on the view.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keep, kept, save } from "../../files.ts";
import { useAction, useAnswer } from "../../library/hooks.ts";
import type { Report } from "../../library/questions.ts";
import { Field } from "../../parts/field.tsx";
import { Result } from "../../parts/status.tsx";

const mostBytes = 200e6;

function Findings({
  report,
  verdicts,
}: {
  report: Report;
  verdicts: Record<Report["status"], string>;
}): VNode {
  return (
    <>
      <p class="verdict">{verdicts[report.status]}</p>
      <ul class="findings">
        {report.findings.map(({ text, line, quoted }) => (
          <li>
            {line > 0 && `Line ${line}: `}
            {text}
            {quoted !== null && <code class="fault">{quoted}</code>}
          </li>
        ))}
      </ul>
    </>
  );
}

interface Props {
  fileKey: string;
  sequence: string;
  onFile: (key: string) => void;
  onSequence: (text: string) => void;
}

export function FileCheck({ fileKey, sequence, onFile, onSequence }: Props): VNode {
  const [found, setFound] = useState<{ key: string; file?: File }>({ key: "" });
  const [problem, setProblem] = useState("");
  const file = found.key === fileKey ? found.file : undefined;
  const upload = file ? { name: file.name, file } : null;
  const verified = useAnswer("verify", upload && { ...upload, text: sequence });
  const linted = useAnswer("lint", upload);
  const mending = useAction(fileKey);

  const take = (dropped: File | undefined): void => {
    setProblem(
      dropped && dropped.size > mostBytes
        ? "The page reads files of up to 200 MB. The command line has no limit."
        : "",
    );
    if (dropped && dropped.size <= mostBytes) {
      keep(dropped).then(onFile, () => setProblem(`${dropped.name} could not be read.`));
    }
  };
  useEffect(() => {
    const withdrawal = new AbortController();
    void kept(fileKey).then(
      (stored) => withdrawal.signal.aborted || setFound({ key: fileKey, file: stored }),
    );
    for (const kind of ["dragover", "drop"] as const) {
      addEventListener(
        kind,
        (event) => {
          if (event.dataTransfer?.types.includes("Files")) {
            event.preventDefault();
            if (kind === "drop") {
              take(event.dataTransfer.files[0]);
              document.querySelector(".drop")?.scrollIntoView();
            }
          }
        },
        { signal: withdrawal.signal },
      );
    }
    return () => withdrawal.abort();
  }, [fileKey]);

  return (
    <>
      <label class="drop">
        Drop a file here, or choose one. It never leaves your browser.
        <input
          type="file"
          onChange={({ currentTarget }) => {
            take(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
      </label>
      {problem && (
        <p class="refusal" role="alert">
          {problem}
        </p>
      )}
      {fileKey !== "" && found.key === fileKey && !file && (
        <p class="note">The file of this link is not in this browser. Drop it in again.</p>
      )}
      {upload && (
        <>
          <h3>
            The terms of <code>{upload.name}</code>
          </h3>
          <Field
            label="Verify it against"
            hint="the sequence that its name or header gives"
            text={sequence}
            onText={onSequence}
            refusal={verified.refusal}
          />
          <Result of={verified} name="verify">
            {verified.answer?.map((report) => (
              <Findings
                report={report}
                verdicts={{
                  passed: "✓ The terms are right.",
                  differs: "✗ The file has faults.",
                  unusable: "? The terms could not be checked.",
                }}
              />
            ))}
          </Result>
          <h3>Its form</h3>
          <Result of={linted} name="lint">
            {linted.answer && (
              <Findings
                report={linted.answer.report}
                verdicts={{
                  passed: "✓ It is in the strict form.",
                  differs: "✗ It is not in the strict form.",
                  unusable: "? It could not be read as a b-file.",
                }}
              />
            )}
            {linted.answer?.isFixable && (
              <p class="tools">
                <button onClick={() => mending.run("mend", () => upload, save)}>
                  Download it mended
                </button>
                <span class="note">Mending changes the form, and never a term.</span>
              </p>
            )}
          </Result>
          <Result of={mending} name="mend" />
        </>
      )}
    </>
  );
}
