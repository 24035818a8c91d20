/** What the preview needs of a fragment shader, whichever API draws it. */
import type { Reflection, WgslCompileResult } from "@x/compiler";
import type { ReflectedMember } from "@x/spirv";

/** A scalar, a vector or a matrix of 32-bit numbers. */
export interface Uniform {
  /** With its path: `lights[1].color`. */
  readonly name: string;
  readonly scalar: "float32" | "int32" | "uint32";
  readonly rows: number;
  readonly columns: number;
  /** Of each component in its block, in bytes, column by column. */
  readonly offsets: number[];
}

export interface Block {
  readonly name: string;
  readonly size: number;
  readonly uniforms: Uniform[];
}

export interface Drawable extends Pick<WgslCompileResult, "wgsl" | "bindings" | "inputs"> {
  readonly blocks: Block[];
  /** The whole text for a browser, if the shader follows WebGL's rules. Its rows count from the bottom. */
  readonly essl?: string;
}

function* uniformsOf(member: ReflectedMember, name: string, base: number): Generator<Uniform> {
  const { type, matrixStride = 0, rowMajor } = member;
  if (type.kind === "struct") {
    for (const each of type.members)
      yield* uniformsOf(each, name ? `${name}.${each.name}` : each.name, base + (each.offset ?? 0));
  } else if (type.kind === "array") {
    for (let i = 0; i < (type.length ?? 0); i++)
      yield* uniformsOf(
        { ...member, type: type.element },
        `${name}[${i}]`,
        base + i * (type.stride ?? 0),
      );
  } else if ("scalar" in type && type.scalar.endsWith("32")) {
    const rows = type.kind === "matrix" ? type.rows : type.kind === "vector" ? type.size : 1;
    const columns = type.kind === "matrix" ? type.columns : 1;
    const [down, across] = rowMajor ? [matrixStride, 4] : [4, matrixStride];
    const offsets = Array.from(
      { length: rows * columns },
      (_, i) => base + (i % rows) * down + Math.floor(i / rows) * across,
    );
    yield { name, scalar: type.scalar as Uniform["scalar"], rows, columns, offsets };
  }
}

/** WGSL has a block of scalars from the host, which SPIR-V has no need of. */
function hostUniforms({ layout }: WgslCompileResult, block: string): Uniform[] {
  const uniforms = layout?.blocks.find(({ name }) => name === block)?.uniforms ?? [];
  return uniforms.map(({ name, type, offset }) => ({
    name,
    scalar: type === "float" ? "float32" : "int32",
    rows: 1,
    columns: 1,
    offsets: [offset],
  }));
}

function canSupply({ kind, layout: { texture } }: WgslCompileResult["bindings"][number]): boolean {
  if (!texture) return kind === "uniform" || kind === "sampler";
  return texture.sampleType.endsWith("float") && ["2d", "cube"].includes(texture.viewDimension);
}

/** Gives a sentence where the preview cannot feed the shader. */
export function drawableOf(
  module: WgslCompileResult,
  reflection: Reflection,
  essl?: string,
): Drawable | string {
  const { wgsl, bindings, inputs, outputs } = module;
  if (reflection.executionModel !== "Fragment") return "Only fragment shaders have a picture.";
  const missing =
    bindings.find((each) => !canSupply(each)) ?? inputs.find(({ type }) => !/^f32|f$/.test(type));
  if (missing)
    return `The preview cannot supply “${missing.name}”. It has uniforms, 2D and cube textures, and inputs of floats.`;
  if (!outputs.some(({ location }) => location === 0))
    return "The shader writes no colour to location 0.";
  const reflected = [...reflection.resources, ...reflection.pushConstants];
  const blocks = bindings
    .filter(({ kind }) => kind === "uniform")
    .map(({ name, layout }) => {
      const block = reflected.find((each) => each.name === name);
      const uniforms = block ? [...uniformsOf(block, "", 0)] : hostUniforms(module, name);
      return { name, size: layout.buffer?.minBindingSize ?? 0, uniforms };
    });
  return { wgsl, bindings, inputs, blocks, essl };
}
