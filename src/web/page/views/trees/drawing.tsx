// The picture of a tree. A wide one opens with its root in the middle.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tree } from "../../library/questions.ts";
import { asButton } from "../../parts/common.tsx";
import { sideName } from "../../words.ts";

const nodeHeight = 22;

export function Drawing({ tree, onNode }: { tree: Tree; onNode: (node: number) => void }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const scale = tree.width < 500 ? 1.3 : 1;
  useLayoutEffect(() => {
    box.current?.scrollTo((tree.nodes[0]?.x ?? 0) * scale - box.current.clientWidth / 2, 0);
  }, [tree]);
  return (
    <div class="scrolls" ref={box}>
      <svg
        class="tree"
        width={tree.width * scale}
        height={tree.depth * scale}
        viewBox={`0 0 ${tree.width} ${tree.depth}`}
        role="group"
        aria-label="The tree"
      >
        {tree.nodes.slice(1).map((node) => (
          <line
            class={node.side}
            x1={tree.nodes[node.parent]?.x}
            y1={(tree.nodes[node.parent]?.y ?? 0) + nodeHeight}
            x2={node.x}
            y2={node.y}
          />
        ))}
        {tree.nodes.map((node, index) => (
          <g
            class={node.folded ? "node folded" : "node"}
            {...(index === 0
              ? {}
              : asButton(`Go into the ${sideName[node.side]} option ${node.label}`, () =>
                  onNode(index),
                ))}
          >
            <rect
              x={node.x - node.width / 2}
              y={node.y}
              width={node.width}
              height={nodeHeight}
              rx={11}
            />
            <text x={node.x} y={node.y + 15.5}>
              {node.label}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
