import { expect, test } from "vitest";
import {
  Capability,
  completeFeatures,
  encodeString,
  lineAt,
  Op,
  surveyModule,
} from "../src/encoding.js";
import { disassemble } from "../src/index.js";

const [VOID, ACTION, MAIN, FLOAT, ONE, LABEL, RESULT, BOUND] = [1, 2, 3, 4, 5, 6, 7, 8];

/** A fragment shader. An instruction is its opcode and then all its words. */
function moduleWith(code, version = 0x10000): Uint32Array {
  const instructions = [
    [Op.Capability, Capability.Shader],
    [Op.MemoryModel, 0, 1],
    [Op.EntryPoint, 4, MAIN, ...encodeString("main")],
    [Op.TypeVoid, VOID],
    [Op.TypeFunction, ACTION, VOID],
    [Op.TypeFloat, FLOAT, 32],
    [Op.Constant, FLOAT, ONE, 0x3f800000],
    [Op.Function, VOID, MAIN, 0, ACTION],
    [Op.Label, LABEL],
    ...code,
    [Op.Return],
    [Op.FunctionEnd],
  ];
  const words = instructions.flatMap(([opcode, ...rest]) => [
    ((rest.length + 1) << 16) | opcode,
    ...rest,
  ]);
  return Uint32Array.from([0x07230203, version, 0, BOUND, 0, ...words]);
}

const completed = (code, version?) => completeFeatures(surveyModule(moduleWith(code, version)));
const featuresOf = (code, version?) =>
  disassemble(completed(code, version).words).match(/(?<=Op(Capability|Extension) ).*/g);

test("a module that lacks nothing is not copied", () => {
  const words = moduleWith([[Op.FNegate, FLOAT, RESULT, ONE]]);
  const result = completeFeatures(surveyModule(words));
  expect(result.fault).toBeNull();
  expect(result.words).toBe(words);
});

test("an instruction brings its capability", () => {
  expect(featuresOf([[Op.DPdxFine, FLOAT, RESULT, ONE]])).toEqual(["Shader", "DerivativeControl"]);
});

test("an extension is declared only before the version that took it in", () => {
  const code = [[Op.DemoteToHelperInvocation]];
  expect(featuresOf(code)).toContain('"SPV_EXT_demote_to_helper_invocation"');
  expect(featuresOf(code, 0x10600)).toHaveLength(2);
});

test.each([
  [[Op.FNegate, FLOAT, RESULT], "does not have the operands"],
  [[Op.FNegate, FLOAT, RESULT, ONE, ONE], "does not have the operands"],
  [[Op.FNegate, FLOAT, RESULT, BOUND], "does not have the operands"],
  [[Op.FNegate, FLOAT, ONE, ONE], "a second time"],
  [[Op.FNegate, FLOAT, BOUND, ONE], "outside the bound"],
  [[Op.FNegate, RESULT, RESULT, ONE], "type that is not defined"],
  [[Op.Store, RESULT, ONE], "used, but not defined"],
  [[Op.CopyLogical, FLOAT, RESULT, ONE], "needs SPIR-V 1.4"],
  [[Op.IsFinite, FLOAT, RESULT, ONE], "kernels"],
])("%j is a fault: %s", (instruction, message) => {
  expect(completed([instruction]).fault?.message).toContain(message);
});

test("a fault leads to its line", () => {
  const { words, fault } = completed([
    [Op.Line, MAIN, 12, 0],
    [Op.CopyLogical, FLOAT, RESULT, ONE],
  ]);
  expect(lineAt(words, fault.at)).toBe(12);
});
