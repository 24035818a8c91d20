/** Direct3D 9's sampling functions, whose first argument is a texture and a sampler in one. */
import {
  constructNode,
  FLOAT,
  indexNode,
  scalarOrVectorType,
  type BuiltinOperation,
  type Dimension,
  type Expression,
} from "@x/intermediate";
import { repeatable, type Site } from "../expressions/site.js";
import { apply, int } from "./build.js";
import { fixed, type IntrinsicTable, type Row } from "./rows.js";

const DIMENSIONS: readonly (readonly [name: string, dimension: Dimension, size: number])[] = [
  ["tex1D", "1D", 1],
  ["tex2D", "2D", 2],
  ["tex3D", "3D", 3],
  ["texCUBE", "Cube", 3],
];

/** The coordinate is at the start of a `float4`, and a level or a bias at its end. */
function unpack(site: Site, size: number, [packed]: Expression[]): Expression[] {
  const kept = repeatable(site, packed);
  return [
    constructNode(scalarOrVectorType("float", size), [kept], site.at),
    indexNode(FLOAT, kept, int(site, 3), site.at),
  ];
}

function functionsOf(name: string, dimension: Dimension, size: number): IntrinsicTable {
  const coordinate = size === 1 ? "float" : `float${size}`;
  const row = (parameters: string, op: BuiltinOperation, packed = false): Row =>
    fixed(`float4(any, ${parameters})`, (site, [sampler, ...args], type) => {
      const image = sampler.type;
      if (image.kind !== "image" || image.form !== "combined" || image.dimension !== dimension)
        return null;
      return apply(site, op, type, sampler, ...(packed ? unpack(site, size, args) : args));
    });
  const gradients = row(`${coordinate}, ${coordinate}, ${coordinate}`, "textureGrad");
  return {
    [name]: [row(coordinate, "texture"), gradients],
    [`${name}bias`]: row("float4", "texture", true),
    [`${name}grad`]: gradients,
    [`${name}lod`]: row("float4", "textureLod", true),
    // Dividing a direction changes nothing, and SPIR-V has no projective sampling of cubes.
    [`${name}proj`]: dimension === "Cube" ? row("float3", "texture") : row("float4", "textureProj"),
  };
}

export function dx9Intrinsics(): IntrinsicTable {
  return Object.assign({}, ...DIMENSIONS.map((entry) => functionsOf(...entry)));
}
