/**
 * Types for a tree that keeps its directives. They come from builds of its text: the one that its
 * macros give, and for a node in another branch, one that is made to take that branch.
 */
import type { BaseNode, BaseTree } from "../node.js";
import type { Branch } from "../text/branches.js";
import { Document } from "../text/document.js";
import { applyEdits, type TextEdit } from "../text/edits.js";
import { walkTree } from "../walk.js";

interface Build<Answers> {
  readonly answers: Answers;
  readonly nodes: Map<string, BaseNode[]>;
}

const rangeKey = ({ start, end }: BaseNode): string => `${start} ${end}`;

function nodesOf(root: BaseNode): BaseNode[] {
  const nodes: BaseNode[] = [];
  walkTree<BaseNode>(root, {
    enter: (node: BaseNode) =>
      /^(?:comment|directive|unparsed)$/.test(node.kind) || nodes.push(node),
  });
  return nodes;
}

/** By range, outermost first. All that a macro gives has the range of its use. */
function byRange(nodes: readonly BaseNode[]): Map<string, BaseNode[]> {
  const index = new Map<string, BaseNode[]>();
  for (const node of nodes)
    if (!index.get(rangeKey(node))?.push(node)) index.set(rangeKey(node), [node]);
  return index;
}

/** Overwrites conditions so that a branch is taken. Every offset stays. */
export function forcing(document: Document, target: Branch): TextEdit[] {
  const edits: TextEdit[] = [];
  for (let taken = target; taken.parent; taken = taken.parent) {
    for (const [index, branch] of taken.group.slice(0, taken.group.indexOf(taken) + 1).entries()) {
      const { start, end, text } = document.lexemes[document.indexAt(branch.start) - 1];
      const line = `#${index === 0 ? "if" : "elif"} ${Number(branch === taken)}`;
      if (branch.opener !== "else")
        edits.push({ start, end, text: line + text.slice(line.length).replace(/./g, " ") });
    }
  }
  return edits;
}

export class Builds<Tree extends BaseTree, Answers> {
  private readonly build: (text: string) => Build<Answers>;
  private readonly document: Document;
  private readonly builds = new Map<Branch, Build<Answers>>();
  /** An edit moves the text, so each node has a twin in a parse of what the tree prints. */
  private readonly twins = new Map<BaseNode, BaseNode>();
  private readonly own = new Map<BaseNode, BaseNode>();
  private readonly written: Map<string, BaseNode[]>;

  /** `text` is what the tree prints. */
  constructor(
    tree: Tree,
    text: string,
    parse: (text: string, directives: "keep" | "expand") => Tree,
    analyze: (tree: Tree) => Answers,
  ) {
    this.build = (forced) => {
      const built = parse(forced, "expand");
      return { answers: analyze(built), nodes: byRange(nodesOf(built)) };
    };
    this.document = new Document(text);
    const nodes = nodesOf(tree);
    const twins = text === tree.sources.files[0].text ? nodes : nodesOf(parse(text, "keep"));
    this.written = byRange(twins);
    let index = 0;
    for (const node of nodes) {
      // Printing may have added parentheses.
      while (twins[index]?.kind === "parenthesized" && node.kind !== "parenthesized") index++;
      if (twins[index]?.kind !== node.kind) break;
      this.twins.set(node, twins[index]);
      this.own.set(twins[index++], node);
    }
  }

  private buildFor(branch: Branch): Build<Answers> {
    const { document, builds } = this;
    const build =
      builds.get(branch) ?? this.build(applyEdits(document.text, forcing(document, branch)));
    builds.set(branch, build);
    return build;
  }

  /** The answers for the build that the text's own macros give. */
  get main(): Answers {
    return this.buildFor(this.document.branches.all[0]).answers;
  }

  /** The first answer about what stands in a node's place in a build that has it. */
  ask<Node extends BaseNode, Answer>(
    node: Node,
    question: (answers: Answers, node: Node) => Answer | null,
  ): Answer | null {
    const twin = this.twins.get(node);
    if (!twin) return null;
    const { branches } = this.document;
    for (const branch of [branches.all[0], branches.at(twin.start)]) {
      const { answers, nodes } = this.buildFor(branch);
      for (const built of nodes.get(rangeKey(twin)) ?? []) {
        const answer = question(answers, built as Node);
        if (answer) return answer;
      }
    }
    return null;
  }

  /** The node of the caller's tree for one of a build. */
  asWritten<Node extends BaseNode>(built: Node | null): Node | null {
    const twin =
      built && this.written.get(rangeKey(built))?.find(({ kind }) => kind === built.kind);
    return (twin && (this.own.get(twin) as Node | undefined)) ?? null;
  }
}
