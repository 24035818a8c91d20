/** Qualifiers as the tree dump spells them. */
import type { BuiltIn } from "../types/built-ins.js";
import {
  Flag,
  Memory,
  type Layout,
  type Qualifier,
  type SpirvDecoration,
  type Storage,
} from "../types/qualifier.js";
import type { SpirvOperand } from "../types/type.js";

/** In printing order. A label that ends in "=" or is empty is followed by the value. */
const LAYOUT_LABELS: readonly (readonly [keyof Layout, string])[] = [
  ["location", "location="],
  ["component", "component="],
  ["index", "index="],
  ["set", "set="],
  ["binding", "binding="],
  ["stream", "stream="],
  ["matrix", ""],
  ["packing", ""],
  ["offset", "offset="],
  ["align", "align="],
  ["format", ""],
  ["xfbBuffer", "xfb_buffer="],
  ["xfbOffset", "xfb_offset="],
  ["xfbStride", "xfb_stride="],
  ["inputAttachmentIndex", "input_attachment_index="],
  ["constantId", "constant_id="],
  ["pushConstant", "push_constant"],
  ["bufferReference", "buffer_reference"],
  ["bufferReferenceAlign", "buffer_reference_align="],
  ["passthrough", "passthrough"],
  ["viewportRelative", "layoutViewportRelative"],
  ["secondaryViewOffset", "layoutSecondaryViewportRelativeOffset="],
  ["shaderRecord", "shaderRecordNV"],
  ["hitObjectShaderRecordNV", "hitobjectshaderrecordnv"],
  ["hitObjectShaderRecordEXT", "hitobjectshaderrecordext"],
  ["bindlessSampler", "layoutBindlessSampler"],
  ["bindlessImage", "layoutBindlessImage"],
  ["bufferType", "buffer_type"],
  ["descriptorHeap", "descriptor_heap"],
  ["descriptorStride", "descriptor_stride="],
];

/** These are printed only beside another layout qualifier. */
const MINOR_LAYOUTS: readonly (keyof Layout)[] = [
  "inputAttachmentIndex",
  "constantId",
  "bufferReferenceAlign",
  "passthrough",
  "viewportRelative",
  "secondaryViewOffset",
  "bindlessSampler",
  "bindlessImage",
  "descriptorHeap",
  "descriptorStride",
];

type BitLabels = readonly (readonly [number, string])[];

// These are functions because bundlers keep a table that reads `Flag`, even unused.
const interpolationLabels = (): BitLabels => [
  [Flag.invariant, "invariant"],
  [Flag.precise, "noContraction"],
  [Flag.centroid, "centroid"],
  [Flag.smooth, "smooth"],
  [Flag.flat, "flat"],
  [Flag.noperspective, "noperspective"],
  [Flag.explicitInterpolation, "__explicitInterpAMD"],
  [Flag.perVertexNV, "pervertexNV"],
  [Flag.perVertexEXT, "pervertexEXT"],
  [Flag.perPrimitive, "perprimitiveNV"],
  [Flag.perView, "perviewNV"],
  [Flag.perTask, "taskNV"],
  [Flag.patch, "patch"],
  [Flag.sample, "sample"],
];

const valueLabels = (): BitLabels => [
  [Flag.specConstant, "specialization-constant"],
  [Flag.nonUniform, "nonuniform"],
  [Flag.nullInitialized, "null-init"],
  [Flag.spirvByReference, "spirv_by_reference"],
  [Flag.spirvLiteral, "spirv_literal"],
];

const STORAGE_LABELS: Partial<Record<Storage, string>> = {
  temporary: "temp",
  input: "in",
  output: "out",
  readOnly: "const (read only)",
  rayPayload: "rayPayloadNV",
  rayPayloadIn: "rayPayloadInNV",
  hitAttribute: "hitAttributeNV",
  callableData: "callableDataNV",
  callableDataIn: "callableDataInNV",
  taskPayloadShared: "taskPayloadSharedEXT",
  tileImage: "unknown qualifier",
  samplerHeap: "unknown qualifier",
  resourceHeap: "unknown qualifier",
  spirvStorageClass: "spirv_storage_class",
};

/** What stands in place of "in" or "out" on a variable with `Flag.specialStorage`. */
const SPECIAL_STORAGE_LABELS: Partial<Record<BuiltIn, string>> = {
  VertexId: "gl_VertexId",
  InstanceId: "gl_InstanceId",
  Position: "gl_Position",
  PointSize: "gl_PointSize",
  ClipVertex: "gl_ClipVertex",
  FrontFacing: "gl_FrontFacing",
  FragCoord: "gl_FragCoord",
  PointCoord: "gl_PointCoord",
  FragColor: "fragColor",
  FragData: "fragColor",
  FragDepth: "gl_FragDepth",
  FragStencilRefEXT: "gl_FragStencilRefARB",
};

const DECORATION_LABELS = {
  literal: "spirv_decorate",
  id: "spirv_decorate_id",
  string: "spirv_decorate_string",
};

function layoutText(layout: Layout): string {
  // Every output has a feedback buffer, but only one with an offset is captured in it.
  const shown = layout.xfbOffset === undefined ? { ...layout, xfbBuffer: undefined } : layout;
  const present = LAYOUT_LABELS.filter(([field]) => shown[field] !== undefined);
  if (present.every(([field]) => MINOR_LAYOUTS.includes(field))) return "";
  const words = present.map(([field, label]) =>
    layout[field] === true ? ` ${label}` : ` ${label}${layout[field]}`,
  );
  return `layout(${words.join("")})`;
}

function memoryText(memory: number): string {
  if (memory === 0) return "";
  return bitsText(
    memory,
    Object.entries(Memory).map(([name, bit]) => [bit, name.toLowerCase()]),
  );
}

function bitsText(bits: number, labels: BitLabels): string {
  return labels.map(([bit, label]) => (bits & bit ? ` ${label}` : "")).join("");
}

function operandText(operand: SpirvOperand): string {
  if (operand.kind === "literal") return String(operand.value);
  if (operand.kind === "type") return "";
  const { expression } = operand;
  if (expression.kind === "constant") return String(expression.values[0]);
  return expression.kind === "symbol" ? expression.variable.name : "";
}

function decorationText({ form, decoration, operands }: SpirvDecoration): string {
  return `${DECORATION_LABELS[form]}(${[decoration, ...operands.map(operandText)].join(", ")}) `;
}

function decorationsText(decorations: readonly SpirvDecoration[]): string {
  const forms = Object.keys(DECORATION_LABELS);
  return decorations
    .toSorted(
      (a, b) => forms.indexOf(a.form) - forms.indexOf(b.form) || a.decoration - b.decoration,
    )
    .map(decorationText)
    .join("");
}

function storageText({ storage, flags, builtIn }: Qualifier): string {
  const isSpecial = flags & Flag.specialStorage && (storage === "input" || storage === "output");
  const special = isSpecial && builtIn ? SPECIAL_STORAGE_LABELS[builtIn] : undefined;
  return special ?? STORAGE_LABELS[storage] ?? storage;
}

export function qualifierText(qualifier: Qualifier): string {
  return (
    decorationsText(qualifier.decorations ?? []) +
    layoutText(qualifier.layout) +
    bitsText(qualifier.flags, interpolationLabels()) +
    memoryText(qualifier.memory) +
    bitsText(qualifier.flags, valueLabels()) +
    ` ${storageText(qualifier)}`
  );
}
