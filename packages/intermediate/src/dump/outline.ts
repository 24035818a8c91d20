/** What each node prints: its own lines, and where its children go. */
import { NO_POSITION, type Position } from "@x/diagnostics";
import { withComponents, INT, UINT } from "../types/create.js";
import { BRANCH_OPERATORS } from "../operations/operators.js";
import { constantNode, sequenceNode, symbolNode } from "../tree/create.js";
import type {
  BuiltinCall,
  Conditional,
  Construction,
  Expression,
  MemberAccess,
  SymbolReference,
} from "../tree/expression.js";
import type { FunctionDefinition, If, Loop, Node } from "../tree/statement.js";
import { isAnonymous } from "../tree/symbols.js";
import { hasMembers } from "../types/query.js";
import { constantLines } from "./constants.js";
import {
  callLabel,
  constructionLabel,
  conversionLabel,
  loopControlLabel,
  SELECTION_CONTROL_LABELS,
} from "./labels.js";
import { operationLabel } from "./operation-labels.js";
import { typeText } from "./type.js";

/** A line or a node, `indent` levels below the node that gave it. */
export interface Entry {
  readonly content: string | Node;
  readonly indent: number;
  readonly at: Position;
}

const entry = (content: string | Node, indent: number, at: Position): Entry => ({
  content,
  indent,
  at,
});

function headed(heading: string, children: readonly (Node | string)[], at: Position): Entry[] {
  return [entry(heading, 0, at), ...children.map((child) => entry(child, 1, at))];
}

function operation(label: string, node: Expression, children: readonly Node[]): Entry[] {
  return headed(`${label} (${typeText(node)})`, children, node.at);
}

function symbolOutline(node: SymbolReference): Entry[] {
  const { name, values, specExpression } = node.variable;
  const value = values ? constantLines(node.type, values) : specExpression ? [specExpression] : [];
  // The name of a function that is passed as a value is mangled.
  return headed(`'${name.split("(")[0]}' (${typeText(node)})`, value, node.at);
}

function memberOutline(node: MemberAccess): Entry[] {
  const { base } = node;
  const holder = base.type.kind === "reference" ? base.type.block : base.type;
  const name = hasMembers(holder) ? holder.members[node.member].name : "";
  const implied = node.implied || (base.kind === "symbol" && isAnonymous(base.variable));
  const indexType = implied ? UINT : INT;
  const index = constantNode(indexType, [node.member], node.at);
  return operation(`${name}: direct index for structure`, node, [base, index]);
}

function constructionHeading({ type, heading }: Construction): string {
  if (heading === "structure") return "Construct structure";
  return constructionLabel(heading === "floats" ? withComponents(type, "float") : type);
}

function componentList(components: readonly number[], at: Position): Node {
  return sequenceNode(
    components.map((component) => constantNode(INT, [component], at)),
    at,
  );
}

function builtinOutline(node: BuiltinCall): Entry[] {
  const { operationPrecision } = node;
  const differs = operationPrecision !== "none" && operationPrecision !== node.precision;
  const suffix = differs ? `, operation at ${operationPrecision}` : "";
  return headed(`${operationLabel(node)} (${typeText(node)}${suffix})`, node.args, node.at);
}

function selectionOutline(node: If | Conditional): Entry[] {
  const type = node.kind === "if" ? " temp void" : typeText(node);
  const evaluation = node.kind === "if" || node.shortCircuit ? "" : ": no shortcircuit";
  return headed(
    `Test condition and select (${type})${evaluation}${SELECTION_CONTROL_LABELS[node.control]}`,
    [
      "Condition",
      node.condition,
      ...(node.whenTrue ? ["true case", node.whenTrue] : ["true case is null"]),
      ...(node.whenFalse ? ["false case", node.whenFalse] : []),
    ],
    node.at,
  );
}

function loopOutline(node: Loop): Entry[] {
  return headed(
    `Loop with condition ${node.testFirst ? "" : "not "}tested first${loopControlLabel(node.control)}`,
    [
      ...(node.condition ? ["Loop Condition", node.condition] : ["No loop condition"]),
      ...(node.body ? ["Loop Body", node.body] : ["No loop body"]),
      ...(node.step ? ["Loop Terminal Expression", node.step] : []),
    ],
    node.at,
  );
}

function functionOutline({ signature, body, at }: FunctionDefinition): Entry[] {
  const type = typeText({
    type: signature.returnType,
    qualifier: signature.returnQualifier,
    precision: signature.returnPrecision,
  });
  return [
    entry(`Function Definition: ${signature.mangledName} (${type})`, 0, at),
    entry("Function Parameters: ", 1, at),
    ...signature.parameters.map((parameter) => entry(symbolNode(parameter, at), 2, at)),
    ...(body ? [entry(body, 1, at)] : []),
  ];
}

export function outline(node: Node): Entry[] {
  const { at } = node;
  switch (node.kind) {
    case "symbol":
      return symbolOutline(node);
    case "constant":
      return headed("Constant:", constantLines(node.type, node.values), at);
    case "unary":
      return operation(operationLabel(node), node, [node.operand]);
    case "binary":
      return operation(operationLabel(node), node, [node.left, node.right]);
    case "assign":
      return operation(operationLabel(node), node, [node.left, node.right]);
    case "convert":
      return operation(conversionLabel(node), node, [node.operand]);
    case "construct":
      return operation(constructionHeading(node), node, node.args);
    case "index": {
      const label = node.index.kind === "constant" ? "direct index" : "indirect index";
      return operation(label, node, [node.base, node.index]);
    }
    case "member":
      return memberOutline(node);
    case "swizzle":
      return operation("vector swizzle", node, [node.base, componentList(node.components, at)]);
    case "call":
      return operation(callLabel(node.callee), node, node.args);
    case "builtin":
      return builtinOutline(node);
    case "compound":
      if (node.form === "bare") return node.steps.map((step) => entry(step, 0, at));
      if (node.form === "comma") return operation("Comma", node, node.steps);
      return headed("Sequence", node.steps, at);
    case "conditional":
    case "if":
      return selectionOutline(node);
    case "sequence":
      return headed("Sequence", node.statements, at);
    case "declaration":
      return node.initializer ? [entry(node.initializer, 0, NO_POSITION)] : [];
    case "switch":
      return [
        entry(`switch${SELECTION_CONTROL_LABELS[node.control]}`, 0, at),
        ...headed("condition", [node.selector], at),
        ...headed("body", [node.body], at),
      ];
    case "case":
      return node.value
        ? headed("case:  with expression", [node.value], at)
        : headed("default: ", [], at);
    case "loop":
      return loopOutline(node);
    case "branch": {
      const heading = BRANCH_OPERATORS[node.op];
      return node.value
        ? headed(`${heading} with expression`, [node.value], at)
        : headed(heading, [], at);
    }
    case "function":
      return functionOutline(node);
  }
}
