import { type VNode, render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { linkBackTo, textsOfRelease2, useAddressChanges, viewName } from "./address.ts";
import { keepFocus } from "./focus.ts";
import { watchLoading } from "./library/loading.ts";
import { OldLink } from "./parts/old-link.tsx";
import { Games } from "./views/games/view.tsx";
import { Hackenbush } from "./views/hackenbush/view.tsx";
import { Rules } from "./views/rules/view.tsx";
import { Sequences } from "./views/sequences/view.tsx";
import { Trees } from "./views/trees/view.tsx";

const trees = { name: "trees", title: "Trees", View: Trees };
const views = [
  trees,
  { name: "sequences", title: "Sequences", View: Sequences },
  { name: "games", title: "Games", View: Games },
  { name: "rules", title: "Rules", View: Rules },
  { name: "hackenbush", title: "Hackenbush", View: Hackenbush },
];

const libraries = [
  ["GMP", "gmp", "LGPL 3"],
  ["{fmt}", "fmt", "MIT"],
  ["JSON for Modern C++", "json", "MIT"],
  ["Highway", "highway", "Apache 2.0"],
  ["Preact", "preact", "MIT"],
  ["the typeface STIX Two", "stix", "OFL 1.1"],
  ["Emscripten, with musl and libc++", "emscripten", "MIT, and Apache 2.0 with LLVM exceptions"],
] as const;

/** Where the publisher offers the sources. vite.config.ts sets it. */
declare const SOURCE_URL: string;

function Credits(): VNode {
  return (
    <footer>
      <p>
        Everything here is computed in your browser. The sequences are defined in{" "}
        <a href="https://oeis.org">The On-Line Encyclopedia of Integer Sequences</a>, whose data the
        OEIS Foundation gives under{" "}
        <a href="https://creativecommons.org/licenses/by-sa/4.0/">CC BY-SA 4.0</a>.
      </p>
      <p>
        Built with{" "}
        {libraries.map(([name, file, licence], index) => (
          <>
            {index > 0 && "; "}
            {name} (<a href={`./licences/${file}.txt`}>{licence}</a>)
          </>
        ))}
        .{" "}
        {SOURCE_URL === "" ? (
          <>
            GMP’s source is at <a href="https://gmplib.org">gmplib.org</a>.
          </>
        ) : (
          <a href={SOURCE_URL}>The source of GMP, and the means to link the program again.</a>
        )}
      </p>
    </footer>
  );
}

function LoadingFault(): VNode | null {
  const [fault, setFault] = useState("");
  useEffect(() => watchLoading(setFault), []);
  return fault === "" ? null : (
    <p class="refusal" role="alert">
      The program could not be loaded, and the page is trying again. The browser says: {fault}
    </p>
  );
}

function Page(): VNode {
  useAddressChanges();
  const { name, title, View } = views.find((view) => view.name === viewName()) ?? trees;
  useLayoutEffect(() => {
    document.title = `${title} · cgtseq`;
    scrollTo(0, 0);
  }, [title]);
  const old = textsOfRelease2();
  return (
    <>
      <header>
        <span class="name">cgtseq</span>
        <nav>
          {views.map((view) => (
            <a href={linkBackTo(view.name)} aria-current={view.name === name ? "page" : undefined}>
              {view.title}
            </a>
          ))}
        </nav>
      </header>
      <LoadingFault />
      <main>{Object.keys(old).length > 0 ? <OldLink texts={old} /> : <View />}</main>
      <Credits />
    </>
  );
}

keepFocus();
document.body.replaceChildren();
render(<Page />, document.body);
