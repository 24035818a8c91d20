/** The layout of a WebGL program, with the bindings that its WGSL has. */
import type { Unit } from "@x/intermediate";
import { describeWebGl, type WebGlLayout } from "@x/lower";
import type { WgslBinding, WgslModule } from "@x/wgsl-emit";

type Resource = WebGlLayout["blocks" | "textures"][number];

const isSampler = ({ kind }: WgslBinding): boolean => kind.endsWith("sampler");

/** WGSL binds each element of an array and each sampler on its own, and only those in use. */
function rebound<Entry extends Resource>(
  entries: readonly Entry[],
  modules: readonly WgslModule[],
): Entry[] {
  return entries.flatMap((entry) => {
    const isNamed = ({ name }: WgslBinding): boolean => name === entry.name;
    const parts = modules.flatMap(({ bindings }) => bindings.filter(isNamed));
    const [own, sampler] = [parts.find((part) => !isSampler(part)), parts.find(isSampler)];
    if (!own) return [];
    const stages = modules
      .filter(({ bindings }) => bindings.some(isNamed))
      .map(({ stage }) => stage);
    const samplerPart = sampler && { samplerBinding: sampler.binding };
    const emulates = [...new Set(parts.flatMap((part) => part.emulates))];
    const emulation = emulates.length > 0 && { emulates, addressMode: own.addressMode };
    return [{ ...entry, binding: own.binding, element: 0, stages, ...samplerPart, ...emulation }];
  });
}

export function layoutOf(stages: readonly Unit[], wgsl?: readonly WgslModule[]): WebGlLayout {
  const layout = describeWebGl(stages);
  if (!wgsl) return layout;
  return {
    ...layout,
    blocks: rebound(layout.blocks, wgsl),
    textures: rebound(layout.textures, wgsl),
  };
}
