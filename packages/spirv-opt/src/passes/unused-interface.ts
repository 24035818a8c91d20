/** Which inputs and outputs stay although the code does not use them. */
import { BuiltIn, Decoration, ExecutionMode, ExecutionModel, Op } from "@x/spirv/encoding";
import { entryPoints } from "../ir/call-graph.js";
import { decorationsOf, findDecoration, type Node, type Program } from "../ir/program.js";
import { innermostElement, pointeeOf } from "../ir/types.js";

const builtInOf = (program: Program, { result }: Node): number | undefined =>
  findDecoration(program, result, Decoration.BuiltIn)?.operands[2];

/** On the variable, or on any member of its block. */
function hasDecoration(program: Program, variable: Node, kind: number): boolean {
  if (findDecoration(program, variable.result, kind)) return true;
  const { result } = innermostElement(program, pointeeOf(program, variable));
  return decorationsOf(program, result).some(
    ({ opcode, operands }) => opcode === Op.MemberDecorate && operands[2] === kind,
  );
}

/** These ask for shading each sample, or are copied out, just by being there. */
export function isNeededInput(program: Program, variable: Node): boolean {
  const builtIn = builtInOf(program, variable);
  return (
    builtIn === BuiltIn.SampleId ||
    builtIn === BuiltIn.SamplePosition ||
    hasDecoration(program, variable, Decoration.Sample) ||
    hasDecoration(program, variable, Decoration.PassthroughNV)
  );
}

/** Undefined if they are never written, and harmless if they are not declared. */
const OPTIONAL_BUILT_INS: readonly number[] = [
  BuiltIn.PointSize,
  BuiltIn.ClipDistance,
  BuiltIn.CullDistance,
  BuiltIn.Layer,
  BuiltIn.ViewportIndex,
  BuiltIn.SampleMask,
  BuiltIn.FragDepth,
];

const SIMPLE_STAGES: readonly number[] = [
  ExecutionModel.Vertex,
  ExecutionModel.TessellationEvaluation,
  ExecutionModel.Geometry,
  ExecutionModel.Fragment,
];

/** Alpha to coverage needs the fourth component of location 0, and a blend may name a second source. */
function mayServeBlending(program: Program, variable: Node): boolean {
  const valueOf = (kind: number) => findDecoration(program, variable.result, kind)?.operands[2];
  if (valueOf(Decoration.Index)) return true;
  if (valueOf(Decoration.Location)) return false;
  const { opcode, operands } = innermostElement(program, pointeeOf(program, variable));
  const width = opcode === Op.TypeVector ? operands[1] : 1;
  return opcode === Op.TypeStruct || (valueOf(Decoration.Component) ?? 0) + width > 3;
}

/** Whether some pipeline is valid, or captures what it does, only with this output declared. */
export function isNeededOutput(program: Program, variable: Node): boolean {
  const stages = entryPoints(program).map(({ operands }) => operands[0]);
  const captures = program.preamble.some(
    ({ opcode, operands }) => opcode === Op.ExecutionMode && operands[1] === ExecutionMode.Xfb,
  );
  const isInitialized = variable.operands.length > 1;
  if (isInitialized || captures || stages.length !== 1 || !SIMPLE_STAGES.includes(stages[0]))
    return true;
  const builtIn = builtInOf(program, variable);
  if (builtIn !== undefined) return !OPTIONAL_BUILT_INS.includes(builtIn);
  // The next stage may declare it as an input.
  return stages[0] !== ExecutionModel.Fragment || mayServeBlending(program, variable);
}
