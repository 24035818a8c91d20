/** A well-typed compute shader, in GLSL 450 or ESSL 310. It is compiled, never run. */
import type { Random } from "../random.js";
import { anyType, assignment, convertible, expression, type Generator } from "./expressions.js";
import { BOOL, INT, KINDS, nameOf, spell, type Kind, type ValueType } from "./types.js";

const STATEMENTS = 6;
const EXPRESSION_DEPTH = 3;

function block(generator: Generator, depth: number, inLoop: boolean): string {
  const count = generator.random.below(3);
  return `{\n${Array.from({ length: count }, () => statement(generator, depth, inLoop)).join("")}}\n`;
}

function statement(generator: Generator, depth: number, inLoop: boolean): string {
  const { random } = generator;
  const size = 1 + random.below(EXPRESSION_DEPTH);
  const type = anyType(generator);
  const test = () => expression(generator, { kind: BOOL, size: 1 }, size);
  const body = (loops = inLoop) => block(generator, depth - 1, loops);
  const jump = () => random.pick(inLoop ? ["break", "continue", "return"] : ["return"]);
  if (depth === 0 || !random.oneIn(3)) return `${assignment(generator, type, size)};\n`;
  return random.pick([
    () => `if (${test()}) ${body()}`,
    () => `if (${test()}) ${body()}else ${body()}`,
    () => `if (${test()}) ${jump()};\n`,
    () => `for (int i = 0; ${test()}; i++) ${body(true)}`,
    () => `while (${test()}) ${body(true)}`,
    () => `do ${body(true)}while (${test()});\n`,
    () => `{ ${spell(type)} inner = ${convertible(generator, type, size)}; }\n`,
    () =>
      `switch (${expression(generator, { kind: INT, size: 1 }, size)}) {\n` +
      `case 1: ${body()}case 2: ${body()}break;\ndefault: ${body()}break;\n}\n`,
  ])();
}

function qualified({ random }: Generator, type: ValueType): string {
  const hasPrecision = type.kind !== BOOL && !type.kind.desktopOnly;
  return (hasPrecision ? random.pick(["", "lowp ", "mediump ", "highp "]) : "") + spell(type);
}

function declareGlobals(generator: Generator, type: ValueType): string {
  const typed = () => qualified(generator, type);
  const struct = nameOf("Struct", type);
  return (
    `const ${typed()} ${nameOf("constant", type)} = ${spell(type)}(${type.kind.literals[0]});\n` +
    `${typed()} ${nameOf("global", type)}, ${nameOf("array", type)}[2];\n` +
    `struct ${struct} { ${typed()} value; int other; } ${nameOf("struct", type)};\n` +
    `${typed()} ${nameOf("pass", type)}(${typed()} a, inout ${typed()} b) { b = a; return b; }\n`
  );
}

function declareSpecialized(generator: Generator, kind: Kind, id: number): string {
  const type = qualified(generator, { kind, size: 1 });
  return `layout(constant_id = ${id}) const ${type} specialized_${kind.scalar} = ${kind.literals[0]};\n`;
}

export function generateProgram(random: Random): string {
  const es = random.oneIn(2);
  const kinds = KINDS.filter((kind) => !(es && kind.desktopOnly));
  const generator: Generator = { random, es, kinds, used: new Map() };
  const body = Array.from({ length: STATEMENTS }, () => statement(generator, 2, false)).join("");
  const types = [...generator.used.values()];
  const each = (role: "uniform" | "buffer" | "local") =>
    types.map((type) => `${qualified(generator, type)} ${nameOf(role, type)};\n`).join("");
  return (
    `#version ${es ? "310 es" : "450"}\n` +
    kinds.map((kind, id) => declareSpecialized(generator, kind, id)).join("") +
    `layout(binding = 0) uniform Uniforms {\nmat4 transform;\n${each("uniform")}};\n` +
    `layout(binding = 1) buffer Buffer {\nint first;\n${each("buffer")}};\n` +
    types.map((type) => declareGlobals(generator, type)).join("") +
    `void main() {\n${each("local")}${body}}\n`
  );
}
