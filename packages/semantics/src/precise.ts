/**
 * `precise` (GLSL 4.9) covers every operation that contributes to a value, in the same function or
 * through a global. This marks them, following assignments backwards from each precise object.
 */
import {
  walkTree,
  Flag,
  withFlags,
  innermostElement,
  scalarKindOf,
  type Assignment,
  type Expression,
  type Unary,
  type Node,
  type Variable,
  type Unit,
} from "@x/intermediate";

/** A variable, or a member of one at some depth. Elements and components are not told apart. */
interface Place {
  readonly variable: Variable;
  readonly path: readonly number[];
}

interface Write extends Place {
  readonly node: Assignment | Unary;
  readonly target: Expression;
}

interface Analysis {
  readonly writes: Map<Variable, Write[]>;
  readonly seen: Map<Variable, Set<string>>;
  readonly pending: Place[];
}

const STEPS = ["preIncrement", "preDecrement", "postIncrement", "postDecrement"];
const ARITHMETIC =
  /^(add|subtract|multiply|divide|modulo|negate|dot|mod|matrixCompMult|.*Times.*|.*crement)$/;

function isPrecise(node: Expression): boolean {
  return (node.qualifier.flags & Flag.precise) !== 0;
}

function mark(node: Expression): void {
  node.qualifier = withFlags(node.qualifier, Flag.precise);
}

function placeOf(access: Expression): Place | null {
  const path: number[] = [];
  let node = access;
  for (; "base" in node; node = node.base) if (node.kind === "member") path.push(node.member);
  return node.kind === "symbol" ? { variable: node.variable, path: path.reverse() } : null;
}

function enqueue({ seen, pending }: Analysis, place: Place): void {
  const paths = seen.get(place.variable) ?? new Set();
  seen.set(place.variable, paths);
  const key = place.path.join();
  if (!paths.has(key)) pending.push(place);
  paths.add(key);
}

/** If not, all of the access counts. Otherwise `p = p.next` or `s = f(s.x)` would make paths without end. */
function sharesParts(access: Expression, value: Expression): boolean {
  for (let node = access; "base" in node; node = node.base)
    if (node.base.type.kind === "reference") return false;
  return innermostElement(access.type) === innermostElement(value.type);
}

/** `part` is the path to the member of the value that is precise; empty when all of it is. */
function markValue(analysis: Analysis, value: Expression, part: readonly number[]): void {
  if (part.length > 0 && value.kind === "construct" && value.type.kind === "struct") {
    return markValue(analysis, value.args[part[0]], part.slice(1));
  }
  walkTree(value, (node) => {
    if (!("type" in node)) return true;
    const place = placeOf(node);
    if (place) {
      if (part.length === 0) mark(node);
      const path = sharesParts(node, value) ? [...place.path, ...part] : place.path;
      enqueue(analysis, { variable: place.variable, path });
      return false;
    }
    const exact = node.kind !== "unary" && scalarKindOf(node.type) === "int";
    if ("op" in node && ARITHMETIC.test(node.op) && !exact) mark(node);
    return true;
  });
}

/** Marks the steps of an access from the one that reaches the precise object, `depth` members in. */
function markTarget(target: Expression, depth: number): void {
  const steps = [target];
  for (let node = target; "base" in node; node = node.base) steps.push(node.base);
  let inside = false;
  for (const step of steps.reverse()) {
    if (step.kind === "member") depth--;
    inside ||= depth <= 0 || isPrecise(step);
    if (inside) mark(step);
  }
}

function markWrite(analysis: Analysis, write: Write, precise: Place): void {
  const { node, path, target } = write;
  if (path.some((member, i) => i < precise.path.length && member !== precise.path[i])) return;
  const part = precise.path.slice(path.length);
  if (part.length === 0) markTarget(target, precise.path.length);
  if (ARITHMETIC.test(node.op)) mark(node);
  if (node.kind === "assign") markValue(analysis, node.right, part);
}

function recordWrite(analysis: Analysis, node: Assignment | Unary, target: Expression): void {
  const place = placeOf(target);
  if (!place) return;
  const writes = analysis.writes.get(place.variable) ?? [];
  analysis.writes.set(place.variable, writes);
  writes.push({ ...place, node, target });
  let access = target;
  while (!isPrecise(access) && "base" in access) access = access.base;
  if (isPrecise(access)) enqueue(analysis, place);
}

function survey(analysis: Analysis, item: Node, returned: Expression[]): void {
  const returnsPrecise =
    item.kind === "function" && (item.signature.returnQualifier.flags & Flag.precise) !== 0;
  walkTree(item, (node) => {
    if (node.kind === "assign") recordWrite(analysis, node, node.left);
    if (node.kind === "unary" && STEPS.includes(node.op)) recordWrite(analysis, node, node.operand);
    if (node.kind === "branch" && node.value && returnsPrecise) returned.push(node.value);
  });
}

export function propagatePrecise(unit: Unit): void {
  const analysis: Analysis = { writes: new Map(), seen: new Map(), pending: [] };
  const returned: Expression[] = [];
  for (const item of unit.items) survey(analysis, item, returned);
  for (const value of returned) markValue(analysis, value, []);
  for (let place = analysis.pending.pop(); place; place = analysis.pending.pop()) {
    for (const write of analysis.writes.get(place.variable) ?? [])
      markWrite(analysis, write, place);
  }
}
