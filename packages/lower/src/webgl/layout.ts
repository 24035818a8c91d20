/** Where a linked WebGL program's attributes, uniforms and textures went. */
import {
  extentOf,
  hasMembers,
  innermostElement,
  isAnonymous,
  isNumeric,
  isRowMajor,
  memberOffsets,
  roundUp,
  spellType,
  blockOf,
  displayName,
  linkKey,
  interfaceOf,
  type Stage,
  type Storage,
  type StructType,
  type Type,
  type Unit,
  type Variable,
} from "@x/intermediate";

export interface LocationLayout {
  readonly name: string;
  /** As GLSL spells it. */
  readonly type: string;
  /** The first one: each column of a matrix and each element of an array takes one. */
  readonly location: number;
}

export interface UniformLayout {
  /** The path to a scalar, vector or matrix, or to an array of them: `lights[1].color`. */
  readonly name: string;
  /** Of one element. A `bool` is stored as a 32-bit 0 or 1. */
  readonly type: string;
  /** In bytes, from the start of the block. */
  readonly offset: number;
  /** These two are 0 where it is no array. */
  readonly arrayLength: number;
  readonly arrayStride: number;
  /** 0 where it is no matrix. */
  readonly matrixStride: number;
  readonly rowMajor: boolean;
}

/** An array of resources has one of these for each element. */
export interface ResourceLayout {
  /** With the index, for an element. */
  readonly name: string;
  readonly set: number;
  readonly binding: number;
  /** Which descriptor of the binding it is. */
  readonly element: number;
  readonly stages: Stage[];
}

export interface BlockLayout extends ResourceLayout {
  /** Whether it is the block that gathers the loose uniforms. */
  readonly isDefault: boolean;
  readonly size: number;
  readonly uniforms: UniformLayout[];
}

export interface TextureLayout extends ResourceLayout {
  readonly type: string;
  /** Only in WGSL, which binds a texture's sampler apart from it. */
  readonly samplerBinding?: number;
  /** Only in WGSL, where it has to emulate something: as in the texture's binding. */
  readonly emulates?: readonly string[];
  readonly addressMode?: string;
}

export interface WebGlLayout {
  readonly attributes: LocationLayout[];
  readonly varyings: LocationLayout[];
  readonly outputs: LocationLayout[];
  readonly blocks: BlockLayout[];
  readonly textures: TextureLayout[];
}

const PACKING = "std140";
const BLOCK_ALIGNMENT = 16;

function* uniformsOf(
  name: string,
  type: Type,
  offset: number,
  rowMajor: boolean,
): Generator<UniformLayout> {
  const element = type.kind === "array" ? type.element : type;
  const strideOf = (part: Type): number => extentOf(part, PACKING, rowMajor).stride;
  if (isNumeric(element)) {
    const [arrayLength, arrayStride] = type.kind === "array" ? [type.size, strideOf(type)] : [0, 0];
    const isMatrix = element.kind === "matrix";
    const matrix = {
      matrixStride: isMatrix ? strideOf(element) : 0,
      rowMajor: isMatrix && rowMajor,
    };
    yield { name, type: spellType(element), offset, arrayLength, arrayStride, ...matrix };
  } else if (type.kind === "array") {
    for (let i = 0; i < type.size; i++)
      yield* uniformsOf(`${name}[${i}]`, element, offset + i * strideOf(type), rowMajor);
  } else if (hasMembers(type)) {
    const offsets = memberOffsets(type, PACKING, rowMajor);
    for (const [i, member] of type.members.entries()) {
      if (member.placeholder) continue;
      const path = name ? `${name}.${member.name}` : member.name;
      yield* uniformsOf(
        path,
        member.type,
        offset + offsets[i],
        isRowMajor(member.qualifier, rowMajor),
      );
    }
  }
}

function elementsOf(variable: Variable, stages: Stage[]): ResourceLayout[] {
  const { type, qualifier } = variable;
  const { set = 0, binding = 0 } = qualifier.layout;
  const name = blockOf(variable)?.name ?? displayName(variable);
  const names =
    type.kind === "array" ? Array.from({ length: type.size }, (_, i) => `${name}[${i}]`) : [name];
  return names.map((each, element) => ({ name: each, set, binding, element, stages }));
}

function blockContents(
  variable: Variable,
  block: StructType,
): Omit<BlockLayout, keyof ResourceLayout> {
  const rowMajor = isRowMajor(variable.qualifier, false);
  return {
    isDefault: variable.qualifier.layout.defaultBlock === true,
    size: roundUp(extentOf(block, PACKING, rowMajor).size, BLOCK_ALIGNMENT),
    uniforms: [...uniformsOf(isAnonymous(variable) ? "" : block.name, block, 0, rowMajor)],
  };
}

function resourcesOf(stages: readonly Unit[]): Pick<WebGlLayout, "blocks" | "textures"> {
  const resources = new Map<string, { variable: Variable; users: Stage[] }>();
  for (const unit of stages) {
    for (const variable of interfaceOf(unit, "uniform")) {
      const users = resources.get(linkKey(variable))?.users ?? [];
      resources.set(linkKey(variable), { variable, users: [...users, unit.stage] });
    }
  }
  const blocks: BlockLayout[] = [];
  const textures: TextureLayout[] = [];
  for (const { variable, users } of resources.values()) {
    const block = blockOf(variable);
    for (const resource of elementsOf(variable, users)) {
      if (block) blocks.push({ ...resource, ...blockContents(variable, block) });
      else textures.push({ ...resource, type: spellType(innermostElement(variable.type)) });
    }
  }
  return { blocks, textures };
}

function locationsOf(unit: Unit | undefined, storage: Storage): LocationLayout[] {
  return (unit ? interfaceOf(unit, storage) : [])
    .map(({ name, type, qualifier }) => ({
      name,
      type: spellType(type),
      location: qualifier.layout.location ?? 0,
    }))
    .sort((a, b) => a.location - b.location);
}

/** Describes the stages that `linkWebGl` gave. */
export function describeWebGl(stages: readonly Unit[]): WebGlLayout {
  const vertex = stages.find(({ stage }) => stage === "vertex");
  const fragment = stages.find(({ stage }) => stage === "fragment");
  return {
    attributes: locationsOf(vertex, "input"),
    varyings: vertex ? locationsOf(vertex, "output") : locationsOf(fragment, "input"),
    outputs: locationsOf(fragment, "output"),
    ...resourcesOf(stages),
  };
}
