/** Identifiers in expressions. */
import { suggest } from "@x/diagnostics";
import {
  constantNode,
  createVariable,
  ERROR,
  Flag,
  simpleType,
  symbolNode,
  TEMPORARY,
  type Expression,
  type Variable,
} from "@x/intermediate";
import { buildMember } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { isAnyExtensionOn } from "../availability.js";
import type { Context } from "../context.js";
import { lookupName, reportAbsentBuiltIn, visibleNames } from "../names.js";
import { declaredAt, type Entry, type FunctionsEntry } from "../symbols.js";
import { noteUse } from "../uses.js";
import { errorExpression } from "./error.js";
import * as messages from "./messages.js";

const DESCRIPTIONS = {
  type: "a type",
  functions: "a function",
  blockName: "the name of a block, whose members need an instance name or none",
} as const;

function variableValue(variable: Variable, at: number): Expression {
  const { values, qualifier } = variable;
  if (!values || qualifier.storage !== "const" || qualifier.flags & Flag.specConstant) {
    return symbolNode(variable, at);
  }
  const constant = constantNode(variable.type, values, at);
  constant.precision = variable.precision;
  return constant;
}

/** Declares the name, so that its later uses in this scope are not reported again. */
function reportUnknown(context: Context, node: syntax.Identifier): Expression {
  const { name, at } = node;
  if (!reportAbsentBuiltIn(context, name, node)) {
    const report = context.log.report(messages.unknownName, node, name);
    suggest(report, name, () => visibleNames(context, name));
  }
  const variable = createVariable(name, ERROR, TEMPORARY, "none", at);
  context.symbols.add(name, { kind: "variable", variable });
  return errorExpression(at);
}

/** Some built-in functions of cooperative matrices take a function, by its name. */
function functionValue(entry: FunctionsEntry, at: number): Expression {
  const { mangledName } = entry.overloads[0].signature;
  return symbolNode(createVariable(mangledName, simpleType("function"), TEMPORARY, "none", at), at);
}

function namesFunctionValue(context: Context, entry: Entry): entry is FunctionsEntry {
  const extensions = [
    "GL_NV_cooperative_matrix2",
    "GL_EXT_cooperative_matrix_maintenance1",
  ] as const;
  return entry.kind === "functions" && isAnyExtensionOn(context, extensions);
}

export function checkName(context: Context, node: syntax.Identifier): Expression {
  const { name, at } = node;
  const entry = lookupName(context, name);
  if (!entry) return reportUnknown(context, node);
  if (entry.kind === "variable" || entry.kind === "member") {
    noteUse(context, name, entry, node);
    if (entry.kind === "variable") return variableValue(entry.variable, at);
    return buildMember(symbolNode(entry.variable, at), entry.index, at);
  }
  const description = DESCRIPTIONS[entry.kind];
  if (namesFunctionValue(context, entry)) return functionValue(entry, at);
  context.log
    .report(messages.notAValue, node, name, description)
    .note("it is declared here", declaredAt(entry));
  return errorExpression(at);
}
