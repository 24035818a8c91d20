/** The built-in constants: implementation limits, and the enumerations of extensions. */
import type { ResourceLimits, Scalar } from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import { enumerations } from "./enumerations.js";
import { byExtension } from "./rows.js";

export interface ConstantRow {
  /** As in the row of a variable. */
  readonly declaration: string;
  readonly values: (limits: ResourceLimits) => Scalar[];
  readonly availability: Availability;
}

type Limit = keyof ResourceLimits;
type Rows = Map<string, ConstantRow>;

function addLimits(rows: Rows): void {
  const add = (declaration: string, availability: Availability, names: Limit[]): void => {
    for (const name of names) {
      rows.set(`gl_${name}`, { declaration, availability, values: (limits) => [limits[name]] });
    }
  };
  const addSize = (
    name: string,
    availability: Availability,
    axisLimit: (axis: "X" | "Y" | "Z") => Limit,
  ): void => {
    const values = (limits: ResourceLimits): Scalar[] =>
      (["X", "Y", "Z"] as const).map((axis) => limits[axisLimit(axis)]);
    rows.set(name, { declaration: "const ivec3", availability, values });
  };
  const int = "const int";
  const mediump = "const mediump int";
  const compute: Availability = {
    desktop: 420,
    es: 310,
    extensions: ["GL_ARB_compute_shader"],
    esFloor: NEVER,
  };
  const mesh: Availability = { desktop: 450, es: 320 };

  add(mediump, {}, [
    "MaxVertexAttribs",
    "MaxVertexTextureImageUnits",
    "MaxCombinedTextureImageUnits",
    "MaxTextureImageUnits",
    "MaxDrawBuffers",
  ]);
  add(mediump, { desktop: 410, es: 100 }, ["MaxVertexUniformVectors", "MaxFragmentUniformVectors"]);
  add(mediump, { desktop: 410, es: 100, esEnd: 300 }, ["MaxVaryingVectors"]);
  add(mediump, { es: 300 }, ["MaxVertexOutputVectors", "MaxFragmentInputVectors"]);
  add(mediump, byExtension("GL_EXT_blend_func_extended", NEVER, 100), [
    "MaxDualSourceDrawBuffersEXT",
  ]);
  add(
    "const mediump! int",
    {
      desktop: 420,
      es: 300,
      extensions: ["GL_ARB_shading_language_420pack"],
      desktopFloor: 130,
      esFloor: NEVER,
    },
    ["MinProgramTexelOffset", "MaxProgramTexelOffset"],
  );
  add(int, { desktop: 110, desktopEnd: 140 }, [
    "MaxLights",
    "MaxClipPlanes",
    "MaxTextureUnits",
    "MaxTextureCoords",
  ]);
  add(int, { desktop: 110 }, ["MaxVertexUniformComponents", "MaxFragmentUniformComponents"]);
  add(int, { desktop: 110, desktopEnd: 420 }, ["MaxVaryingFloats"]);
  const distances: Availability = {
    extensions: ["GL_ANGLE_clip_cull_distance"],
    desktopFloor: NEVER,
    esFloor: 300,
    esEnd: 310,
  };
  add(int, { ...distances, desktop: 130 }, ["MaxClipDistances"]);
  add(int, { desktop: 130 }, [
    "MaxVaryingComponents",
    "MaxCombinedImageUnitsAndFragmentOutputs",
    "MaxImageSamples",
  ]);
  add(int, { desktop: 130, es: 310 }, [
    "MaxImageUnits",
    "MaxCombinedShaderOutputResources",
    "MaxVertexImageUniforms",
    "MaxGeometryImageUniforms",
    "MaxFragmentImageUniforms",
    "MaxCombinedImageUniforms",
  ]);
  add(int, { desktop: 130, es: 320 }, [
    "MaxTessControlImageUniforms",
    "MaxTessEvaluationImageUniforms",
  ]);
  add(int, { desktop: 150 }, [
    "MaxVertexOutputComponents",
    "MaxFragmentInputComponents",
    "MaxGeometryVaryingComponents",
  ]);
  add(int, { desktop: 150, es: 310 }, [
    "MaxGeometryInputComponents",
    "MaxGeometryOutputComponents",
    "MaxGeometryTextureImageUnits",
    "MaxGeometryOutputVertices",
    "MaxGeometryTotalOutputComponents",
    "MaxGeometryUniformComponents",
    "MaxTessControlTotalOutputComponents",
    "MaxTessPatchComponents",
    "MaxPatchVertices",
    "MaxTessGenLevel",
  ]);
  for (const stage of ["TessControl", "TessEvaluation"] as const) {
    add(int, { desktop: 150, es: 310 }, [
      `Max${stage}InputComponents`,
      `Max${stage}OutputComponents`,
      `Max${stage}TextureImageUnits`,
      `Max${stage}UniformComponents`,
    ]);
  }
  const counters: Availability = {
    desktop: 420,
    es: 310,
    extensions: ["GL_ARB_shader_atomic_counters"],
    esFloor: NEVER,
  };
  add(int, counters, ["MaxAtomicCounterBindings", "MaxAtomicCounterBufferSize"]);
  for (const stage of [
    "Vertex",
    "TessControl",
    "TessEvaluation",
    "Geometry",
    "Fragment",
    "Compute",
    "Combined",
  ] as const) {
    const availability = stage.startsWith("Tess") ? { ...counters, es: 320 } : counters;
    add(int, availability, [`Max${stage}AtomicCounters`, `Max${stage}AtomicCounterBuffers`]);
  }
  add(int, compute, [
    "MaxComputeUniformComponents",
    "MaxComputeTextureImageUnits",
    "MaxComputeImageUniforms",
  ]);
  addSize("gl_MaxComputeWorkGroupCount", compute, (axis) => `MaxComputeWorkGroupCount${axis}`);
  addSize("gl_MaxComputeWorkGroupSize", compute, (axis) => `MaxComputeWorkGroupSize${axis}`);
  add(
    int,
    { desktop: 410, extensions: ["GL_ARB_viewport_array"], desktopFloor: 150, esFloor: NEVER },
    ["MaxViewports"],
  );
  add(int, { desktop: 440, extensions: ["GL_ARB_enhanced_layouts"], esFloor: NEVER }, [
    "MaxTransformFeedbackBuffers",
    "MaxTransformFeedbackInterleavedComponents",
  ]);
  add(int, { ...distances, desktop: 450 }, ["MaxCullDistances", "MaxCombinedClipAndCullDistances"]);
  add(int, { desktop: 450, es: 310 }, ["MaxSamples"]);
  add(int, mesh, ["MaxMeshOutputVerticesNV", "MaxMeshOutputPrimitivesNV", "MaxMeshViewCountNV"]);
  addSize("gl_MaxMeshWorkGroupSizeNV", mesh, (axis) => `MaxMeshWorkGroupSize${axis}_NV`);
  addSize("gl_MaxTaskWorkGroupSizeNV", mesh, (axis) => `MaxTaskWorkGroupSize${axis}_NV`);
}

function createRows(): Rows {
  const rows: Rows = new Map();
  addLimits(rows);
  for (const [pattern, type, availability, values] of enumerations()) {
    for (const [key, value] of Object.entries(values)) {
      rows.set(`gl_${pattern.replace("*", key)}`, {
        declaration: `const ${type}`,
        availability,
        values: () => [value],
      });
    }
  }
  return rows;
}

let constants: Rows | undefined;

export function constantRows(): ReadonlyMap<string, ConstantRow> {
  return (constants ??= createRows());
}
