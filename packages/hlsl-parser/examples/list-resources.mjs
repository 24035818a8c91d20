// Lists what every branch of a shader binds to a register, with its type as it is written.
import { parse, walk } from "@x/hlsl-parser";

export function listResources(source) {
  const { tree } = parse(source, { directives: "keep" });
  const text = ({ start, end }) => source.slice(start, end);
  const resources = [];
  walk(tree, {
    register({ slot, space }, ancestors) {
      const owner = ancestors.at(-1);
      const type = owner.kind === "buffer" ? owner.keyword : text(ancestors.at(-2).specifier);
      resources.push({ name: owner.name, type, slot, space });
    },
  });
  return resources;
}

const shader = `cbuffer Camera : register(b0) { float4x4 view; };
#ifdef USE_MAP
Texture2D<float4> map : register(t1, space2);
#endif`;

console.log(listResources(shader));
