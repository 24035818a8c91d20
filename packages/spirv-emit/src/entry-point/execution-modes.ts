/** The execution modes and capabilities that follow from the stage and its layout. */
import { hasFeature, type Modes } from "@x/intermediate";
import { Capability, Decoration, ExecutionMode, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  addCapability,
  addExtension,
  addFeature,
  constantScalar,
  decorate,
  typeBool,
  type Id,
  SPIRV_1_6,
  write,
} from "../module/index.js";
import { spirvOperandWords } from "../types/intrinsics.js";
import { localSize, localSizeConstants } from "../variables/workgroup-size.js";
import { addFragmentModes } from "./fragment-modes.js";
import { usesMeshShaderExt } from "./header.js";

/** Adds a mode to the entry point, if the module has one. */
export type AddMode = (mode: number, operands?: readonly number[], opcode?: number) => void;

type Primitive = NonNullable<Modes["inputPrimitive"]>;
type PrimitiveModes = Partial<Record<Primitive, number>>;

const TESSELLATION_PRIMITIVES: PrimitiveModes = {
  triangles: ExecutionMode.Triangles,
  quads: ExecutionMode.Quads,
  isolines: ExecutionMode.Isolines,
};

const GEOMETRY_INPUTS: PrimitiveModes = {
  points: ExecutionMode.InputPoints,
  lines: ExecutionMode.InputLines,
  lines_adjacency: ExecutionMode.InputLinesAdjacency,
  triangles: ExecutionMode.Triangles,
  triangles_adjacency: ExecutionMode.InputTrianglesAdjacency,
};

const OUTPUT_PRIMITIVES: PrimitiveModes = {
  points: ExecutionMode.OutputPoints,
  line_strip: ExecutionMode.OutputLineStrip,
  triangle_strip: ExecutionMode.OutputTriangleStrip,
  lines: ExecutionMode.OutputLinesEXT,
  triangles: ExecutionMode.OutputTrianglesEXT,
};

const SPACINGS = {
  equal_spacing: ExecutionMode.SpacingEqual,
  fractional_even_spacing: ExecutionMode.SpacingFractionalEven,
  fractional_odd_spacing: ExecutionMode.SpacingFractionalOdd,
};

function addPrimitive(add: AddMode, table: PrimitiveModes, primitive: Primitive | undefined): void {
  const mode = primitive && table[primitive];
  if (mode !== undefined) add(mode);
}

function addTessellationModes(context: Context, add: AddMode): void {
  const { modes, stage } = context.unit;
  const isControl = stage === "tessellation-control";
  addCapability(context, Capability.Tessellation);
  if (isControl) add(ExecutionMode.OutputVertices, [modes.vertices ?? -1]);
  const primitive = isControl ? modes.outputPrimitive : modes.inputPrimitive;
  addPrimitive(add, TESSELLATION_PRIMITIVES, primitive);
  if (modes.vertexSpacing) add(SPACINGS[modes.vertexSpacing]);
  if (modes.vertexOrder) {
    add(modes.vertexOrder === "cw" ? ExecutionMode.VertexOrderCw : ExecutionMode.VertexOrderCcw);
  }
  if (modes.pointMode) add(ExecutionMode.PointMode);
}

function addGeometryModes(context: Context, add: AddMode): void {
  const { modes } = context.unit;
  addCapability(context, Capability.Geometry);
  addPrimitive(add, GEOMETRY_INPUTS, modes.inputPrimitive);
  add(ExecutionMode.Invocations, [modes.invocations ?? 1]);
  addPrimitive(add, OUTPUT_PRIMITIVES, modes.outputPrimitive);
  add(ExecutionMode.OutputVertices, [modes.vertices ?? -1]);
}

function addLocalSize(context: Context, add: AddMode): void {
  const { modes, stage } = context.unit;
  const specializable =
    (modes.localSizeXId ?? modes.localSizeYId ?? modes.localSizeZId) !== undefined;
  if ((specializable || stage !== "compute") && context.version >= SPIRV_1_6) {
    add(ExecutionMode.LocalSizeId, localSizeConstants(context), Op.ExecutionModeId);
  } else add(ExecutionMode.LocalSize, localSize(modes));
}

function addDerivativeGroup(context: Context, add: AddMode): void {
  const { derivativeGroup } = context.unit.modes;
  if (!derivativeGroup) return;
  const quads = derivativeGroup === "quads";
  const vendor = hasFeature(context.unit, "computeDerivativesKHR") ? "KHR" : "NV";
  addFeature(
    context,
    quads ? Capability.ComputeDerivativeGroupQuadsKHR : Capability.ComputeDerivativeGroupLinearKHR,
    `SPV_${vendor}_compute_shader_derivatives`,
  );
  add(quads ? ExecutionMode.DerivativeGroupQuadsKHR : ExecutionMode.DerivativeGroupLinearKHR);
}

function addComputeModes(context: Context, add: AddMode): void {
  addCapability(context, Capability.Shader);
  const { tileShadingRateX: x, tileShadingRateY: y, tileShadingRateZ: z } = context.unit.modes;
  if (x ?? y ?? z) {
    add(ExecutionMode.TileShadingRateQCOM, [x ?? 1, y ?? 1, z ?? 1]);
    addCapability(context, Capability.TileShadingQCOM);
  } else addLocalSize(context, add);
  addDerivativeGroup(context, add);
}

function addMeshModes(context: Context, add: AddMode): void {
  const { modes, stage } = context.unit;
  if (usesMeshShaderExt(context)) {
    addCapability(context, Capability.MeshShadingEXT);
  } else addCapability(context, Capability.MeshShadingNV);
  addLocalSize(context, add);
  addDerivativeGroup(context, add);
  if (stage === "task") return;
  add(ExecutionMode.OutputVertices, [modes.vertices ?? -1]);
  add(ExecutionMode.OutputPrimitivesEXT, [modes.primitives ?? -1]);
  addPrimitive(add, OUTPUT_PRIMITIVES, modes.outputPrimitive);
}

function addRayTracingFeatures(context: Context): void {
  if (hasFeature(context.unit, "rayTracingNV")) {
    addCapability(context, Capability.RayTracingNV);
  } else addCapability(context, Capability.RayTracingKHR);
  const { stage } = context.unit;
  const hits = stage !== "ray-generation" && stage !== "callable";
  if (hits && hasFeature(context.unit, "rayCullMask")) {
    addCapability(context, Capability.RayCullMaskKHR);
  }
  if (hits && hasFeature(context.unit, "rayPositionFetch")) {
    addCapability(context, Capability.RayTracingPositionFetchKHR);
  }
}

function addCommonModes(context: Context, add: AddMode): void {
  const { modes } = context.unit;
  if (modes.indexing64Bit) {
    addCapability(context, Capability.Shader64BitIndexingEXT);
    add(ExecutionMode.Shader64BitIndexingEXT);
  }
  if (modes.transformFeedback) {
    addCapability(context, Capability.TransformFeedback);
    add(ExecutionMode.Xfb);
  }
  if (modes.primitiveCulling) addCapability(context, Capability.RayTraversalPrimitiveCullingKHR);
  if (modes.subgroupUniformControlFlow) {
    addExtension(context, "SPV_KHR_subgroup_uniform_control_flow");
    add(ExecutionMode.SubgroupUniformControlFlowKHR);
  }
  if (modes.maximalReconvergence) {
    addExtension(context, "SPV_KHR_maximal_reconvergence");
    add(ExecutionMode.MaximallyReconvergesKHR);
  }
  if (modes.quadDerivatives || modes.fullQuads) {
    addCapability(context, Capability.QuadControlKHR);
  }
  if (modes.quadDerivatives) add(ExecutionMode.QuadDerivativesKHR);
  if (modes.fullQuads) add(ExecutionMode.RequireFullQuadsKHR);
}

function addStageModes(context: Context, add: AddMode): void {
  switch (context.unit.stage) {
    case "vertex":
      return addCapability(context, Capability.Shader);
    case "tessellation-control":
    case "tessellation-evaluation":
      return addTessellationModes(context, add);
    case "geometry":
      return addGeometryModes(context, add);
    case "fragment":
      return addFragmentModes(context, add);
    case "compute":
      return addComputeModes(context, add);
    case "task":
    case "mesh":
      return addMeshModes(context, add);
    default:
      return addRayTracingFeatures(context);
  }
}

export function addExecutionModes(context: Context, entryPoint: Id): void {
  const add: AddMode = (mode, operands = [], opcode = Op.ExecutionMode) => {
    const words = [entryPoint, mode];
    for (const operand of operands) words.push(operand | 0);
    if (entryPoint) write(context.executionModes, opcode, 0, 0, words);
  };
  addCommonModes(context, add);
  addStageModes(context, add);
  if (context.unit.spirvExecutionModes.length === 0) return;
  const requested = context.unit.spirvExecutionModes.toSorted(
    (a, b) => Number(a.form === "id") - Number(b.form === "id") || a.mode - b.mode,
  );
  for (const { form, mode, operands } of requested) {
    const opcode = form === "id" ? Op.ExecutionModeId : Op.ExecutionMode;
    add(mode, spirvOperandWords(context, operands), opcode);
  }
}

/** It comes after all code, so that it can name the constant which the shader itself reads. */
export function addOpacityMicromapMode(context: Context, entryPoint: Id): void {
  if (!hasFeature(context.unit, "opacityMicromapMode")) return;
  const { opacityMicromap = false, opacityMicromapId } = context.unit.modes;
  const specializable = opacityMicromapId !== undefined;
  const read = [...context.variables].find(([{ role }]) => role === "opacityMicromap");
  const id =
    read?.[1] ?? constantScalar(context, typeBool(context), opacityMicromap, specializable);
  if (specializable) decorate(context, id, Decoration.SpecId, opacityMicromapId);
  const operands = [entryPoint, ExecutionMode.OpacityMicromapIdKHR, id];
  write(context.executionModes, Op.ExecutionModeId, 0, 0, operands);
  addCapability(context, Capability.RayTracingOpacityMicromapExecutionModeKHR);
}
