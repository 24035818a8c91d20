/** Which bound resources an expression may stand for, whatever path the code takes. */
import {
  accessRoot,
  hasMembers,
  innermostElement,
  isExpression,
  isFunction,
  walkTree,
  type Expression,
  type Type,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { isByReference } from "../tree/effects.js";
import { functionsOf } from "../tree/functions.js";
import type { Numbering } from "./numbering.js";
import type { ResourceTypes } from "./types.js";

/** The members that lead to a resource. All elements of an array count as one. */
type Path = readonly number[];

/** A variable, or the result of the function with this mangled name. */
type Holder = Variable | string;

export class ResourceFlow {
  private readonly held = new Map<Holder, Map<string, Set<number>>>();
  private readonly types: ResourceTypes;
  private readonly numbering: Numbering;

  constructor(unit: Unit, types: ResourceTypes, numbering: Numbering) {
    this.types = types;
    this.numbering = numbering;
    const flows = this.flowsOf(unit);
    for (let grew = true; grew;) {
      grew = false;
      for (const [to, from] of flows) {
        const { size } = to;
        for (const number of from()) to.add(number);
        grew ||= to.size > size;
      }
    }
  }

  /** The numbers of the resources that may be at `path` in the value of `node`. */
  candidates(node: Expression, path: Path = []): number[] {
    const root = accessRoot(node);
    if (root.kind === "symbol" && this.types.isBound(root.variable))
      return this.numbering.candidates(node);
    const inAny = (...parts: Expression[]): number[] =>
      parts.flatMap((part) => this.candidates(part, path));
    switch (node.kind) {
      case "symbol":
        return [...this.cell(node.variable, path)];
      case "call":
        return [...this.cell(node.callee.mangledName, path)];
      case "member":
        return this.candidates(node.base, [node.member, ...path]);
      case "index":
        return inAny(node.base);
      case "construct": {
        const { type, args } = node;
        if (type.kind !== "struct" || args.length !== type.members.length) return inAny(...args);
        return this.candidates(args[path[0]], path.slice(1));
      }
      case "conditional":
        return inAny(node.whenTrue, node.whenFalse);
      case "assign":
      case "binary":
        return inAny(node.right);
      case "unary":
      case "convert":
        return inAny(node.operand);
      case "compound":
        return inAny(...node.steps.slice(-1).filter(isExpression));
      default:
        return [];
    }
  }

  private cell(holder: Holder, path: Path): Set<number> {
    const cells = this.held.get(holder) ?? new Map<string, Set<number>>();
    const cell = cells.get(path.join()) ?? new Set();
    this.held.set(holder, cells.set(path.join(), cell));
    return cell;
  }

  private cellAt(place: Expression, path: Path): Set<number> {
    if (place.kind === "symbol") return this.cell(place.variable, path);
    if (place.kind === "member") return this.cellAt(place.base, [place.member, ...path]);
    return place.kind === "index" ? this.cellAt(place.base, path) : new Set();
  }

  private pathsIn(type: Type): Path[] {
    const element = innermostElement(type);
    if (this.types.isResource(element)) return [[]];
    if (!hasMembers(element) || !this.types.holdsResource(element)) return [];
    return element.members.flatMap((member, i) =>
      this.pathsIn(member.type).map((path) => [i, ...path]),
    );
  }

  private flowsOf(unit: Unit): [to: Set<number>, from: () => Iterable<number>][] {
    const flows: [Set<number>, () => Iterable<number>][] = [];
    const functions = functionsOf(unit);
    const flowInto = (cellOf: (path: Path) => Set<number>, value: Expression): void => {
      for (const path of this.pathsIn(value.type))
        flows.push([cellOf(path), () => this.candidates(value, path)]);
    };
    for (const item of unit.items) {
      walkTree(item, (node) => {
        if (node.kind === "assign") flowInto((path) => this.cellAt(node.left, path), node.right);
        if (node.kind === "branch" && node.value && isFunction(item))
          flowInto((path) => this.cell(item.signature.mangledName, path), node.value);
        if (node.kind !== "call") return;
        functions.get(node.callee.mangledName)?.signature.parameters.forEach((parameter, i) => {
          flowInto((path) => this.cell(parameter, path), node.args[i]);
          for (const path of isByReference(parameter) ? this.pathsIn(parameter.type) : [])
            flows.push([this.cellAt(node.args[i], path), () => [...this.cell(parameter, path)]]);
        });
      });
    }
    return flows;
  }
}
