/** Gives each bound resource a number. The elements of an array have consecutive ones. */
import type { Position } from "@x/diagnostics";
import {
  arrayType,
  constructNode,
  convertNode,
  INT,
  symbolNode,
  type Expression,
  type Type,
  type Variable,
} from "@x/intermediate";
import { arithmetic, element, int, range, rootVariable } from "../tree/build.js";
import { Unsupported } from "../unsupported.js";

/** More than any device lets one stage bind. */
const MAX_CANDIDATES = 1024;

/** The numbers that are set aside for an array without a size. */
const UNSIZED_SPAN = 2 ** 16;

function spanOf(type: Type): number {
  return type.kind === "array" ? (type.size || UNSIZED_SPAN) * spanOf(type.element) : 1;
}

export class Numbering {
  private readonly firsts = new Map<Variable, number>();
  private next = 0;

  first(variable: Variable): number {
    const known = this.firsts.get(variable);
    if (known !== undefined) return known;
    this.firsts.set(variable, this.next);
    return (this.next += spanOf(variable.type)) - spanOf(variable.type);
  }

  /** The resource with this number, with constant indexes. */
  resource(number: number, at: Position): Expression {
    const [variable, first] = [...this.firsts].findLast(([, start]) => start <= number) ?? [];
    if (!variable || first === undefined) throw new Error(`no resource has the number ${number}`);
    let node: Expression = symbolNode(variable, at);
    while (node.type.kind === "array") {
      const index = Math.floor(((number - first) % spanOf(node.type)) / spanOf(node.type.element));
      node = element(node, index);
    }
    return node;
  }

  /** Of a bound variable or its elements: the numbers that its indexes allow. */
  candidates(place: Expression): number[] {
    return this.expand(place, this.starts(place), spanOf(place.type), 1);
  }

  private starts(place: Expression): number[] {
    if (place.kind === "symbol") return [this.first(place.variable)];
    if (place.kind !== "index") return [];
    const stride = spanOf(place.type);
    const count = spanOf(place.base.type) / stride;
    const starts = this.starts(place.base);
    if (place.index.kind !== "constant") return this.expand(place, starts, count, stride);
    const index = Math.max(0, Math.min(Number(place.index.values[0]), count - 1));
    return starts.map((start) => start + index * stride);
  }

  private expand(place: Expression, starts: number[], count: number, stride: number): number[] {
    if (starts.length * count > MAX_CANDIDATES) {
      const name = rootVariable(place)?.name;
      throw new Unsupported(
        `way to choose at run time among as many resources as '${name}' has`,
        place.at,
      );
    }
    return starts.flatMap((start) => range(count).map((i) => start + i * stride));
  }

  /** The number of an element, from that of its array's first resource. */
  static elementNumber(first: Expression, index: Expression, elementType: Type): Expression {
    const { at } = index;
    const signed = index.type === INT ? index : convertNode(INT, index, at);
    const stride = spanOf(elementType);
    return arithmetic(
      first,
      "add",
      stride === 1 ? signed : arithmetic(signed, "multiply", int(stride, at)),
    );
  }

  /** A whole array of resources as an array of numbers. */
  static numbersFrom(first: Expression, type: Type): Expression {
    if (type.kind !== "array") return first;
    const parts = range(type.size).map((i) =>
      Numbering.numbersFrom(
        Numbering.elementNumber(first, int(i, first.at), type.element),
        type.element,
      ),
    );
    return constructNode(arrayType(parts.at(0)?.type ?? INT, type.size), parts, first.at);
  }
}
