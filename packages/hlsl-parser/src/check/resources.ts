/** What can be settled about resources only once the whole shader is known. */
import {
  createType,
  hasMembers,
  innermostElement,
  isRowMajor,
  liveVariables,
  memberOffsets,
  walkTree,
  withLayout,
  type Member,
  type StructType,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "./context.js";

/** Buffers of one type share it. It is named after the first of them that the code uses. */
export function nameBufferTypes({ unit, objects, numericFunctions }: Context): void {
  if (objects.size === 0) return;
  const unnamed = new Set<Type>();
  for (const { type, role } of unit.globals) {
    const element = innermostElement(type);
    if (element.kind === "block" && element.name === "" && role !== "anonymous")
      unnamed.add(element);
  }
  if (unnamed.size === 0) return;
  const nameAfter = ({ type, name }: Pick<Variable, "type" | "name">): void => {
    const element = innermostElement(type);
    if (unnamed.delete(element)) Object.assign(element, { name } satisfies Partial<StructType>);
  };
  for (const item of unit.items) {
    if (item.kind === "function")
      for (const { type } of item.signature.parameters) nameAfter({ type, name: "" });
  }
  for (const item of unit.items) {
    if (numericFunctions.has(item)) continue;
    walkTree(item, (node) => {
      if (node.kind === "symbol") nameAfter(node.variable);
      return unnamed.size > 0;
    });
  }
  unit.globals.forEach(nameAfter);
}

/** Vulkan has no use for a constant buffer that holds nothing but resources, or nothing. */
export function dropEmptyBlocks({ unit }: Context): void {
  unit.globals = unit.globals.filter(
    ({ type, role }) => !(role === "anonymous" && hasMembers(type) && type.members.length === 0),
  );
}

/** In DXC's `$Globals`, what has no `register(c...)` goes after all that has one. */
export function placeLooseGlobals({ uniforms: { globalBlock } }: Context): void {
  if (!globalBlock || !hasMembers(globalBlock.type)) return;
  const { type, qualifier } = globalBlock;
  const isLoose = (member: Member) => member.qualifier.layout.offset === undefined;
  if (type.members.every(isLoose)) return;
  const members = type.members.toSorted((a, b) => Number(isLoose(a)) - Number(isLoose(b)));
  const offsets = memberOffsets(
    createType(type, { members }),
    qualifier.layout.packing ?? "std140",
    isRowMajor(qualifier, false),
  );
  for (const [i, member] of members.entries())
    member.qualifier = withLayout(member.qualifier, { offset: offsets[i] });
}

/** A library may have a shader record for each of its entry points, and a stage can have one. */
export function dropOtherShaderRecords({ unit }: Context): void {
  const isRecord = ({ qualifier }: Variable) => qualifier.layout.shaderRecord;
  if (unit.globals.filter(isRecord).length < 2) return;
  const live = liveVariables(unit);
  unit.globals = unit.globals.filter((variable) => !isRecord(variable) || live.has(variable));
}
