/** Answers an editor's questions about a tree: an expression's type, and a name's declaration. */
import { ERROR, spellType, type Type } from "@x/intermediate";
import type { IncludeResolver } from "@x/preprocessor";
import {
  createRecorder,
  declaredTypes,
  memberHolder,
  type Builtins,
  type ExpressionType,
  type Members,
  type Records,
} from "@x/semantics";
import { analyzeTree, declarationFinder, type Placed } from "@x/syntax";
import type { GlslCheckOptions } from "../check/options.js";
import { checkTree, type CheckResult } from "../check/unit.js";
import type { Expression, Identifier, SyntaxTree } from "../syntax/index.js";
import { GLSL_TREES } from "./print.js";
import { analyzeScopes } from "./scopes.js";
import { listBuiltins, listMembers } from "./vocabulary.js";
import { walk } from "./walk.js";

export interface Analysis extends CheckResult {
  /** Also of a name where it is declared. Null if the expression has an error, or is only the name of a function or a method. */
  readonly typeOf: (expression: Expression) => ExpressionType | null;
  /** The name in the declaration of a variable, field, type or overload. Null for a built-in. */
  readonly declarationOf: (name: Identifier) => Identifier | null;
  /** The fields and methods of an expression's type. */
  readonly membersOf: (expression: Expression) => Members;
  /** What the shader can use without declaring it. The lists are made anew on each call. */
  readonly builtins: () => Builtins;
}

function declarationsIn(tree: SyntaxTree, { types, callees }: Records): Analysis["declarationOf"] {
  const declared: Placed<Identifier>[] = [];
  const used: Placed<Identifier>[] = [];
  walk(tree, {
    declarator: ({ name, at }) => declared.push([name, at], [name, name.at]),
    "function-prototype": ({ name, at }) => declared.push([name, at], [name, name.at]),
    member({ object, member }) {
      const holder = memberHolder(types.get(object) ?? ERROR);
      used.push([member, holder?.members.find(({ name }) => name === member.name)?.at]);
    },
    call(node) {
      if (node.callee.kind === "identifier") used.push([node.callee, callees.get(node)?.at]);
    },
  });
  return declarationFinder(analyzeScopes(tree), declared, used);
}

function typesOfNames(tree: SyntaxTree, recorder: Records): Map<Expression, Type> {
  const declared = declaredTypes(recorder);
  const types = new Map<Expression, Type>();
  walk(tree, {
    identifier(node, ancestors) {
      const { at } = ancestors[ancestors.length - 1];
      const type = declared.get(`${node.at} ${node.name}`) ?? declared.get(`${at} ${node.name}`);
      if (type) types.set(node, type);
    },
  });
  return types;
}

function analyzeExpanded(tree: SyntaxTree, options: GlslCheckOptions): Analysis {
  const recorder = createRecorder();
  const staged = { ...options, stage: options.stage ?? "fragment" };
  const result = checkTree(tree, staged, recorder);
  let declared: Map<Expression, Type> | undefined;
  return {
    ...result,
    typeOf(expression) {
      const type =
        recorder.types.get(expression) ??
        (declared ??= typesOfNames(tree, recorder)).get(expression) ??
        ERROR;
      return type === ERROR ? null : { type, name: spellType(type) };
    },
    membersOf: (expression) => listMembers(recorder.types.get(expression) ?? ERROR),
    builtins: () => listBuiltins(tree, staged),
    declarationOf: declarationsIn(tree, recorder),
  };
}

export interface AnalyzeOptions extends GlslCheckOptions {
  /** Finds the files that a tree which keeps its directives includes. */
  include?: IncludeResolver;
}

/**
 * Checks a tree as `check` does. Without a stage, it is taken for a fragment shader. A tree that
 * keeps its directives is checked with them carried out, and its nodes are answered in every branch.
 */
export function analyze(tree: SyntaxTree, options: AnalyzeOptions = {}): Analysis {
  return analyzeTree(tree, GLSL_TREES, options.include, (built) => analyzeExpanded(built, options));
}
