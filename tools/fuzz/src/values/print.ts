/** Writes a program as a compute shader in GLSL or HLSL. */
import type { Dialect } from "./dialects.js";
import {
  findParts,
  isScalar,
  literal,
  partsOf,
  scalarsOf,
  type Expression,
  type Program,
  type Routine,
  type Scalar,
  type Statement,
  type Type,
  type Variable,
} from "./syntax.js";

const VECTOR_PREFIXES: Record<Scalar, string> = { int: "i", uint: "u", float: "", bool: "b" };

const SPELLINGS: Record<Scalar, (value: number) => string> = {
  int: String,
  uint: (value) => `${value}u`,
  float: (value) => (Number.isInteger(value) ? `${value}.0` : String(value)),
  bool: (value) => String(value !== 0),
};

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

class Printer {
  /** The declarations of the types that have been named, each after those that it uses. */
  readonly types = new Map<string, string>();
  private readonly isHlsl: boolean;
  private readonly dialect: Dialect;
  private readonly storage: Variable[];

  constructor(dialect: Dialect, storage: Variable[]) {
    this.dialect = dialect;
    this.isHlsl = dialect.options.language === "hlsl";
    this.storage = storage;
  }

  private type(type: Type): string {
    if (type.kind === "struct" || (type.kind === "array" && this.isHlsl)) {
      const { name } = type;
      const parts = partsOf(type).map((part, at) => this.declarator(part, `m${at}`));
      const declaration =
        type.kind === "struct"
          ? `struct ${name} { ${parts.join("; ")}; };`
          : `typedef ${this.declarator(type, name)};`;
      this.types.set(name, declaration);
      return name;
    }
    if (this.isHlsl || isScalar(type)) return type.name;
    if (type.kind === "vector") return `${VECTOR_PREFIXES[type.scalar]}vec${type.length}`;
    if (type.kind === "matrix") return `mat${type.length}x${type.element.length}`;
    return this.declarator(type, "").replace(" ", "");
  }

  declarator(type: Type, name: string): string {
    if (type.kind === "array") return this.declarator(type.element, `${name}[${type.length}]`);
    return `${this.type(type)} ${name}`;
  }

  /** HLSL has no constructors for structures and arrays, so they get functions. */
  private constructorOf(type: Type): string {
    const name = this.type(type);
    if (!this.isHlsl || type.kind === "vector" || type.kind === "matrix") return name;
    const parameters = partsOf(type).map((part, at) => this.declarator(part, `m${at}`));
    const list = parameters.map((_, at) => `m${at}`).join(", ");
    const body = `${name} made = { ${list} }; return made;`;
    this.types.set(`make${name}`, `${name} make${name}(${parameters.join(", ")}) { ${body} }`);
    return `make${name}`;
  }

  /** HLSL's other name for a constant element, which those of the first row get. */
  private matrixSwizzle({ operands: [line, column] }: Expression): string | undefined {
    const [whole, row] = line.operands;
    if (!this.isHlsl || line.kind !== "index" || whole.type.kind !== "matrix") return undefined;
    if (row.kind !== "literal" || column.kind !== "literal" || row.value[0] > 0) return undefined;
    return `${this.expression(whole)}._m0${column.value[0]}`;
  }

  private literal(type: Type, value: number[]): string {
    if (isScalar(type)) {
      const text = SPELLINGS[scalarsOf(type)[0]](value[0]);
      // In DXC's dialect a bare literal has no type of its own.
      if (this.dialect.options.hlslVersion && /^(int|float)$/.test(type.name))
        return type.name === "float" ? `(${text}f)` : `int(${text})`;
      return value[0] < 0 ? `(${text})` : text;
    }
    const left = [...value];
    const operands = partsOf(type).map((part) =>
      literal(part, ...left.splice(0, scalarsOf(part).length)),
    );
    return this.expression({ kind: "construct", type, operands });
  }

  /** For a place that gives its value a type, so that the language may be left to convert. */
  private assigned(at: Expression): string {
    const [from] = at.operands;
    if (at.kind !== "convert") return this.expression(at);
    const widens = scalarsOf(from.type)[0] === "int" && scalarsOf(at.type)[0] !== "bool";
    const isImplicit = this.isHlsl || (widens && from.type.length === at.type.length);
    return this.expression(isImplicit ? from : at);
  }

  private expression(at: Expression): string {
    const converts = at.kind === "call" || (at.kind === "assign" && !at.operation);
    const operands = at.operands.map((operand) =>
      converts ? this.assigned(operand) : this.expression(operand),
    );
    const [first, second, third] = operands;
    switch (at.kind) {
      case "literal":
        return this.literal(at.type, at.value);
      case "variable":
        return `${this.isHlsl && this.storage.includes(at.variable) ? "data[0]." : ""}${at.variable.name}`;
      case "member":
        return `${first}.m${at.index}`;
      case "swizzle":
        return `${first}.${at.components.map((component) => "xyzw"[component]).join("")}`;
      case "index":
        return this.matrixSwizzle(at) ?? `${first}[${second}]`;
      case "operation":
        return at.operation[this.isHlsl ? "hlsl" : "glsl"].replace(
          /\$([\dT])/g,
          (_, index: string) => (index === "T" ? this.type(at.type) : operands[Number(index)]),
        );
      case "assign":
        return `(${first} ${at.operation?.symbol ?? ""}= ${second})`;
      case "step": {
        const sign = at.by > 0 ? "++" : "--";
        return at.prefix ? `(${sign}${first})` : `(${first}${sign})`;
      }
      case "call":
        return `${at.callee.name}(${operands.join(", ")})`;
      case "construct":
        return `${this.constructorOf(at.type)}(${operands.join(", ")})`;
      case "convert":
        return this.isHlsl ? `((${at.type.name})${first})` : `${this.type(at.type)}(${first})`;
      case "conditional":
        return `(${first} ? ${second} : ${third})`;
      default:
        return `(${first}${{ and: " &&", or: " ||", comma: "," }[at.kind]} ${second})`;
    }
  }

  block(statements: readonly Statement[]): string[] {
    return statements.flatMap((statement) => this.statement(statement));
  }

  private statement(statement: Statement): string[] {
    const [value = ""] = statement.operands.map((operand) =>
      statement.kind === "declare" || statement.kind === "return"
        ? this.assigned(operand)
        : this.expression(operand),
    );
    const blocks = statement.blocks.map((block) => indent(this.block(block)));
    const [body, otherwise] = blocks;
    switch (statement.kind) {
      case "declare": {
        const { type, name, storage } = statement.variable;
        return [
          `${storage ? `${storage} ` : ""}${this.declarator(type, name)}${value && " = "}${value};`,
        ];
      }
      case "evaluate":
        return [`${value};`];
      case "if":
        return [
          `if (${value}) {`,
          ...body,
          ...(otherwise[0] ? ["} else {", ...otherwise] : []),
          "}",
        ];
      case "switch": {
        const cases = statement.labels.flatMap((label, at) => [
          label === null ? "default: {" : `case ${label}: {`,
          ...blocks[at],
          "}",
        ]);
        return [`switch (${value}) {`, ...cases, "}"];
      }
      case "for":
      case "while":
      case "do": {
        const { name } = statement.counter;
        const hint = statement.unroll ? (this.isHlsl ? "[unroll] " : "[[unroll]] ") : "";
        const start = `int ${name} = 0;`;
        return {
          for: [`${hint}for (${start} ${name} < ${value}; ${name}++) {`, ...body, "}"],
          while: [start, `${hint}while (${name}++ < ${value}) {`, ...body, "}"],
          do: [start, `${hint}do {`, ...body, `} while (++${name} < ${value});`],
        }[statement.kind];
      }
      default:
        return [`${statement.kind}${value && " "}${value};`];
    }
  }

  routine({ name, result, parameters, body }: Routine): string[] {
    const list = parameters.map(
      (each) => `${each.direction} ${this.declarator(each.type, each.name)}`,
    );
    const heading = `${result ? this.type(result) : "void"} ${name}(${list.join(", ")}) {`;
    return [heading, ...indent(this.block(body)), "}"];
  }
}

export function print(program: Program, dialect: Dialect): string {
  const printer = new Printer(dialect, program.storage);
  const [storage, uniforms] = [program.storage, program.uniforms].map((members) =>
    members.map(({ type, name }) => `${printer.declarator(type, name)};`).join(" "),
  );
  const globals = printer.block(program.globals);
  const routines = [...findParts(program).routines].flatMap((each) => printer.routine(each));
  const main = `void main() { ${program.entries.map(({ name }) => `${name}();`).join(" ")} }`;
  const lines =
    dialect.options.language === "hlsl"
      ? [
          `#define choose(c, a, b) ${dialect.shortCircuits ? "select(c, a, b)" : "((c) ? (a) : (b))"}`,
          dialect.directive,
          ...printer.types.values(),
          `struct Data { ${storage} };`,
          "RWStructuredBuffer<Data> data : register(u0);",
          uniforms && `cbuffer Uniforms : register(b1) { ${uniforms} };`,
          ...globals.map((line) => `${line.startsWith("shared") ? "group" : "static "}${line}`),
          ...routines,
          `[numthreads(1, 1, 1)] ${main}`,
        ]
      : [
          "#version 450",
          "#extension GL_EXT_control_flow_attributes : require",
          dialect.directive,
          ...printer.types.values(),
          `layout(binding = 0, ${dialect.qualifiers}) buffer Data { ${storage} };`,
          uniforms && `layout(binding = 1) uniform Uniforms { ${uniforms} };`,
          ...globals,
          ...routines,
          main,
        ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
