/** What the checker tells of a syntax tree, kept in the form that is cheapest to read once. */
import type { Signature, Type } from "@x/intermediate";
import type { Declared, Recorder } from "@x/semantics";

/**
 * A map from nodes that is a list. The builder asks in nearly the order in which the checker
 * told, so a search that spreads from the last answer ends at once, and nothing is hashed.
 */
class Trail<Value> {
  private readonly nodes: object[] = [];
  private readonly values: Value[] = [];
  private next = 0;

  set(node: object, value: Value): void {
    this.nodes.push(node);
    this.values.push(value);
  }

  /** It takes long to find that a node is absent. */
  get(node: object): Value | null {
    const { nodes } = this;
    let ahead = this.next;
    for (let behind = ahead - 1; ahead < nodes.length || behind >= 0; ahead++, behind--) {
      if (ahead < nodes.length && nodes[ahead] === node) return this.take(ahead);
      if (behind >= 0 && nodes[behind] === node) return this.take(behind);
    }
    return null;
  }

  private take(index: number): Value {
    this.next = index + 1;
    return this.values[index];
  }
}

export class Findings implements Recorder {
  readonly types = new Trail<Type>();
  readonly callees = new Map<object, Signature>();
  readonly declared: Declared[] = [];
}
