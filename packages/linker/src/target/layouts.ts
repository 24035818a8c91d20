/** The rules for the offsets in blocks. */
import type { Log } from "@x/diagnostics";
import {
  extentOf,
  hasFeature,
  innermostElement,
  isRowMajor,
  unitOffsets,
  type Unit,
  type Variable,
  hasMembers,
  type Modes,
  type Packing,
  type Type,
} from "@x/intermediate";
import { overlappingMembers } from "./messages.js";

/** The front ends check the offsets that the source gives, and this those that HLSL's packing moved. */
export function checkMemberOverlaps({ type, qualifier }: Variable, unit: Unit, log: Log): void {
  if (!unit.modes.hlslOffsets || hasFeature(unit, "sharedPadding")) return;
  const block = innermostElement(type);
  const { packing, matrix } = qualifier.layout;
  if (block.kind !== "block" || !packing) return;
  const rowMajor = matrix === "row_major";
  const placed = unitOffsets(unit.modes, block, packing, rowMajor)
    .map((offset, i) => ({ offset, member: block.members[i] }))
    .sort((a, b) => a.offset - b.offset);
  placed.slice(1).forEach(({ offset, member }, i) => {
    const before = placed[i].member;
    const { size } = extentOf(before.type, packing, isRowMajor(before.qualifier, rowMajor));
    if (placed[i].offset + size > offset)
      log.report(overlappingMembers, member.at, member.name, before.name);
  });
}

/** Whether `packing` gives the type a layout that `standard` would allow too. */
function isStandard(
  type: Type,
  packing: Packing,
  standard: Packing,
  rowMajor: boolean,
  modes: Modes,
): boolean {
  if (extentOf(type, packing, rowMajor).stride !== extentOf(type, standard, rowMajor).stride)
    return false;
  if (type.kind === "array") return isStandard(type.element, packing, standard, rowMajor, modes);
  if (!hasMembers(type)) return true;
  let free = 0;
  return unitOffsets(modes, type, packing, rowMajor).every((offset, i) => {
    const member = type.members[i];
    const order = isRowMajor(member.qualifier, rowMajor);
    const { size, alignment } = extentOf(member.type, standard, order);
    const fits = offset >= free && offset % alignment === 0;
    free = offset + size;
    return fits && isStandard(member.type, packing, standard, order, modes);
  });
}

/** False where every block surely has a layout that all Vulkan devices take, as most do. */
export function mayNeedLayoutFeature({ globals, modes, target }: Unit): boolean {
  if (target.api !== "vulkan") return false;
  if (modes.usePhysicalStorageBuffer) return true;
  return globals.some(({ type, qualifier: { storage, layout } }) => {
    const { packing } = layout;
    if (!packing) return false;
    const standard = storage === "uniform" && !layout.pushConstant ? "std140" : "std430";
    if (!modes.hlslOffsets && (packing === standard || packing === "std140")) return false;
    return !isStandard(
      innermostElement(type),
      packing,
      standard,
      layout.matrix === "row_major",
      modes,
    );
  });
}
