/** The serialized form, field by field. docs/reference/intermediate-format.md describes it. */
import type { LineDirective, SourceFile, SourceTable } from "@x/diagnostics";
import { featureNames } from "../features.js";
import { MODE_FIELDS } from "../modes.js";
import { builtinOperations } from "../operations/builtin.js";
import {
  assignmentOperators,
  binaryOperators,
  BRANCH_OPERATORS,
  unaryOperators,
} from "../operations/operators.js";
import { STAGES } from "../stage.js";
import type { Target } from "../target.js";
import type { Expression } from "../tree/expression.js";
import {
  FUNCTION_CONTROLS,
  LOOP_CONTROL_FIELDS,
  SELECTION_CONTROLS,
  type Node,
  type Statement,
} from "../tree/statement.js";
import { PASSINGS, VARIABLE_ROLES, type Signature, type Variable } from "../tree/symbols.js";
import { isExpression } from "../tree/walk.js";
import { BUILT_INS } from "../types/built-ins.js";
import { createType, internedType, structType } from "../types/create.js";
import {
  Flag,
  LAYOUT_FIELDS,
  Memory,
  PRECISIONS,
  STORAGES,
  type Qualifier,
  type SpirvDecoration,
} from "../types/qualifier.js";
import { hasMembers } from "../types/query.js";
import { SCALARS } from "../types/scalar.js";
import {
  DIMENSIONS,
  IMAGE_FORMS,
  SIMPLE_KINDS,
  TYPE_FAMILIES,
  type Member,
  type ReferenceType,
  type SimpleType,
  type SpirvInstruction,
  type SpirvOperand,
  type StructType,
  type Type,
  type TypeParameter,
} from "../types/type.js";
import { PROFILES, type FeedbackStride, type SpirvExecutionMode, type Unit } from "../unit.js";
import {
  bits,
  expected,
  flag,
  integer,
  keyOf,
  list,
  nullable,
  omitting,
  oneOf,
  record,
  refined,
  rowOf,
  sparse,
  text,
  unstored,
  variants,
  type Codec,
} from "./codec.js";
import { scalar } from "./scalar.js";

/** References to rows, and the small codecs that all tables use. */
interface Shared {
  readonly node: Codec<Node>;
  readonly expression: Codec<Expression>;
  readonly type: Codec<Type>;
  readonly qualifier: Codec<Qualifier>;
  readonly variable: Codec<Variable>;
  readonly signature: Codec<Signature>;
}

const position = (): Codec<number> => omitting(-1, integer(-(2 ** 31)));
const precision = () => omitting("none", oneOf("a precision", PRECISIONS));
const instruction = () => record<SpirvInstruction>({ set: text(), id: integer() });

function spirvOperands({ type, expression }: Shared): Codec<SpirvOperand[]> {
  return list(
    variants<SpirvOperand>("a kind of operand", {
      literal: { type, value: scalar() },
      id: { expression },
      type: { type },
    }),
  );
}

function nodeOfKind<Kind extends Node["kind"]>(
  { node }: Shared,
  kind: Kind,
): Codec<Extract<Node, { kind: Kind }>> {
  return refined(node, (read) =>
    read.kind === kind ? (read as Extract<Node, { kind: Kind }>) : expected(`a ${kind}`, read.kind),
  );
}

/** A block may hold a reference to itself, so the block is linked in after the row is done. */
function referencedBlock(
  { type }: Shared,
  references: ReadonlyMap<StructType, ReferenceType>,
): Codec<StructType> {
  return {
    write(block, writer) {
      const json = { row: 0 };
      writer.later(() => (json.row = Number(type.write(block, writer))));
      return json;
    },
    read(json, reader) {
      const { row } = record<{ row: number }>({ row: integer() }).read(json, reader);
      const placeholder = structType("block", "", [], -1);
      reader.later(() => {
        const block = type.read(row, reader);
        const reference = references.get(placeholder);
        if (reference)
          reference.block = hasMembers(block) ? block : expected("a block", block.kind);
      });
      return placeholder;
    },
  };
}

function typeRow(shared: Shared): Codec<Type> {
  const { type, qualifier, expression } = shared;
  const scalarKind = keyOf("a scalar type", SCALARS);
  const size = omitting(1, integer(1, 4));
  const numeric = { scalar: scalarKind, rows: size, columns: size };
  const member = record<Member>({
    name: text(),
    type,
    qualifier,
    precision: precision(),
    hidden: flag(),
    placeholder: flag(),
    at: position(),
  });
  const members = {
    name: text(),
    members: list(member),
    role: omitting("none", oneOf("a role", ["none", "globals"] as const)),
    at: position(),
  };
  const simple = Object.fromEntries(SIMPLE_KINDS.map((kind) => [kind, {}])) as Record<
    SimpleType["kind"],
    object
  >;
  const references = new Map<StructType, ReferenceType>();
  const row = variants<Type>("a kind of type", {
    ...simple,
    scalar: numeric,
    vector: numeric,
    matrix: numeric,
    array: {
      element: type,
      size: integer(),
      sizeExpression: nullable(expression),
      implicitSize: omitting(0, integer(0, 2 ** 64)),
      runtimeSized: flag(),
    },
    struct: members,
    block: members,
    image: {
      form: oneOf("a form of image", IMAGE_FORMS),
      scalar: scalarKind,
      dimension: oneOf("a dimension", DIMENSIONS),
      arrayed: flag(),
      multisampled: flag(),
      shadow: flag(),
      external: omitting(
        "none",
        oneOf("a kind of external image", ["none", "oes", "yuv"] as const),
      ),
      components: omitting(4, integer(1, 4)),
    },
    reference: { block: referencedBlock(shared, references), qualifier },
    parameterized: {
      family: oneOf("a family of types", TYPE_FAMILIES),
      scalar: nullable(scalarKind),
      parameters: list(
        record<TypeParameter>({ value: integer(-(2 ** 31)), expression: nullable(expression) }),
      ),
    },
    spirv: { instruction: instruction(), operands: spirvOperands(shared) },
  });
  return refined(row, (read) => {
    if (read.kind === "error") return expected("a type", read.kind);
    const made = internedType(read) ?? createType(read);
    if (made.kind === "reference") references.set(made.block, made);
    return made;
  });
}

function qualifierRow(shared: Shared): Codec<Qualifier> {
  const decoration = record<SpirvDecoration>({
    form: oneOf("a form of decoration", ["literal", "id", "string"]),
    decoration: integer(),
    operands: spirvOperands(shared),
  });
  return record<Qualifier>({
    storage: oneOf("a storage", STORAGES),
    flags: bits("a qualifier", Flag),
    memory: bits("a memory qualifier", Memory),
    builtIn: nullable(keyOf("a built-in", BUILT_INS)),
    layout: sparse("a layout qualifier", LAYOUT_FIELDS),
    decorations: nullable(list(decoration)),
  });
}

function variableRow({ type, qualifier, expression }: Shared): Codec<Variable> {
  return record<Variable>({
    name: text(),
    role: omitting("none", oneOf("a role", VARIABLE_ROLES)),
    passing: omitting("copy", oneOf("a way of passing", PASSINGS)),
    type,
    qualifier,
    precision: precision(),
    values: nullable(list(scalar())),
    specExpression: nullable(expression),
    at: position(),
  });
}

function signatureRow({ type, qualifier, variable }: Shared): Codec<Signature> {
  return record<Signature>({
    name: text(),
    mangledName: text(),
    returnType: type,
    returnQualifier: qualifier,
    returnPrecision: precision(),
    parameters: list(variable),
    instruction: nullable(instruction()),
    at: position(),
  });
}

function nodeRow(shared: Shared): Codec<Node> {
  const { node, expression, type, qualifier, variable, signature } = shared;
  const at = position();
  const typed = { type, qualifier, precision: precision(), at };
  const statement: Codec<Statement> = refined(node, (read) =>
    read.kind === "function" ? expected("a statement", read.kind) : read,
  );
  const sequence = nodeOfKind(shared, "sequence");
  const args = list(expression);
  const operands = { left: expression, right: expression };
  const swizzle = { ...typed, base: expression, components: list(integer(0, 3)) };
  const control = omitting("none", oneOf("a selection control", SELECTION_CONTROLS));
  return variants<Node>("a kind of node", {
    symbol: { ...typed, variable },
    constant: { ...typed, values: list(scalar()), literal: flag() },
    unary: { ...typed, op: keyOf("a unary operator", unaryOperators()), operand: expression },
    binary: {
      ...typed,
      op: keyOf("a binary operator", binaryOperators()),
      ...operands,
      shortCircuit: flag(),
    },
    assign: { ...typed, op: keyOf("an assignment operator", assignmentOperators()), ...operands },
    convert: { ...typed, operand: expression },
    construct: {
      ...typed,
      args,
      heading: oneOf("a heading of a construction", ["type", "structure", "floats"]),
    },
    index: { ...typed, base: expression, index: expression },
    member: { ...typed, base: expression, member: integer(), implied: flag() },
    swizzle,
    conditional: {
      ...typed,
      condition: expression,
      whenTrue: expression,
      whenFalse: expression,
      shortCircuit: flag(),
      control,
    },
    call: { ...typed, callee: signature, args },
    builtin: {
      ...typed,
      op: keyOf("a built-in operation", builtinOperations()),
      args,
      operationPrecision: precision(),
    },
    compound: {
      ...typed,
      form: oneOf("a form of compound", ["sequence", "comma", "bare"]),
      steps: list(statement),
    },
    sequence: { statements: list(statement), scope: flag(), at },
    declaration: { variable, initializer: nullable(expression), at },
    if: {
      condition: expression,
      whenTrue: nullable(statement),
      whenFalse: nullable(statement),
      control,
      at,
    },
    switch: { selector: expression, body: sequence, control, at },
    case: { value: nullable(nodeOfKind(shared, "constant")), at },
    loop: {
      testFirst: flag(),
      condition: nullable(expression),
      body: nullable(statement),
      step: nullable(expression),
      control: sparse("a loop control", LOOP_CONTROL_FIELDS),
      at,
    },
    branch: { op: keyOf("a branch", BRANCH_OPERATORS), value: nullable(expression), at },
    function: {
      signature,
      body: nullable(sequence),
      control: omitting("none", oneOf("a function control", FUNCTION_CONTROLS)),
      at,
      endAt: at,
    },
  });
}

function sourceTable(): Codec<SourceTable> {
  const directive = record<LineDirective>({
    physicalLine: integer(),
    line: integer(-(2 ** 31)),
    sourceNumber: integer(-(2 ** 31)),
    name: nullable(text()),
  });
  const file = record<SourceFile>({
    name: text(),
    text: text(),
    base: integer(),
    includedAt: position(),
    lineDirectives: list(directive),
    expansions: unstored(),
  });
  return record<SourceTable>({
    files: refined(list(file), (files) =>
      files.length > 0 ? files : expected("a file", undefined),
    ),
  });
}

function unit(shared: Shared): Codec<Unit> {
  const executionMode = record<SpirvExecutionMode>({
    form: oneOf("a form of execution mode", ["literal", "id"]),
    mode: integer(),
    operands: spirvOperands(shared),
  });
  return record<Unit>({
    language: oneOf("a language", ["glsl", "hlsl"]),
    stage: oneOf("a stage", STAGES),
    version: integer(),
    profile: oneOf("a profile", PROFILES),
    target: record<Target>({
      api: oneOf("an API", ["vulkan", "opengl", "none"]),
      apiVersion: integer(),
      spirvVersion: integer(0, 0x10600),
      semanticsVersion: integer(),
      relaxed: flag(),
    }),
    extensions: list(text()),
    features: list(oneOf("a feature", featureNames())),
    modes: sparse("a mode", MODE_FIELDS),
    entryPointName: text(),
    entryPointFunction: text(),
    items: list(shared.node),
    globals: list(shared.variable),
    feedbackStrides: list(record<FeedbackStride>({ buffer: integer(), stride: integer() })),
    spirvExtensions: list(text()),
    spirvCapabilities: list(integer()),
    spirvExecutionModes: list(executionMode),
    sources: sourceTable(),
  });
}

export interface Schema extends Shared {
  readonly units: Codec<Unit[]>;
}

/** Built on demand: most compiles never touch the serialized form. */
export function createSchema(): Schema {
  const node = rowOf("nodes", (): Codec<Node> => rows.node);
  const shared: Shared = {
    node,
    expression: refined(node, (read) =>
      isExpression(read) ? read : expected("an expression", read.kind),
    ),
    type: rowOf("types", (): Codec<Type> => rows.type),
    qualifier: rowOf("qualifiers", (): Codec<Qualifier> => rows.qualifier),
    variable: rowOf("variables", (): Codec<Variable> => rows.variable),
    signature: rowOf("signatures", (): Codec<Signature> => rows.signature),
  };
  const rows = {
    node: nodeRow(shared),
    type: typeRow(shared),
    qualifier: qualifierRow(shared),
    variable: variableRow(shared),
    signature: signatureRow(shared),
  };
  return { ...shared, units: list(unit(shared)) };
}
