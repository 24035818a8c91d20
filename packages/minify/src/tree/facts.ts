/** What an expression does: its effects, what it writes, and its precision. */
import { isNumeric, NO_PRECISION, some, type Entity, type Expression } from "./nodes.js";

/** Their result depends on their arguments alone, and has the highest precision among those. */
const ARITHMETIC = /* @__PURE__ */ new Set(
  `radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2
  sqrt inversesqrt abs sign floor trunc round roundEven ceil fract mod min max clamp mix step
  smoothstep length distance dot cross normalize faceforward reflect refract matrixCompMult
  outerProduct transpose determinant inverse lessThan lessThanEqual greaterThan greaterThanEqual
  equal notEqual any all not isnan isinf`.split(/\s+/),
);
const CONSTRUCTOR = /^(?:float|u?int|bool|double|[biud]?vec[234]|d?mat[234](?:x[234])?)$/;
const SAMPLING = /^(?:texture(?!Footprint)|texelFetch|shadow[12]D)/;
/** The other built-in functions that only give a value. Any function not listed may do anything. */
const OTHER_PURE = /^(?:dFd[xy]|fwidth|(?:un)?pack[HSU]|\w+BitsTo[A-Z]|layout$)/;

type BuiltIn = "constructor" | "arithmetic" | "sampling" | "pure" | "other";

const builtIns = /* @__PURE__ */ new Map<string, BuiltIn>();

function classify(name: string): BuiltIn {
  if (CONSTRUCTOR.test(name)) return "constructor";
  if (ARITHMETIC.has(name)) return "arithmetic";
  if (SAMPLING.test(name)) return "sampling";
  return OTHER_PURE.test(name) ? "pure" : "other";
}

/** Null for anything but a call of a built-in function or a constructor. */
function builtInOf({ kind, text, entity }: Expression): BuiltIn | null {
  if (kind !== "call" || entity) return null;
  let builtIn = builtIns.get(text);
  if (!builtIn) builtIns.set(text, (builtIn = classify(text)));
  return builtIn;
}

export function isConstructor(node: Expression): boolean {
  return builtInOf(node) === "constructor";
}

function isArithmeticCall(node: Expression): boolean {
  const builtIn = builtInOf(node);
  return builtIn === "arithmetic" || builtIn === "constructor";
}

export function isStep({ kind, text }: Expression): boolean {
  return kind === "postfix" || (kind === "prefix" && (text === "++" || text === "--"));
}

export function callHasEffects(node: Expression): boolean {
  return node.entity ? node.entity.effects : builtInOf(node) === "other";
}

/** Whether the node itself, not its operands, does more than give a value. */
export function hasEffect(node: Expression): boolean {
  return node.kind === "call" ? callHasEffects(node) : node.kind === "assign" || isStep(node);
}

export function isPure(node: Expression): boolean {
  return !some(node, hasEffect);
}

/** Whether it may take a derivative, and so must not move under a condition. */
export function needsUniformFlow(node: Expression): boolean {
  return some(node, (part) => part.kind === "call" && !isArithmeticCall(part));
}

export function isSelection({ kind }: Expression): boolean {
  return kind === "member" || kind === "index";
}

/** The variable that `a.b[i]` is part of. */
export function rootOf(node: Expression): Entity | null {
  while (isSelection(node)) node = node.operands[0];
  return node.kind === "name" ? node.entity : null;
}

/** Whether the operand at `index` may be written. */
export function writesOperand(node: Expression, index: number): boolean {
  if (node.kind !== "call") return index === 0 && (node.kind === "assign" || isStep(node));
  if (!callHasEffects(node)) return false;
  if (node.entity?.declarations.length === 0) return true;
  return (
    node.entity?.declarations.some(({ bodies }) => bodies[0][index]?.entity?.storage === "out") ??
    true
  );
}

/** Whether a compiler may work out its value. */
export function isConstant(node: Expression): boolean {
  return !some(
    node,
    ({ kind, entity }) =>
      entity !== null &&
      (kind === "name" ? entity.storage !== "const" : entity.role === "function"),
  );
}

/** Whether it is computed at the highest precision among its operands. */
export function takesHighestPrecision(node: Expression): boolean {
  if (node.kind === "binary") return node.text !== "<<" && node.text !== ">>";
  return node.kind === "prefix" || isArithmeticCall(node);
}

/** No higher than its real precision. */
export function precisionOf(node: Expression): number {
  if (node.entity) return node.entity.precision;
  if (node.kind === "literal" || (isNumeric(node.type) && node.type.scalar === "bool"))
    return NO_PRECISION;
  const { operands } = node;
  if (node.kind === "conditional")
    return Math.max(precisionOf(operands[1]), precisionOf(operands[2]));
  if (node.kind === "sequence") return precisionOf(operands[operands.length - 1]);
  if (takesHighestPrecision(node))
    return operands.reduce((most, operand) => Math.max(most, precisionOf(operand)), NO_PRECISION);
  const followsFirst = node.kind !== "call" || builtInOf(node) === "sampling";
  return followsFirst && operands.length > 0 ? precisionOf(operands[0]) : NO_PRECISION;
}
