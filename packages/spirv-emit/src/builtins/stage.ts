/** The functions of single stages: derivatives, interpolation, and putting out primitives. */
import { scalarKindOf, type BuiltinCall } from "@x/intermediate";
import { AMDExplicitVertexParameter, Capability, GLSLstd450 as Std, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { emitPlace } from "../expressions/expression.js";
import { pointerTo } from "../expressions/place.js";
import {
  addExtension,
  emit,
  emitExtended,
  type Id,
  terminate,
  typeFloat,
  typeOf,
  withComponent,
} from "../module/index.js";
import { variableId } from "../variables/variable.js";
import {
  allNeeding,
  emitCall,
  argumentValue,
  type Emitter,
  extended,
  finish,
  GLSL_STD_450,
  instruction,
  needing,
  resultType,
  values,
} from "./emitter.js";

function noteHalfFloats(context: Context, node: BuiltinCall): void {
  if (scalarKindOf(node.type) === "float16") addExtension(context, "SPV_AMD_gpu_shader_half_float");
}

function derivative(opcode: number): Emitter {
  return (context, node) => {
    noteHalfFloats(context, node);
    const operands = values(context, node);
    const type = typeOf(context, operands[0]);
    if (type.scalar.width < 64) return emitCall(context, node, opcode, operands);
    // SPIR-V has no derivatives of doubles.
    const single = withComponent(context, type, typeFloat(context));
    const slope = emit(context, opcode, single, [emit(context, Op.FConvert, single, operands)]);
    return emit(context, Op.FConvert, type, [slope]);
  };
}

/** A swizzle has no address, so the whole vector is interpolated and then swizzled. */
function interpolation(set: string, number: number): Emitter {
  return (context, node) => {
    // HLSL interpolates a copy of its input, which legalization traces back.
    if (context.isLegalized) return extended(set, number)(context, node);
    const [interpolant, ...rest] = node.args;
    // A double is always flat, so it is the same everywhere.
    if (scalarKindOf(node.type) === "double") return values(context, node)[0];
    const place = emitPlace(context, interpolant);
    const pointer = pointerTo(context, place);
    const operands = [
      pointer,
      ...rest.map((argument) => argumentValue(context, argument, node.at)),
    ];
    const type = typeOf(context, pointer).element!;
    noteHalfFloats(context, node);
    const value = finish(context, node, emitExtended(context, set, number, type, operands));
    if (interpolant.kind !== "swizzle") return value;
    const components = place.swizzle ?? Array.from({ length: type.count }, (_, i) => i);
    const shuffled = emit(context, Op.VectorShuffle, resultType(context, node), [
      value,
      value,
      ...components,
    ]);
    return finish(context, node, shuffled);
  };
}

function emitMeshTasks(context: Context, node: BuiltinCall): Id {
  const operands = values(context, node);
  const payload = context.unit.globals.find(
    ({ qualifier }) => qualifier.storage === "taskPayloadShared",
  );
  if (payload) operands.push(variableId(context, payload));
  terminate(context, Op.EmitMeshTasksEXT, operands);
  return 0;
}

export function stageEmitters() {
  const explicitVertex = "SPV_AMD_shader_explicit_vertex_parameter";
  return {
    dFdx: derivative(Op.DPdx),
    dFdy: derivative(Op.DPdy),
    fwidth: derivative(Op.Fwidth),
    ...allNeeding([Capability.DerivativeControl], {
      dFdxFine: derivative(Op.DPdxFine),
      dFdyFine: derivative(Op.DPdyFine),
      fwidthFine: derivative(Op.FwidthFine),
      dFdxCoarse: derivative(Op.DPdxCoarse),
      dFdyCoarse: derivative(Op.DPdyCoarse),
      fwidthCoarse: derivative(Op.FwidthCoarse),
    }),
    ...allNeeding([Capability.InterpolationFunction], {
      interpolateAtCentroid: interpolation(GLSL_STD_450, Std.InterpolateAtCentroid),
      interpolateAtSample: interpolation(GLSL_STD_450, Std.InterpolateAtSample),
      interpolateAtOffset: interpolation(GLSL_STD_450, Std.InterpolateAtOffset),
    }),
    interpolateAtVertexAMD: needing(
      [explicitVertex],
      interpolation(explicitVertex, AMDExplicitVertexParameter.InterpolateAtVertexAMD),
    ),
    helperInvocationEXT: needing(
      [Capability.DemoteToHelperInvocation, "SPV_EXT_demote_to_helper_invocation"],
      instruction(Op.IsHelperInvocationEXT),
    ),
    EmitVertex: instruction(Op.EmitVertex),
    EndPrimitive: instruction(Op.EndPrimitive),
    EmitStreamVertex: instruction(Op.EmitStreamVertex),
    EndStreamPrimitive: instruction(Op.EndStreamPrimitive),
    EmitMeshTasksEXT: emitMeshTasks,
    SetMeshOutputsEXT: instruction(Op.SetMeshOutputsEXT),
    writePackedPrimitiveIndices4x8NV: instruction(Op.WritePackedPrimitiveIndices4x8NV),
  };
}
