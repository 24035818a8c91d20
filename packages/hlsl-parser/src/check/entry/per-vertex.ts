/**
 * `GetAttributeAtVertex`. Its argument is only a copy, so it is traced back through parameters and
 * variables to the input that it came from, which becomes an array with a value for each vertex.
 */
import type { Position } from "@x/diagnostics";
import {
  accessRoot,
  arrayType,
  changeQualifier,
  compoundNode,
  Flag,
  scalarKindOf,
  walkTree,
  type Expression,
  type Statement,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { assign, castTo, temporary } from "../expressions/index.js";
import { whenReached } from "../reach.js";
import { type Access, accessesOf, descend, reroot } from "./accesses.js";
import { copyVariable, wireValue } from "./copies.js";
import { badVertexAttribute } from "./messages.js";
import type { EntryPoint } from "./state.js";

const TRIANGLE_VERTICES = 3;

/** The arguments that a parameter is given, or the values that a variable is assigned. */
function sourcesOf({ unit }: Context, variable: Variable): Expression[] {
  const sources: Expression[] = [];
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "assign" && node.left.kind === "symbol" && node.left.variable === variable)
        sources.push(node.right);
      const index = node.kind === "call" ? node.callee.parameters.indexOf(variable) : -1;
      if (node.kind === "call" && index >= 0) sources.push(node.args[index]);
    });
  }
  return sources;
}

/** The entry point's parameter that the value is a part of. Null unless there is exactly one way. */
function trace(context: Context, point: EntryPoint, value: Expression): [number, Access[]] | null {
  const seen = new Set<Variable>();
  let path: Access[] = [];
  for (;;) {
    const root = accessRoot(value);
    if (root.kind !== "symbol" || seen.has(root.variable)) return null;
    seen.add(root.variable);
    path = accessesOf(value).concat(path);
    const index = point.function.parameters.indexOf(root.variable);
    if (index >= 0) return [index, path];
    const sources = sourcesOf(context, root.variable);
    const distinct = new Set(
      sources.map((source) => (source.kind === "symbol" ? source.variable : source)),
    );
    if (distinct.size !== 1) return null;
    [value] = sources;
  }
}

/** Other reads of the input then take the value of the first vertex. */
function makePerVertex(
  context: Context,
  point: EntryPoint,
  index: number,
  variable: Variable,
): void {
  const { flags } = variable.qualifier;
  const input = point.inputs[index];
  if (!input || flags & Flag.perVertexEXT) return;
  const dropped = scalarKindOf(variable.type) === "float" ? Flag.flat : 0;
  variable.type = arrayType(variable.type, TRIANGLE_VERTICES);
  variable.qualifier = changeQualifier(variable.qualifier, {
    flags: (flags & ~dropped) | Flag.perVertexEXT,
  });
  const copy = copyVariable(
    { context, direction: "input", vertex: null, at: point.at },
    input,
    point.args[index],
  );
  point.body[point.copyIndexes[index]] = copy;
}

export function attributeAtVertex(
  context: Context,
  attribute: Expression,
  vertex: Expression,
  at: Position,
): Expression {
  const result = temporary("@attribute", attribute.type, at);
  const steps: Statement[] = [result];
  context.entry.pendingWrites.push((point) => {
    const [index = -1, whole = []] = trace(context, point, attribute) ?? [];
    const input = point.inputs[index];
    const [port, path] = input ? descend(input.port, whole) : [];
    if (
      port?.kind !== "wire" ||
      !path ||
      port.variable.qualifier.builtIn ||
      !(port.variable.qualifier.flags & (Flag.flat | Flag.perVertexEXT))
    ) {
      whenReached(context, result.variable, () => context.log.report(badVertexAttribute, at));
      return;
    }
    makePerVertex(context, point, index, port.variable);
    const wire = wireValue({ context, direction: "input", vertex, at }, port);
    const value = castTo(context, wire, path[0]?.base.type ?? attribute.type, at);
    steps.unshift(assign(context, result, reroot(path, value), at));
  });
  return compoundNode(attribute.type, "sequence", steps, at);
}
