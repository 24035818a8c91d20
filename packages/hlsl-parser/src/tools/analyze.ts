/** Answers an editor's questions about a tree: an expression's type, and a name's declaration. */
import type { Position } from "@x/diagnostics";
import { ERROR, hasMembers, type Type } from "@x/intermediate";
import type { IncludeResolver } from "@x/preprocessor";
import {
  createRecorder,
  declaredTypes,
  type Builtins,
  type ExpressionType,
  type Members,
  type Records,
} from "@x/semantics";
import { analyzeTree, declarationFinder, type Placed } from "@x/syntax";
import type { Context } from "../check/context.js";
import { heldType } from "../check/expressions/scalars.js";
import type { HlslCheckOptions } from "../check/options.js";
import { findIn } from "../check/symbols.js";
import { spellType } from "../check/types/spell.js";
import { checkTree, type CheckResult } from "../check/unit.js";
import type { Expression, TranslationUnit } from "../syntax/index.js";
import { HLSL_TREES } from "./print.js";
import { analyzeScopes, type Named } from "./scopes.js";
import { listBuiltins, listMembers } from "./vocabulary.js";
import { walk } from "./walk.js";

export interface Analysis extends CheckResult {
  /**
   * Also of a node that declares a name.
   * Null if the expression has an error, or is only the name of a function or a method. In a
   * template, it is the type in the last instance.
   */
  readonly typeOf: (expression: Expression | Named) => ExpressionType | null;
  /** The node that declares a variable, field, type or overload. Null for a built-in. */
  readonly declarationOf: (name: Named) => Named | null;
  /** The fields and methods of an expression's type. */
  readonly membersOf: (expression: Expression) => Members;
  /** What the shader can use without declaring it. The lists are made anew on each call. */
  readonly builtins: () => Builtins;
}

function memberPosition(context: Context, objectType: Type, name: string): Position | undefined {
  const type = heldType(context, objectType);
  const struct = context.structs.get(type);
  const entity = struct && findIn(struct.scope, name);
  if (entity?.kind === "field") return entity.owner.type.members[entity.index].at;
  if (entity?.kind === "variable") return entity.variable.at;
  return hasMembers(type) ? type.members.find((member) => member.name === name)?.at : undefined;
}

function declarationsIn(
  context: Context,
  tree: TranslationUnit,
  { types, callees }: Records,
): Analysis["declarationOf"] {
  const declared: Placed<Named>[] = [];
  const used: Placed<Named>[] = [];
  walk(tree, {
    declarator: (node) => declared.push([node, node.at]),
    function: (node) => declared.push([node, node.at]),
    member: (node) =>
      used.push([node, memberPosition(context, types.get(node.object) ?? ERROR, node.name)]),
    call(node) {
      if ("name" in node.callee) used.push([node.callee, callees.get(node)?.at]);
    },
  });
  return declarationFinder(analyzeScopes(tree), declared, used);
}

function analyzeExpanded(tree: TranslationUnit, options: HlslCheckOptions): Analysis {
  const recorder = createRecorder();
  const stage = options.stage ?? tree.stage ?? "fragment";
  const context = checkTree(tree, { ...options, stage }, recorder);
  let declared: Map<string, Type> | undefined;
  return {
    unit: context.unit,
    diagnostics: context.log.diagnostics,
    typeOf(expression) {
      const key = "name" in expression ? `${expression.at} ${expression.name}` : "";
      const type =
        recorder.types.get(expression) ?? (declared ??= declaredTypes(recorder)).get(key) ?? ERROR;
      return type === ERROR ? null : { type, name: spellType(context, type) };
    },
    membersOf: (expression) => listMembers(context, recorder.types.get(expression) ?? ERROR),
    builtins: () => listBuiltins(context),
    declarationOf: declarationsIn(context, tree, recorder),
  };
}

export interface AnalyzeOptions extends HlslCheckOptions {
  /** Finds the files that a tree which keeps its directives includes. */
  include?: IncludeResolver;
}

/**
 * Checks a tree as `check` does. Without a stage, it is taken for a fragment shader. A tree that
 * keeps its directives is checked with them carried out, and its nodes are answered in every branch.
 */
export function analyze(tree: TranslationUnit, options: AnalyzeOptions = {}): Analysis {
  return analyzeTree(tree, HLSL_TREES, options.include, (built) => analyzeExpanded(built, options));
}
