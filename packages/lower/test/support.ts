import { deepFreeze } from "@x/fixtures";
import { isFunction, validate, walkTree } from "@x/intermediate";
import { expect } from "vitest";
import { WEBGPU_PASSES } from "../src/webgpu.js";

/** Runs the passes up to `last`. None may change its input, or give a unit that is not valid. */
export function lowered(unit, last = WEBGPU_PASSES.at(-1)) {
  for (const pass of WEBGPU_PASSES.slice(0, WEBGPU_PASSES.indexOf(last) + 1)) {
    unit = pass(deepFreeze(unit));
    expect(validate(unit).map(({ message }) => `${pass.name}: ${message}`)).toEqual([]);
  }
  return unit;
}

const SYMBOLS = {
  add: "+",
  subtract: "-",
  multiply: "*",
  divide: "/",
  less: "<",
  greater: ">",
  equal: "==",
  lessOrEqual: "<=",
  logicalAnd: "&&",
  logicalOr: "||",
  assign: "",
};

/** A node as one line of pseudo-code. */
export function show(node) {
  const list = (nodes) => nodes.map(show).join(", ");
  const symbol = SYMBOLS[node?.op] ?? node?.op;
  switch (node?.kind) {
    case "symbol":
      return node.variable.name;
    case "constant":
      return node.values.length > 1 ? `(${node.values.join(" ")})` : String(node.values[0]);
    case "unary":
      return `${node.op}(${show(node.operand)})`;
    case "convert":
      return show(node.operand);
    case "binary":
      return `(${show(node.left)} ${symbol} ${show(node.right)})`;
    case "assign":
      return `${show(node.left)} ${symbol}= ${show(node.right)}`;
    case "index":
      return `${show(node.base)}[${show(node.index)}]`;
    case "member": {
      const { name } = node.base.type.members[node.member];
      return node.base.variable?.role === "anonymous" ? name : `${show(node.base)}.${name}`;
    }
    case "swizzle":
      return `${show(node.base)}.${node.components.map((i) => "xyzw"[i]).join("")}`;
    case "construct":
      return `[${list(node.args)}]`;
    case "call":
      return `${node.callee.name}(${list(node.args)})`;
    case "builtin":
      return `${node.op}(${list(node.args)})`;
    case "conditional":
      return `(${show(node.condition)} ? ${show(node.whenTrue)} : ${show(node.whenFalse)})`;
    case "compound":
    case "sequence":
      return (node.steps ?? node.statements).map(show).filter(Boolean).join("; ");
    case "declaration":
      return `var ${node.initializer ? show(node.initializer) : node.variable.name}`;
    case "if":
      return `if ${show(node.condition)} { ${show(node.whenTrue)} }${node.whenFalse ? ` else { ${show(node.whenFalse)} }` : ""}`;
    case "switch":
      return `switch ${show(node.selector)} { ${show(node.body)} }`;
    case "case":
      return node.value ? `case ${show(node.value)}` : "default";
    case "loop":
      return `loop (${show(node.condition)} | ${show(node.step)}) { ${show(node.body)} }`;
    case "branch":
      return node.value ? `${node.op} ${show(node.value)}` : node.op;
    default:
      return "";
  }
}

/** The code of each function with this name. HLSL's own entry point is `@main`. */
export function bodies(unit, name = "main") {
  return unit.items
    .filter((item) => isFunction(item) && item.signature.name === name)
    .map(({ body }) => show(body));
}

export function nodesOf(unit, test) {
  const found = [];
  for (const item of unit.items)
    walkTree(item, (node) => {
      if (test(node)) found.push(node);
    });
  return found;
}
