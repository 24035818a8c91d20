/** The block types behind buffer objects, and how they are laid out. */
import { NO_POSITION } from "@x/diagnostics";
import {
  arrayType,
  changed,
  changeQualifier,
  containsType,
  createMember,
  createType,
  extentOf,
  isOpaque,
  isRowMajor,
  memberOffsets,
  Memory,
  mergeLayouts,
  structType,
  TEMPORARY,
  UINT,
  VOID,
  withLayout,
  type Layout,
  type Member,
  type Packing,
  type Qualifier,
  type StructType,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import type { QualifiedType } from "../symbols.js";
import { internObject, refuseElement } from "./builtin.js";
import { isUnsized, unqualified } from "./resolve.js";
import { typeKey } from "./spell.js";
import { isIncomplete, storedType } from "./structs.js";

/** The packing of constant buffers, then that of all other buffers. */
const PACKINGS = {
  glslang: ["std140", "std430"],
  relaxed: ["relaxed140", "relaxed430"],
  gl: ["std140", "std430"],
  dx: ["registers", "natural"],
  scalar: ["natural", "natural"],
} as const satisfies Record<string, readonly [Packing, Packing]>;

export type BlockKind = "constant" | "readOnly" | "writable";

/** `own` is what the declaration itself says. Its matrix order and packing win over the defaults. */
export function blockQualifier(context: Context, kind: BlockKind, own: Layout = {}): Qualifier {
  const style = context.dialect.packsIntoPadding
    ? "glslang"
    : (context.options.bufferLayout ?? "relaxed");
  const isUniformBuffer = kind === "constant" && !own.pushConstant && !own.shaderRecord;
  const packing = own.packing ?? PACKINGS[style][isUniformBuffer ? 0 : 1];
  const matrix = own.matrix ?? context.uniforms.matrixOrder ?? "row_major";
  return changeQualifier(TEMPORARY, {
    storage: kind === "constant" && !own.shaderRecord ? "uniform" : "buffer",
    memory: kind === "readOnly" ? Memory.readonly : 0,
    layout: { ...own, matrix, packing },
  });
}

/** A member takes its storage, matrix order and packing from its block. */
export function memberQualifier(block: Qualifier, own: Qualifier): Qualifier {
  const { matrix, packing } = block.layout;
  return changeQualifier(own, {
    storage: block.storage,
    layout: mergeLayouts(own.layout, { matrix: own.layout.matrix ?? matrix, packing }),
  });
}

/** A block whose packing is spelled out, or implied by `push_constant`, records every offset. */
export function recordOffsets(
  context: Context,
  block: StructType,
  qualifier: Qualifier,
  own: Layout,
): void {
  if (!context.dialect.packsIntoPadding || (!own.packing && !own.pushConstant)) return;
  const offsets = memberOffsets(
    block,
    qualifier.layout.packing ?? "std430",
    isRowMajor(qualifier, false),
  );
  block.members.forEach((member, i) => {
    member.qualifier = withLayout(member.qualifier, { offset: offsets[i] });
  });
}

export function isResource(type: Type): boolean {
  return isOpaque(type) || type.kind === "block";
}

function holdsOnlyData(type: Type): boolean {
  return (
    type !== VOID && type.kind !== "string" && !isUnsized(type) && !containsType(type, isResource)
  );
}

function blockOfOne(
  name: string,
  qualifier: Qualifier,
  member: string,
  { type, precision }: QualifiedType,
): StructType {
  const only = createMember(
    member,
    type,
    memberQualifier(qualifier, TEMPORARY),
    precision,
    NO_POSITION,
  );
  return structType("block", name, [only], NO_POSITION);
}

/** Also the byte-address buffers, whose element is `uint`. */
export function structuredBufferType(
  context: Context,
  node: syntax.TypeName,
  element: QualifiedType,
): QualifiedType {
  if (!holdsOnlyData(element.type)) return refuseElement(context, node, element);
  // glslang gives the two one type, which has the methods of both.
  const name = context.dialect.quirks.consumeIsAppend
    ? node.name.replace("Consume", "Append")
    : node.name;
  const writable = name !== "StructuredBuffer" && name !== "ByteAddressBuffer";
  const { matrix } = element.qualifier.layout;
  const qualifier = blockQualifier(context, writable ? "writable" : "readOnly", { matrix });
  return internObject(
    context,
    `${name}${typeKey(context, element.type)}${qualifier.layout.matrix}`,
    () => {
      const data = arrayType(storedType(context, element.type), 0);
      data.implicitSize = 1;
      const type = blockOfOne("", qualifier, "@data", { ...element, type: data });
      // An alias of the buffer knows only its type.
      if (context.dialect.bufferAliases)
        type.members[0].qualifier = changeQualifier(type.members[0].qualifier, {
          memory: qualifier.memory,
        });
      const kind = name.endsWith("StructuredBuffer") ? "structuredBuffer" : "byteAddressBuffer";
      const hasCounter = writable && kind === "structuredBuffer";
      context.objects.set(type, { kind, name, element: element.type, writable, hasCounter });
      return { type, qualifier, precision: "none" };
    },
  );
}

/** The distance between the elements of a structured buffer, in bytes. */
export function structuredStride({ members: [data] }: StructType): number {
  return extentOf(
    data.type,
    data.qualifier.layout.packing ?? "std430",
    isRowMajor(data.qualifier, false),
  ).stride;
}

export function counterType(context: Context): QualifiedType {
  return internObject(context, "@count", () => {
    const qualifier = blockQualifier(context, "writable", { matrix: "row_major" });
    return {
      type: blockOfOne("", qualifier, "@count", unqualified(UINT)),
      qualifier,
      precision: "none",
    };
  });
}

/** A block with the members of a structure. */
export function blockOfStruct(
  context: Context,
  name: string,
  struct: StructType,
  own: Layout,
): QualifiedType {
  const isTexture = name === "TextureBuffer";
  const { pushConstant, shaderRecord, packing, matrix } = own;
  const layout = { pushConstant, shaderRecord, packing, matrix };
  const qualifier = blockQualifier(context, isTexture ? "readOnly" : "constant", layout);
  return internObject(
    context,
    name + typeKey(context, struct) + JSON.stringify(qualifier.layout),
    () => {
      const members = (context.structs.get(struct)?.storedType ?? struct).members.map(
        (member): Member =>
          changed(member, { qualifier: memberQualifier(qualifier, member.qualifier) }),
      );
      const type = structType("block", "", members, struct.at);
      recordOffsets(context, type, qualifier, own);
      context.objects.set(type, {
        kind: isTexture ? "textureBuffer" : "constantBuffer",
        name,
        element: struct,
      });
      return { type, qualifier, precision: "none" };
    },
  );
}

export function constantBufferType(
  context: Context,
  node: syntax.TypeName,
  element: QualifiedType,
): QualifiedType {
  const { type } = element;
  if (type.kind !== "struct" || isIncomplete(context, type) || !holdsOnlyData(type))
    return refuseElement(context, node, element);
  return blockOfStruct(context, node.name, type, {});
}

export function bufferPointerType(context: Context, element: Type, alignment?: number): Type {
  const key = `BufferPointer${typeKey(context, element)},${alignment}`;
  return internObject(context, key, () => {
    const qualifier = blockQualifier(context, "writable", {
      bufferReference: true,
      bufferReferenceAlign: alignment,
    });
    const block = blockOfOne(key, qualifier, "@data", unqualified(storedType(context, element)));
    const type: Type = createType({ kind: "reference", block, qualifier });
    context.objects.set(type, { kind: "bufferPointer", name: "vk::BufferPointer", element });
    return unqualified(type);
  }).type;
}

/** Anywhere but in a uniform, `ConstantBuffer<T>` is a copy of its T. */
export function valueType(context: Context, declared: QualifiedType): QualifiedType {
  const { type } = declared;
  if (type.kind === "array") {
    const element = valueType(context, { ...declared, type: type.element });
    return element.type === type.element
      ? declared
      : unqualified(arrayType(element.type, type.size));
  }
  const object = type.kind === "block" ? context.objects.get(type) : undefined;
  if (object?.kind !== "constantBuffer" && object?.kind !== "textureBuffer") return declared;
  context.expressions.copiedBuffers.set(object.element, type);
  return unqualified(object.element);
}
