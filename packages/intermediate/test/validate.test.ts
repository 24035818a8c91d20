import { createSourceTable } from "@x/diagnostics";
import { expect, test } from "vitest";
import * as ir from "../src/index.js";

const { BOOL, FLOAT, INT, UINT, VOID } = ir;
const [VEC2, VEC3] = [2, 3].map((size) => ir.vectorType("float", size));
const MAT3X2 = ir.matrixType("float", 3, 2);
const PAIR = ir.structType(
  "struct",
  "Pair",
  [FLOAT, INT].map((type) => ir.createMember("m", type, ir.TEMPORARY, "none", 0)),
  0,
);

const variable = (type, qualifier = ir.GLOBAL) =>
  ir.createVariable("x", type, qualifier, "none", 0);
const of = (type) => ir.symbolNode(variable(type), 0);
const one = ir.constantNode(FLOAT, [1], 0);
const binary = (type, op, left, right) => ir.binaryNode(type, op, of(left), of(right), 0);
const builtin = (type, op, ...args) => ir.builtinNode(type, op, args.map(of), 0);
const branch = (op, value = null) => ir.branchNode(op, value, 0);
const block = (...statements) => ir.sequenceNode(statements, 0);

function signature(returnType, ...parameters): ir.Signature {
  const rest = { returnQualifier: ir.TEMPORARY, instruction: null, at: 0 };
  return { name: "f", mangledName: "f(", returnType, returnPrecision: "none", parameters, ...rest };
}

function problems(statement) {
  const unit = ir.createUnit({
    language: "glsl",
    stage: "compute",
    version: 450,
    profile: "core",
    target: ir.resolveTarget("vulkan1.0"),
    sources: createSourceTable("a.comp", "void main() {}"),
  });
  unit.items = [ir.functionNode(signature(VOID), block(statement), 0, 0)];
  return ir.validate(unit).map(({ message }) => message);
}

test.each([
  binary(VEC2, "add", FLOAT, VEC2),
  binary(UINT, "add", UINT, INT),
  binary(VEC2, "matrixTimesVector", MAT3X2, VEC3),
  binary(BOOL, "equal", PAIR, PAIR),
  { ...binary(BOOL, "logicalAnd", BOOL, BOOL), shortCircuit: true },
  builtin(VEC3, "clamp", VEC3, FLOAT, FLOAT),
  builtin(FLOAT, "atan", FLOAT),
  builtin(FLOAT, "frexp", FLOAT, INT),
  ir.loopNode(true, null, ir.switchNode(of(INT), block(block(branch("continue"))), 0), null, 0),
])("well-formed: %#", (statement) => {
  expect(problems(statement)).toEqual([]);
});

test.each([
  [binary(FLOAT, "add", FLOAT, INT), "'add' cannot make float of (float, int)"],
  [binary(VEC3, "add", VEC2, VEC3), "'add' cannot make vec3"],
  [binary(FLOAT, "add", VEC2, VEC2), "'add' cannot make float"],
  [binary(FLOAT, "bitwiseAnd", FLOAT, FLOAT), "'bitwiseAnd' cannot"],
  [binary(VEC2, "matrixTimesVector", MAT3X2, VEC2), "'matrixTimesVector' cannot"],
  [{ ...binary(FLOAT, "add", FLOAT, FLOAT), shortCircuit: true }, "cannot short-circuit"],
  [builtin(INT, "sin", INT), "'sin' cannot"],
  [builtin(FLOAT, "pow", FLOAT), "'pow' cannot"],
  [builtin(FLOAT, "sin", FLOAT, FLOAT), "'sin' cannot"],
  [builtin(FLOAT, "sine", FLOAT), "there is no operation 'sine'"],
  [ir.builtinNode(FLOAT, "modf", [one, one], 0), "not a place"],
  [ir.assignNode(FLOAT, "assign", one, one, 0), "not a place"],
  [ir.assignNode(VEC2, "assign", of(VEC2), one, 0), "'assign' cannot"],
  [{ ...of(FLOAT), type: INT }, "'x' is int, not float"],
  [ir.constantNode(VEC2, [1], 0), "too few values"],
  [ir.constantNode(BOOL, [1], 0), "a value is no bool"],
  [ir.convertNode(INT, of(VEC2), 0), "vec2 cannot be converted to int"],
  [ir.constructNode(VEC3, [of(VEC2)], 0), "too few components"],
  [ir.constructNode(PAIR, [one, one], 0), "part 1 is float, not int"],
  [ir.indexNode(FLOAT, of(VEC2), one, 0), "the index is float"],
  [ir.memberNode(FLOAT, of(PAIR), 1, 0), "the member is float, not int"],
  [ir.memberNode(FLOAT, of(PAIR), 2, 0), "no member 2"],
  [ir.conditionalNode(FLOAT, of(BOOL), one, of(INT), 0), "the second value is int"],
  [ir.callNode(signature(VOID, variable(INT)), [one], 0), "argument 1 of 'f' is float"],
  [ir.callNode(signature(VOID), [one], 0), "takes 0 arguments"],
  [ir.ifNode(one, null, null, 0), "the condition is float"],
  [ir.switchNode(one, block(), 0), "the selector is float"],
  [ir.switchNode(of(INT), block(block(branch("continue"))), 0), "outside any loop"],
  [ir.caseNode(null, 0), "outside the body of a switch"],
  [branch("break"), "outside any loop or switch"],
  [branch("return", one), "the returned value is float, not void"],
])("ill-formed: %#", (statement, message) => {
  expect(problems(statement)).toEqual([expect.stringContaining(message)]);
});

test("the table says what an operation writes", () => {
  const call = builtin(VOID, "umulExtended", UINT, UINT, UINT, UINT);
  expect(ir.outputsOf(call)).toEqual(call.args.slice(2));
  expect(ir.hasEffects(ir.unaryNode(FLOAT, "negate", builtin(FLOAT, "sin", FLOAT), 0))).toBe(false);
  expect(ir.hasEffects(ir.unaryNode(FLOAT, "postIncrement", of(FLOAT), 0))).toBe(true);
  expect(ir.hasEffects(builtin(VOID, "barrier"))).toBe(true);
});

test("counts as actions exactly the operations that write", () => {
  const writers = Object.entries(ir.builtinOperations()).filter(
    ([, { effect, signature }]) => effect === "writes" || /\b(in)?out /.test(signature),
  );
  expect(ir.builtinActions()).toEqual(Object.fromEntries(writers));
});
