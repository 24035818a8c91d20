/** The functions that put out primitives: those of geometry (8.13), task and mesh shaders. */
import { integerValue } from "@x/intermediate";
import { extension, GPU_SHADER5, promoted } from "../columns.js";
import { reportArgument } from "../operands.js";
import type { CallSite, Row } from "../row.js";

function noteStreams({ context }: CallSite): void {
  context.unit.modes.multiStream = true;
}

function checkOutputCounts(site: CallSite): void {
  const { unit, declarations } = site.context;
  declarations.lateChecks.push(() => {
    for (const [i, mode] of (["vertices", "primitives"] as const).entries()) {
      const most = unit.modes[mode] ?? Infinity;
      if ((integerValue(site.args[i]) ?? 0) > most)
        reportArgument(site, i, `at most ${most}, the shader's 'max_${mode}'`);
    }
  });
}

export function primitiveRows(): Row[] {
  const mesh = extension("GL_EXT_mesh_shader", 450, 320);
  return [
    { names: "EmitVertex EndPrimitive", sig: "void()", stages: ["geometry"] },
    {
      names: "EmitStreamVertex EndStreamPrimitive",
      sig: "void(const int)",
      ...promoted(400, GPU_SHADER5, 150),
      stages: ["geometry"],
      check: noteStreams,
    },
    { names: "EmitMeshTasksEXT", sig: "void(uint, uint, uint)", ...mesh, stages: ["task"] },
    {
      names: "SetMeshOutputsEXT",
      sig: "void(uint, uint)",
      ...mesh,
      stages: ["mesh"],
      check: checkOutputCounts,
    },
    {
      names: "writePackedPrimitiveIndices4x8NV",
      sig: "void(uint, uint)",
      ...extension("GL_NV_mesh_shader", 450, 320),
      stages: ["mesh"],
    },
  ];
}
