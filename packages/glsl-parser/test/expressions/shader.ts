import { spellType, type Stage, type TargetName, type Statement } from "@x/intermediate";
import type { CheckOptions } from "@x/semantics";
import { check } from "../../src/check.js";
import { parse } from "../../src/index.js";

export interface Setting extends CheckOptions {
  version?: string;
  extensions?: string[];
  globals?: string;
  stage?: Stage;
  target?: TargetName;
}

/** Checks statements as the body of `main`. */
export function checkBody(body: string, setting: Setting = {}) {
  const {
    version = "450",
    extensions = [],
    globals = "",
    stage = "vertex",
    target = "none",
  } = setting;
  const lines = extensions.map((name) => `#extension GL_${name} : enable\n`).join("");
  const source = `#version ${version}\n${lines}${globals}\nvoid main() { ${body} }`;
  const parsed = parse(source, { stage, target });
  const { unit, diagnostics } = check(parsed.tree, setting);
  const errors = [...parsed.diagnostics, ...diagnostics].filter((d) => d.severity === "error");
  return { unit, errors, warnings: diagnostics.filter((d) => d.severity === "warning") };
}

export function errorCodes(body: string, setting?: Setting): string[] {
  return checkBody(body, setting).errors.map((error) => error.code);
}

export function notesOf(body: string, setting?: Setting): string[] {
  return checkBody(body, setting).errors.flatMap((error) =>
    error.notes.map((note) => note.message),
  );
}

export function lastStatement(body: string, setting?: Setting): Statement {
  const { unit, errors } = checkBody(body, setting);
  if (errors.length > 0) throw new Error(errors[0].message);
  const main = unit.items.at(-1);
  const last = main?.kind === "function" ? main.body?.statements.at(-1) : undefined;
  if (!last) throw new Error("main has no statement");
  return last;
}

/** An expression in prefix form, with its conversions and constants: `add(float(i), 1)`. */
export function outline(node: Statement): string {
  const apply = (name: string, parts: readonly Statement[]) =>
    `${name}(${parts.map(outline).join(", ")})`;
  switch (node.kind) {
    case "symbol":
      return node.variable.name;
    case "constant":
      return node.values.join(" ");
    case "convert":
      return apply(spellType(node.type), [node.operand]);
    case "unary":
      return apply(node.op, [node.operand]);
    case "binary":
    case "assign":
      return apply(node.op, [node.left, node.right]);
    case "construct":
      return apply(`new ${spellType(node.type)}`, node.args);
    case "call":
      return apply(node.callee.mangledName.replace("(", ":"), node.args);
    case "builtin":
      return apply(node.op, node.args);
    case "compound":
      return node.steps.map(outline).join("; ");
    case "sequence":
      return `{${node.statements.map(outline).join("; ")}}`;
    default:
      return node.kind;
  }
}

export function lowered(body: string, setting?: Setting): string {
  return outline(lastStatement(body, setting));
}
