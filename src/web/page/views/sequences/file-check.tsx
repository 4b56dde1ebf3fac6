// Verifying and mending the files that are dropped anywhere on the view.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keep, kept, save } from "../../files.ts";
import { useAction, useAnswer } from "../../library/hooks.ts";
import type { Refusal, Report } from "../../library/questions.ts";
import { Drop } from "../../parts/drop.tsx";
import { Field } from "../../parts/field.tsx";
import { Result } from "../../parts/status.tsx";
import { ended } from "../../words.ts";
import type { Props } from "./settings.ts";

const mostBytes = 200e6;
const mostFiles = 100;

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

interface ReportProps {
  file: File;
  against: string;
  /** Is told of a fault in the text that the file is verified against. */
  onFault: (fault: Refusal | undefined) => void;
}

function FileReport({ file, against, onFault }: ReportProps): VNode {
  const upload = { name: file.name, file };
  const verified = useAnswer("verify", { ...upload, text: against });
  const linted = useAnswer("lint", upload);
  const mending = useAction(file.name);
  useEffect(() => onFault(verified.refusal), [verified.refusal]);
  const { report, canBeMended, remaining = [] } = linted.answer ?? {};
  return (
    <article class="report" aria-label={file.name}>
      <h3>
        <code>{file.name}</code>
      </h3>
      <Result of={verified} name="verify" failure="The terms could not be checked">
        {verified.answer?.map((one) => (
          <Findings
            report={one}
            verdicts={{
              passed: "✓ The terms are right.",
              differs: "✗ The file has faults.",
              unusable: "? The terms could not be checked.",
            }}
          />
        ))}
      </Result>
      <div>
        <Result of={linted} name="lint" failure="The form could not be checked">
          {report && (
            <Findings
              report={report}
              verdicts={{
                passed: "✓ It is in the strict form.",
                differs: "✗ It is not in the strict form.",
                unusable: "? It could not be read as a b-file.",
              }}
            />
          )}
          {canBeMended && (
            <p class="tools">
              <button onClick={() => mending.run("mend", () => upload, save)}>
                Download it mended
              </button>
              <span class="note">Mending changes the form, and never a term.</span>
            </p>
          )}
          {remaining.map((fault) => (
            <p class="note">Mending does not put this right: {ended(fault)}</p>
          ))}
        </Result>
        <Result of={mending} name="mend" failure="The file could not be mended" />
      </div>
    </article>
  );
}

export function FileCheck({ address: { settings, go, field } }: Props): VNode {
  const key = settings.file;
  const [found, setFound] = useState({ key: "", files: [] as File[] });
  const [problem, setProblem] = useState("");
  const [fault, setFault] = useState<Refusal>();
  const files = found.key === key ? found.files : [];
  useEffect(() => {
    const withdrawal = new AbortController();
    void kept(key).then((stored) => withdrawal.signal.aborted || setFound({ key, files: stored }));
    return () => withdrawal.abort();
  }, [key]);

  // A drop that is refused takes the old reports away, since they could pass for its own.
  const take = async (dropped: File[]): Promise<void> => {
    const bytes = dropped.reduce((sum, { size }) => sum + size, 0);
    const isTooMuch = bytes > mostBytes || dropped.length > mostFiles;
    const file = isTooMuch ? "" : await keep(dropped).catch(() => "");
    const reason = isTooMuch
      ? "The page reads up to 100 files and 200 MB at a time. The command line has no limit."
      : "That could not be read. It may be a folder; drop the files in it instead.";
    setProblem(file === "" ? reason : "");
    go({ file: file || (key && "none"), against: "" });
    if (file === "") {
      document.querySelector(".drop")?.scrollIntoView({ block: "center" });
    } else {
      scrollTo(0, 0);
    }
  };

  return (
    <>
      <h2>{files.length > 1 ? `Reports on ${files.length} files` : "Check b-files"}</h2>
      <div class="fields">
        <Drop onFiles={(dropped) => void take(dropped)}>
          Drop files here. They never leave your browser.
        </Drop>
        {files.length > 0 && (
          <Field
            label="Verify it against"
            hint="what its name or header gives"
            {...field("against")}
            refusal={fault}
          />
        )}
      </div>
      {problem && (
        <p class="refusal" role="alert">
          {problem}
        </p>
      )}
      {key !== "" && found.key === key && files.length === 0 && !problem && (
        <p class="note">The files of this link are not in this browser. Drop them in again.</p>
      )}
      {files.map((file, i) => (
        <FileReport key={`${key} ${i}`} file={file} against={settings.against} onFault={setFault} />
      ))}
      {key !== "" && (
        <p class="tools">
          <button onClick={() => go({ file: "", against: "" })}>Close the files</button>
        </p>
      )}
    </>
  );
}
