import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAddress } from "../../address.ts";
import { Conjecture } from "./conjecture.tsx";
import { FileCheck } from "./file-check.tsx";
import { usual } from "./settings.ts";
import { Terms } from "./terms.tsx";

// The answer comes first, so a file or a link's conjecture goes above the terms.
export function Sequences(): VNode {
  const address = useAddress("sequences", usual);
  const { seq, claim, file } = address.settings;
  const [leadsWithClaim] = useState(seq === usual.seq && claim !== usual.claim && claim !== "");
  const files = <FileCheck address={address} />;
  const conjecture = <Conjecture address={address} />;
  return (
    <>
      {file !== "" && <section class="lead">{files}</section>}
      {leadsWithClaim && <section class="lead">{conjecture}</section>}
      <Terms address={address}>
        {!leadsWithClaim && conjecture}
        {file === "" && files}
      </Terms>
    </>
  );
}
