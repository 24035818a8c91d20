/** Statements. Locals have names of their own in a function, so braces that only scope are dropped. */
import {
  innermostElement,
  isExpression,
  isOpaque,
  type Branch,
  type Declaration,
  type If,
  type Sequence,
  type Statement,
} from "@x/intermediate";
import { mentionCount } from "../analysis/usage.js";
import { append, indented, nested } from "../code.js";
import { lacking, type Context } from "../context.js";
import { emitEffects, emitValue } from "../expressions/expression.js";
import { plainPlace } from "../expressions/place.js";
import { typeText } from "../types.js";
import { emitLoop } from "./loop.js";
import { emitSwitch } from "./switch.js";

export function blockOf(context: Context, statement: Statement | null): string[] {
  return nested(context, () => statement && emitStatement(context, statement))[0];
}

function emitDeclaration(context: Context, { variable, initializer }: Declaration): void {
  const isLocal =
    ["temporary", "readOnly"].includes(variable.qualifier.storage) &&
    !isOpaque(innermostElement(variable.type));
  if (!isLocal || context.places.has(variable)) {
    if (initializer) emitEffects(context, initializer);
    return;
  }
  const name = context.names.local(variable.name);
  context.places.set(variable, plainPlace(name, variable.type));
  if (
    initializer?.kind === "assign" &&
    initializer.left.kind === "symbol" &&
    mentionCount(initializer, variable) === 1
  ) {
    const value = emitValue(context, initializer.right);
    context.block.push(`var ${name} = ${value};`);
    return;
  }
  context.block.push(`var ${name}: ${typeText(context, variable.type)};`);
  if (initializer) emitEffects(context, initializer);
}

function emitIf(context: Context, first: If): void {
  const lines = [
    `if ${emitValue(context, first.condition)} {`,
    ...indented(blockOf(context, first.whenTrue)),
  ];
  let rest = first.whenFalse;
  let opened = 0;
  const depth = context.depth;
  for (; rest?.kind === "if"; rest = rest.whenFalse) {
    const { condition } = rest;
    context.depth++;
    const [before, code] = nested(context, () => emitValue(context, condition));
    if (before.length > 0) [opened, context.depth] = [opened + 1, context.depth + 1];
    const head =
      before.length > 0 ? ["} else {", ...before, `if ${code} {`] : [`} else if ${code} {`];
    for (const line of [...head, ...indented(blockOf(context, rest.whenTrue))]) lines.push(line);
  }
  append(context, [
    ...lines,
    ...(rest ? ["} else {", ...indented(blockOf(context, rest))] : []),
    "}".repeat(opened + 1),
  ]);
  context.depth = depth;
}

function emitBranch(context: Context, { op, value }: Branch): void {
  if (op === "ignoreIntersection" || op === "terminateRay") lacking(context, "ray tracing");
  if (op === "return" && value) {
    const code = emitValue(context, value);
    context.block.push(code ? `return ${code};` : "return;");
  } else {
    context.block.push(op === "demote" || op === "terminateInvocation" ? "discard;" : `${op};`);
  }
}

function emitSequence(context: Context, { statements }: Sequence): void {
  const { block } = context;
  const start = block.length;
  for (const statement of statements) emitStatement(context, statement);
  // The tree has a `for` loop's variable before the loop. HLSL's may outlive it, so it stays there.
  const isLoop =
    statements.length === 2 && statements[1].kind === "loop" && context.unit.language === "glsl";
  if (isLoop && block[start].startsWith("var ") && block[start + 1].startsWith("for (; ")) {
    block.splice(start, 2, `for (${block[start]} ${block[start + 1].slice("for (; ".length)}`);
  }
}

export function emitStatement(context: Context, node: Statement): void {
  if (node.at >= 0) context.at = node.at;
  if (isExpression(node)) return emitEffects(context, node);
  switch (node.kind) {
    case "sequence":
      return emitSequence(context, node);
    case "declaration":
      return emitDeclaration(context, node);
    case "if":
      return emitIf(context, node);
    case "switch":
      return emitSwitch(context, node);
    case "loop":
      return emitLoop(context, node);
    case "branch":
      return emitBranch(context, node);
    case "case":
      lacking(context, "case labels inside other statements");
  }
}
