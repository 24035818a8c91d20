/** From a program's modules to the descriptors that make its pipeline. */
import type { Modes, Stage } from "@x/intermediate";
import type { DeviceLimit, DeviceLimits } from "./limits.js";
import type { WgslModule, WgslPipeline } from "./module.js";

/** `GPUShaderStage`. */
const VISIBILITY: Partial<Record<Stage, number>> = { vertex: 1, fragment: 2, compute: 4 };

function bindGroupLayouts(modules: readonly WgslModule[]): WgslPipeline["bindGroupLayouts"] {
  const groups: WgslPipeline["bindGroupLayouts"] = [];
  for (const { stage, bindings } of modules) {
    for (const { group, binding, layout } of bindings) {
      while (groups.length <= group) groups.push({ entries: [] });
      const { entries } = groups[group];
      const known = entries.findIndex((entry) => entry.binding === binding);
      const other = known < 0 ? null : entries.splice(known, 1)[0];
      const isLarger = (other?.buffer?.minBindingSize ?? 0) > (layout.buffer?.minBindingSize ?? 0);
      const visibility = (other?.visibility ?? 0) | (VISIBILITY[stage] ?? 0);
      entries.push({ ...(isLarger ? other : layout), binding, visibility });
    }
  }
  for (const { entries } of groups) entries.sort((a, b) => a.binding - b.binding);
  return groups;
}

function vertexBuffer(
  modules: readonly WgslModule[],
  stepMode: "vertex" | "instance",
): WgslPipeline["vertexBuffer"] {
  const inputs = modules.find(({ stage }) => stage === "vertex")?.inputs ?? [];
  let arrayStride = 0;
  const attributes = inputs
    .toSorted((a, b) => a.location - b.location)
    .map(({ location, format = "", components }) => {
      const offset = arrayStride;
      arrayStride += 4 * components;
      return { shaderLocation: location, offset, format };
    });
  return attributes.length > 0 ? { arrayStride, stepMode, attributes } : null;
}

/** `modes` are the vertex stage's. */
export function describePipeline(modules: readonly WgslModule[], modes: Modes = {}): WgslPipeline {
  const drawsQuads = modes.outputPrimitive === "triangle_strip";
  const requiredLimits: DeviceLimits = {};
  for (const { limits } of modules)
    for (const [name, value] of Object.entries(limits) as [DeviceLimit, number][])
      requiredLimits[name] = Math.max(requiredLimits[name] ?? 0, value);
  return {
    device: {
      requiredFeatures: [...new Set(modules.flatMap(({ features }) => features))],
      requiredLimits,
    },
    bindGroupLayouts: bindGroupLayouts(modules),
    vertexBuffer: vertexBuffer(modules, drawsQuads ? "instance" : "vertex"),
    primitive: {
      ...(drawsQuads && { topology: "triangle-strip" }),
      frontFace: modes.vertexOrder ?? "ccw",
    },
  };
}
