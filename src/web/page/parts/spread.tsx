import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: string;
  /** What changes the answer. */
  children: ComponentChildren;
  answer: ComponentChildren;
  /** What the reader needs less often. */
  about?: ComponentChildren;
}

/** Two facing pages, with the answer on the right. On a narrow screen, the answer comes second. */
export function Spread({ title, children, answer, about }: Props): VNode {
  return (
    <section class="spread">
      <div class="asking">
        <h1>{title}</h1>
        {children}
      </div>
      <div class="answer">{answer}</div>
      <div class="about">{about}</div>
    </section>
  );
}
