/** Which declarations each layout qualifier may stand on: section 4.4. */
import type { Where } from "@x/diagnostics";
import {
  Flag,
  innermostElement,
  isNumeric,
  NO_LAYOUT,
  scalarBits,
  spellType,
  type Layout,
  type Qualifier,
  type Storage,
  type Type,
} from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import { isCore, requireExtension, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import {
  conflictingQualifiers,
  misplacedQualifier,
  qualifierNeeds,
} from "../qualifiers/messages.js";
import * as messages from "./messages.js";
import { firstField, isInterface, layoutWord, placeOf } from "./places.js";

type Site = "variable" | "block" | "member" | "default";

interface FieldRule {
  readonly sites: readonly Site[];
  /** Any, if absent. */
  readonly storages?: readonly Storage[];
  readonly needs?: keyof Layout;
  readonly excludes?: readonly (keyof Layout)[];
}

const EVERYWHERE: readonly Site[] = ["variable", "block", "member", "default"];
const OBJECTS: readonly Site[] = ["variable", "block", "member"];
const WHOLE: readonly Site[] = ["variable", "block"];
const LAID_OUT: readonly Storage[] = ["uniform", "buffer", "shared", "resourceHeap", "samplerHeap"];
const BOUND: readonly Storage[] = ["uniform", "buffer", "tileImage"];
const OUTPUT: FieldRule = { sites: EVERYWHERE, storages: ["output"] };
const UNBOUND_BLOCK: FieldRule = {
  sites: ["block"],
  storages: ["buffer"],
  excludes: ["set", "binding"],
};
const HANDLE: FieldRule = { sites: EVERYWHERE, storages: ["uniform"] };

const RULES: { readonly [Field in keyof Layout]?: FieldRule } = {
  location: {
    sites: OBJECTS,
    storages: [
      "input",
      "output",
      "uniform",
      "buffer",
      "rayPayload",
      "rayPayloadIn",
      "callableData",
      "callableDataIn",

      "hitObjectAttributeNV",
      "hitObjectAttributeEXT",
      "tileImage",
      "spirvStorageClass",
    ],
  },
  component: { sites: ["variable", "member"], storages: ["input", "output"], needs: "location" },
  index: { sites: ["variable"], storages: ["output"], needs: "location" },
  set: { sites: WHOLE, storages: BOUND },
  binding: { sites: WHOLE, storages: BOUND },
  matrix: { sites: ["block", "member", "default"], storages: LAID_OUT },
  packing: { sites: ["block", "default"], storages: LAID_OUT },
  offset: { sites: ["variable", "member"], storages: LAID_OUT },
  align: { sites: ["block", "member"], storages: LAID_OUT },
  format: { sites: ["variable", "member"] },
  stream: OUTPUT,
  xfbBuffer: OUTPUT,
  xfbStride: OUTPUT,
  xfbOffset: { ...OUTPUT, sites: OBJECTS },
  // Outside a block, only a redeclaration of `gl_Layer` takes these.
  viewportRelative: { ...OUTPUT, sites: ["member"] },
  secondaryViewOffset: { ...OUTPUT, sites: ["member"] },
  passthrough: { sites: OBJECTS, storages: ["input"] },
  inputAttachmentIndex: { sites: ["variable"], storages: ["uniform"] },
  constantId: { sites: ["variable"], storages: ["const"] },
  pushConstant: { ...UNBOUND_BLOCK, storages: ["uniform"] },
  bank: { sites: ["block"], needs: "pushConstant" },
  memberOffset: { sites: ["block"], needs: "pushConstant" },
  shaderRecord: UNBOUND_BLOCK,
  hitObjectShaderRecordNV: UNBOUND_BLOCK,
  hitObjectShaderRecordEXT: UNBOUND_BLOCK,
  bufferReference: { sites: ["block"], storages: ["buffer"] },
  bufferReferenceAlign: { sites: ["block"], needs: "bufferReference" },
  bindlessSampler: HANDLE,
  bindlessImage: HANDLE,
  boundSampler: HANDLE,
  boundImage: HANDLE,
  tileAttachment: { sites: ["variable"], storages: ["uniform"] },
  bufferType: { ...UNBOUND_BLOCK, storages: ["uniform", "buffer"] },
  descriptorSize: { sites: OBJECTS, storages: LAID_OUT },
  descriptorHeap: { sites: [...WHOLE, "default"], storages: BOUND },
  descriptorStride: { sites: WHOLE, needs: "descriptorHeap" },
};

const SITE_WORDS: Record<Site, string> = {
  variable: "a variable outside a block",
  block: "a whole block",
  member: "a member of a block",
  default: "a declaration of defaults",
};

function checkField(
  context: Context,
  qualifier: Qualifier,
  field: keyof Layout,
  site: Site,
  where: Where,
): boolean {
  const { storage, layout, flags } = qualifier;
  const rule = RULES[field];
  if (!rule) return true;
  const { log } = context;
  const excluded = rule.excludes && firstField(layout, rule.excludes);
  // Task memory is laid out as a buffer is.
  const isTaskMemory = flags & Flag.perTask && rule.storages === LAID_OUT;
  if (!rule.sites.includes(site)) {
    log.report(misplacedQualifier, where, layoutWord(layout, field), SITE_WORDS[site]);
  } else if (rule.storages && !rule.storages.includes(storage) && !isTaskMemory) {
    log.report(
      misplacedQualifier,
      where,
      layoutWord(layout, field),
      placeOf(context, storage, site),
    );
  } else if (rule.needs && layout[rule.needs] === undefined) {
    log.report(
      qualifierNeeds,
      where,
      layoutWord(layout, field),
      `with '${layoutWord(layout, rule.needs)}'`,
    );
  } else if (excluded) {
    log.report(
      conflictingQualifiers,
      where,
      layoutWord(layout, excluded),
      layoutWord(layout, field),
    );
  } else return true;
  return false;
}

const ATTRIBUTE_LOCATIONS: Availability = {
  desktop: 330,
  es: 300,
  extensions: ["GL_ARB_explicit_attrib_location", "GL_ARB_separate_shader_objects"],
};
const VARYING_LOCATIONS: Availability = {
  desktop: 410,
  es: 310,
  extensions: ["GL_ARB_separate_shader_objects"],
  esFloor: NEVER,
};
const UNIFORM_LOCATIONS: Availability = {
  desktop: 430,
  es: 310,
  extensions: ["GL_ARB_explicit_uniform_location"],
  esFloor: NEVER,
};

function requireLocations(context: Context, storage: Storage, where: Where): void {
  if (storage !== "uniform" && !isInterface(storage)) return;
  const facesApi = context.stage === (storage === "input" ? "vertex" : "fragment");
  const row =
    storage === "uniform" ? UNIFORM_LOCATIONS : facesApi ? ATTRIBUTE_LOCATIONS : VARYING_LOCATIONS;
  if (!isCore(context, row))
    requireFeature(context, row, `a location on ${placeOf(context, storage)}`, where);
}

/** Checks the layout qualifiers that were written, before any default is added. */
export function checkLayoutSite(
  context: Context,
  qualifier: Qualifier,
  site: Site,
  where: Where,
): boolean {
  const { layout } = qualifier;
  if (layout === NO_LAYOUT) return true;
  let field: keyof Layout;
  for (field in layout) {
    if (layout[field] !== undefined && !checkField(context, qualifier, field, site, where))
      return false;
  }
  if (layout.location !== undefined) requireLocations(context, qualifier.storage, where);
  if (qualifier.storage === "uniform" && layout.packing === "std430" && !layout.pushConstant) {
    requireExtension(context, ["GL_EXT_scalar_block_layout"], "'std430' on a uniform block", where);
  }
  return true;
}

export function checkComponent(
  context: Context,
  type: Type,
  { component }: Layout,
  where: Where,
): void {
  if (component === undefined) return;
  const element = innermostElement(type);
  if (element.kind === "error") return;
  if (!isNumeric(element) || element.kind === "matrix") {
    context.log.report(misplacedQualifier, where, "component", "a matrix or a structure");
    return;
  }
  const width = scalarBits(element.scalar) === 64 ? 2 : 1;
  if (component + element.rows * width > 4) {
    context.log.report(messages.componentOverflow, where, spellType(element), component);
  } else if (component % width !== 0) {
    context.log.report(messages.misalignedLayout, where, "component", component, width);
  }
}
