/** Folds the qualifiers of one declaration into one record, checking their order and number. */
import {
  ANY_COHERENT,
  changeQualifier,
  copyQualifier,
  Flag,
  Memory,
  NO_LAYOUT,
  PRECISIONS,
  TEMPORARY,
  type Expression,
  type Layout,
  type Precision,
  type Qualifier,
  type SpirvDecoration,
  type SpirvInstruction,
  type Storage,
} from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import { GROUPS, QUALIFIERS, type QualifierRow } from "../../qualifiers.js";
import type * as syntax from "../../syntax/index.js";
import { isAvailable, isCore, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import type { PlainKeyword } from "../variety.js";
import { readLayoutId, type ModeRequest } from "./layout.js";
import * as messages from "./messages.js";
import { modePlace } from "./mode-ids.js";
import { readSpirvQualifier } from "./spirv-intrinsics.js";

/** The qualifiers as written: `in` and `out` are still a parameter's, and nothing is inherited. */
export interface Written {
  readonly qualifier: Qualifier;
  readonly precision: Precision;
  /** The layout qualifiers that speak of the whole stage. */
  readonly modes: readonly ModeRequest[];
  readonly instruction: SpirvInstruction | null;
  /** The value of `heap_offset`, which need not be constant. */
  readonly heapOffset: Expression | null;
}

/** A `Written` in the making. */
export interface Draft {
  storage: Storage;
  flags: number;
  memory: number;
  /** `NO_LAYOUT`, or an object of its own. */
  layout: Layout;
  decorations: SpirvDecoration[] | null;
  precision: Precision;
  readonly modes: ModeRequest[];
  instruction: SpirvInstruction | null;
  heapOffset: Expression | null;
}

type Site = "declaration" | "member" | "parameter" | "function";

const NOTHING: Written = {
  qualifier: TEMPORARY,
  precision: "none",
  modes: [],
  instruction: null,
  heapOffset: null,
};

export const PACK_420: Availability = {
  desktop: 420,
  es: 310,
  extensions: ["GL_ARB_shading_language_420pack"],
  esFloor: NEVER,
};

const REPEATED_IDS: Availability = {
  desktop: 420,
  es: 300,
  extensions: ["GL_ARB_enhanced_layouts", "GL_ARB_shading_language_420pack"],
};

/** Only `in out` and `const in` combine. */
function combineStorage(first: Storage, second: Storage): Storage | null {
  if (first === "temporary") return second;
  const other = first === "in" ? second : second === "in" ? first : null;
  return other === "out" ? "inout" : other === "const" ? "readOnly" : null;
}

function storageOf(context: Context, keyword: syntax.QualifierKeyword, storage: Storage): Storage {
  return keyword === "varying" && context.stage === "vertex" ? "output" : storage;
}

function isOutOfOrder(earlier: syntax.QualifierKeyword, keyword: syntax.QualifierKeyword): boolean {
  if (keyword === "const" && (earlier === "in" || earlier === "out")) return true;
  const before = QUALIFIERS[earlier].group;
  const { group } = QUALIFIERS[keyword];
  return (
    before !== undefined && group !== undefined && GROUPS.indexOf(before) > GROUPS.indexOf(group)
  );
}

function conflicts(earlier: QualifierRow, row: QualifierRow): boolean {
  if (earlier.storage && row.storage) return !combineStorage(earlier.storage, row.storage);
  if ((earlier.memory ?? 0) & ANY_COHERENT && (row.memory ?? 0) & ANY_COHERENT) return true;
  return row.group !== undefined && row.group === earlier.group;
}

/** In GLSL 130 to 150, interpolation qualifiers go only with `in` and `out`. */
function excludesVarying({ version, target }: Context, keyword: syntax.QualifierKeyword): boolean {
  const applies = version >= 130 && version <= 150 && target.api === "none";
  return applies && QUALIFIERS[keyword].group === "interpolation";
}

function checkAgainstEarlier(
  context: Context,
  node: syntax.KeywordQualifier,
  list: readonly syntax.Qualifier[],
): void {
  const { keyword } = node;
  for (const earlier of list) {
    if (earlier === node) return;
    if (earlier.kind !== "qualifier") continue;
    if (earlier.keyword === keyword) {
      context.log.report(messages.repeatedQualifier, node, keyword);
    } else if (
      conflicts(QUALIFIERS[earlier.keyword], QUALIFIERS[keyword]) ||
      (keyword === "varying" && excludesVarying(context, earlier.keyword))
    ) {
      context.log.report(messages.conflictingQualifiers, node, keyword, earlier.keyword);
    } else if (isOutOfOrder(earlier.keyword, keyword) && !isAvailable(context, PACK_420)) {
      context.log.report(messages.qualifierOrder, node, keyword, earlier.keyword);
    } else continue;
    return;
  }
}

function isMisplaced(context: Context, globalOnly: boolean, site: Site): boolean {
  return globalOnly && context.symbols.depth > 0 && site === "declaration";
}

function requireKeyword(context: Context, node: syntax.KeywordQualifier, site: Site): PlainKeyword {
  const { keyword } = node;
  const row = QUALIFIERS[keyword];
  const plain: PlainKeyword = {
    group: row.group ? GROUPS.indexOf(row.group) : -1,
    storage: row.storage ? storageOf(context, keyword, row.storage) : null,
    precision: PRECISIONS.find((precision) => precision === keyword) ?? null,
    flag: row.flag ?? 0,
    memory: row.memory ?? 0,
    globalOnly: row.globalOnly ?? false,
  };
  const available = requireFeature(context, row, `the qualifier '${keyword}'`, node);
  if (!row.desktopEnd || context.version < 130 || context.profile === "compatibility") {
    if (isCore(context, row)) context.variety.qualifiers.set(keyword, plain);
  } else if (available && !isMisplaced(context, plain.globalOnly, site)) {
    context.log.report(messages.deprecatedQualifier, node, keyword);
  }
  return plain;
}

function readKeyword(
  context: Context,
  draft: Draft,
  node: syntax.KeywordQualifier,
  site: Site,
): PlainKeyword {
  const { keyword } = node;
  const plain = context.variety.qualifiers.get(keyword) ?? requireKeyword(context, node, site);
  if (isMisplaced(context, plain.globalOnly, site)) {
    context.log.report(messages.qualifierNeeds, node, keyword, "outside functions");
    return plain;
  }
  if (context.version < 130 && draft.layout !== NO_LAYOUT && QUALIFIERS[keyword].desktopEnd)
    context.log.report(messages.conflictingQualifiers, node, keyword, "layout");
  if (plain.storage) draft.storage = combineStorage(draft.storage, plain.storage) ?? draft.storage;
  if (plain.precision) draft.precision = plain.precision;
  if (plain.flag & Flag.precise) context.declarations.hasPrecise = true;
  if (plain.flag & Flag.explicitInterpolation || plain.memory & Memory.writeonly)
    context.declarations.hasUnreadable = true;
  draft.flags |= plain.flag;
  draft.memory |= plain.memory;
  return plain;
}

function isRepeated({ ids }: syntax.LayoutQualifier, id: syntax.LayoutId): boolean {
  return ids.find(({ name }) => name === id.name) !== id;
}

function readLayout(
  context: Context,
  draft: Draft,
  node: syntax.LayoutQualifier,
  previous: syntax.Qualifier | undefined,
): void {
  // Compilers for SPIR-V have always taken these, in any version.
  const isStrict = context.target.api === "none";

  if (isStrict && previous?.kind === "layout")
    requireFeature(context, PACK_420, "a second 'layout'", node);
  else if (previous?.kind === "qualifier" && context.version < 130)
    context.log.report(messages.qualifierOrder, node, "layout", previous.keyword);
  for (const id of node.ids) {
    if (isStrict && id.value && isRepeated(node, id)) {
      requireFeature(context, REPEATED_IDS, `a second '${id.name}'`, id);
    }
    readLayoutId(context, draft, id);
  }
}

export function readQualifiers(
  context: Context,
  list: readonly syntax.Qualifier[],
  site: Site,
): Written {
  if (list.length === 0) return NOTHING;
  const draft: Draft = {
    storage: "temporary",
    flags: 0,
    memory: 0,
    layout: NO_LAYOUT,
    decorations: null,
    precision: "none",
    modes: [],
    instruction: null,
    heapOffset: null,
  };
  let lastGroup = -1;
  for (let i = 0; i < list.length; i++) {
    const node = list[i];
    switch (node.kind) {
      case "qualifier": {
        const { group } = readKeyword(context, draft, node, site);
        // Keywords of rising groups cannot clash, and nor can `const in`.
        const isInOrder =
          group > lastGroup || (i === 1 && draft.storage === "readOnly" && node.keyword === "in");
        if (!isInOrder || node.keyword === "varying") checkAgainstEarlier(context, node, list);
        lastGroup = Math.max(lastGroup, group);
        break;
      }
      case "layout":
        readLayout(context, draft, node, i > 0 ? list[i - 1] : undefined);
        break;
      case "spirv-qualifier":
        readSpirvQualifier(context, draft, node, site === "function");
        break;
      case "subroutine":
        context.log.report(messages.subroutines, node);
    }
  }
  const { precision, modes, instruction, heapOffset, decorations } = draft;
  const plain = copyQualifier(TEMPORARY, draft.storage, draft.flags, draft.memory, draft.layout);
  const qualifier = decorations ? changeQualifier(plain, { decorations }) : plain;
  return { qualifier, precision, modes, instruction, heapOffset };
}

/** Reports the layout qualifiers of a declaration that belong to the whole stage. */
export function rejectModes(context: Context, { modes }: Written): void {
  if (modes.length === 0) return;
  for (const { id, rows } of modes)
    context.log.report(messages.qualifierNeeds, id, id.name, modePlace(id.name, rows[0]));
}
