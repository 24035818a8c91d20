/** `-gV`: functions, scopes, variables and lines, for source-level debuggers such as RenderDoc. */
import {
  innermostElement,
  isAnonymous,
  isExpression,
  isNumeric,
  UINT,
  walkTree,
  type FunctionDefinition,
  type Variable,
} from "@x/intermediate";
import { DebugInfo, DebugInfoFlags, Op, StorageClass } from "@x/spirv/encoding";
import type { Context, DeclaredFunction } from "../context.js";
import { globalOpcode, type Id, isConstant, typeOf } from "../module/index.js";
import { variableId } from "../variables/variable.js";
import {
  createDebugState,
  type DebugState,
  describe,
  describeDistinct,
  describeInBody,
  number,
  placeOperands,
  sourceId,
  text,
} from "./instructions.js";
import { sourceLine } from "./lines.js";
import { describePointer, describeType } from "./types.js";
import type { DebugWriter } from "./writer.js";

function describeFunction(state: DebugState, { signature, at }: FunctionDefinition): Id {
  const flags = number(state, DebugInfoFlags.FlagIsPublic);
  const types = [signature.returnType, ...signature.parameters.map(({ type }) => type)];
  const described = types.map((type) => describeType(state, type));
  const place = placeOperands(state, at);
  return describeDistinct(state, DebugInfo.DebugFunction, [
    // HLSL's entry point is called "@name" beside the wrapper that takes its name.
    text(state, signature.name.replace(/^@/, "")),
    describe(state, DebugInfo.DebugTypeFunction, [flags, ...described]),
    ...place,
    state.unit,
    text(state, signature.mangledName),
    flags,
    place[1],
  ]);
}

function describeEntryPoint(state: DebugState, described: Id): void {
  const commandLine = (state.context.options.processes ?? []).join("; ");
  const strings = [text(state, "xshade"), text(state, commandLine)];
  describe(state, DebugInfo.DebugEntryPoint, [described, state.unit, ...strings]);
}

/** The operands that local and global variables begin with. A variable's pointer is described too. */
function variableOperands(state: DebugState, variable: Variable, id: Id, parent: Id): Id[] {
  const type = describeType(state, variable.type);
  const { opcode, storageClass } = typeOf(state.context, id);
  if (opcode === Op.TypePointer) describePointer(state, type, storageClass);
  const name = isAnonymous(variable) ? "" : variable.name;
  return [text(state, name), type, ...placeOperands(state, variable.at), parent];
}

/** `argument` counts parameters from 1, and is 0 for any other variable. */
function describeLocal(
  state: DebugState,
  variable: Variable,
  id: Id,
  scope: Id,
  argument: number,
): void {
  const { context } = state;
  const operands = variableOperands(state, variable, id, scope);
  operands.push(number(state, DebugInfoFlags.FlagIsLocal));
  if (argument) operands.push(number(state, argument));
  const local = describeDistinct(state, DebugInfo.DebugLocalVariable, operands);
  const isValue = isConstant(context, id) || context.valueParameters.has(variable);
  const instruction = isValue ? DebugInfo.DebugValue : DebugInfo.DebugDeclare;
  if (context.code.live) context.debug?.beforeInstruction();
  describeInBody(state, instruction, [local, id, describe(state, DebugInfo.DebugExpression)]);
}

function describeGlobal(state: DebugState, variable: Variable, id: Id): void {
  const operands = variableOperands(state, variable, id, state.unit);
  const flags = number(state, DebugInfoFlags.FlagIsDefinition);
  // The format knows only the constants and variables of core SPIR-V.
  const value =
    globalOpcode(state.context, id) <= Op.Variable ? id : describe(state, DebugInfo.DebugInfoNone);
  describeDistinct(state, DebugInfo.DebugGlobalVariable, [...operands, operands[0], value, flags]);
}

export function createNonSemanticWriter(context: Context): DebugWriter {
  const state = createDebugState(context);
  // The type of every number in the description itself.
  describeType(state, UINT);
  const functions = new Map<DeclaredFunction, Id>();
  const locals = new Set<Variable>();
  const inThisFunction = new Set<Variable>();
  /** The innermost is last. Between functions, the compilation unit is the scope. */
  let scopes = [state.unit];
  let written = { label: 0, scope: 0, source: 0, line: 0 };

  return {
    beforeInstruction() {
      const { label } = context.code;
      const scope = scopes[scopes.length - 1];
      const { file, line } = sourceLine(context, context.at);
      const source = sourceId(state, file);
      const newScope = label !== written.label || scope !== written.scope;
      if (newScope) describeInBody(state, DebugInfo.DebugScope, [scope]);
      if (newScope || line !== written.line || source !== written.source) {
        // `#line` can give a line the number 0, which DebugLine does not allow.
        const first = line >>> 0 || 1;
        const range = [first, first, 0, 0].map((value) => number(state, value));
        describeInBody(state, DebugInfo.DebugLine, [source, ...range]);
      }
      written = { label, scope, source, line };
    },
    declareFunction(declared, definition) {
      const described = describeFunction(state, definition);
      functions.set(declared, described);
      // As in the reference, the types of intermediate values are described too.
      walkTree(definition, (node) => {
        if (isExpression(node) && (isNumeric(node.type) || node.type.kind === "parameterized"))
          describeType(state, node.type);
      });
      describeInBody(state, DebugInfo.DebugScope, [described]);
      describeInBody(state, DebugInfo.DebugFunctionDefinition, [described, declared.id]);
      if (!declared.definition) describeEntryPoint(state, described);
    },
    beginBody(declared) {
      scopes = [functions.get(declared)!];
      inThisFunction.clear();
      declared.definition?.signature.parameters.forEach((parameter, i) => {
        describeLocal(state, parameter, variableId(context, parameter), scopes[0], i + 1);
      });
    },
    declareLocal(variable) {
      if (scopes[0] === state.unit || inThisFunction.has(variable)) return;
      inThisFunction.add(variable);
      const id = variableId(context, variable);
      // A local ray query is a private variable.
      const isLocal =
        isConstant(context, id) ||
        innermostElement(variable.type).kind === "rayQuery" ||
        typeOf(context, id).storageClass === StorageClass.Function;
      if (!isLocal) return;
      locals.add(variable);
      describeLocal(state, variable, id, scopes[scopes.length - 1], 0);
    },
    enterScope(at) {
      const operands = [...placeOperands(state, at), scopes[scopes.length - 1]];
      scopes.push(describeDistinct(state, DebugInfo.DebugLexicalBlock, operands));
    },
    leaveScope() {
      scopes.pop();
    },
    finish() {
      for (const [variable, id] of context.variables) {
        const isGlobal = globalOpcode(context, id) !== Op.Nop && !locals.has(variable);
        if (isGlobal) describeGlobal(state, variable, id);
      }
    },
  };
}
