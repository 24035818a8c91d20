/** The layout qualifiers that describe one variable, block or member. */
import { RAY_STAGES, type Layout, type ResourceLimits } from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";

/** The values that a layout qualifier takes. */
export interface ValueRange {
  /** 0 by default. */
  readonly min?: number;
  readonly max?: number | ((limits: ResourceLimits) => number);
  readonly powerOfTwo?: true;
}

export interface LayoutRow extends Availability, ValueRange {
  readonly field: keyof Layout;
  /** What the field is set to. Without this, the qualifier takes a number. */
  readonly value?: string | true;
}

export const ENHANCED_LAYOUTS: Availability = {
  desktop: 440,
  extensions: ["GL_ARB_enhanced_layouts"],
  esFloor: NEVER,
};

const TRANSFORM_FEEDBACK: Availability = {
  ...ENHANCED_LAYOUTS,
  stages: ["vertex", "tessellation-control", "tessellation-evaluation", "geometry"],
};
const VERTEX_PIPELINE = TRANSFORM_FEEDBACK.stages;
const BINDLESS: Availability = { extensions: ["GL_ARB_bindless_texture"] };
const BUFFER_REFERENCE: Availability = { extensions: ["GL_EXT_buffer_reference"], api: "vulkan" };
const HEAP: Availability = { extensions: ["GL_EXT_descriptor_heap"], api: "vulkan" };
export const STRUCTURED_HEAP: Availability = {
  extensions: ["GL_EXT_structured_descriptor_heap"],
  api: "vulkan",
};

/** By lower-case name. */
export const LAYOUT_IDS: Readonly<Record<string, LayoutRow>> = {
  shared: { field: "packing", value: "shared", api: "notSpirv" },
  packed: { field: "packing", value: "packed", api: "notSpirv" },
  std140: { field: "packing", value: "std140" },
  std430: {
    field: "packing",
    value: "std430",
    desktop: 430,
    es: 310,
    extensions: ["GL_ARB_shader_storage_buffer_object", "GL_EXT_scalar_block_layout"],
  },
  scalar: {
    field: "packing",
    value: "scalar",
    extensions: ["GL_EXT_scalar_block_layout"],
    api: "vulkan",
  },
  column_major: { field: "matrix", value: "column_major" },
  row_major: { field: "matrix", value: "row_major" },
  location: {
    field: "location",
    max: 4094,
    desktop: 330,
    es: 300,
    extensions: ["GL_ARB_explicit_attrib_location", "GL_ARB_separate_shader_objects"],
  },
  component: { field: "component", max: 3, ...ENHANCED_LAYOUTS },
  index: {
    field: "index",
    max: 1,
    stages: ["fragment"],
    desktop: 330,
    es: 310,
    extensions: [
      "GL_ARB_explicit_attrib_location",
      "GL_ARB_separate_shader_objects",
      "GL_EXT_blend_func_extended",
    ],
  },
  set: { field: "set", max: 62 },
  binding: {
    field: "binding",
    max: 65534,
    desktop: 420,
    es: 310,
    extensions: [
      "GL_ARB_shading_language_420pack",
      "GL_ARB_shader_atomic_counters",
      "GL_ARB_shader_storage_buffer_object",
    ],
    esFloor: NEVER,
  },
  offset: {
    field: "offset",
    desktop: 420,
    es: 310,
    extensions: ["GL_ARB_enhanced_layouts", "GL_ARB_shader_atomic_counters"],
    esFloor: NEVER,
  },
  align: { field: "align", min: 1, powerOfTwo: true, ...ENHANCED_LAYOUTS },
  stream: { field: "stream", max: 254, stages: ["geometry"], desktop: 150 },
  xfb_buffer: {
    field: "xfbBuffer",
    max: (limits) => limits.MaxTransformFeedbackBuffers - 1,
    ...TRANSFORM_FEEDBACK,
  },
  xfb_offset: { field: "xfbOffset", max: 8190, ...TRANSFORM_FEEDBACK },
  xfb_stride: {
    field: "xfbStride",
    max: (limits) => 4 * limits.MaxTransformFeedbackInterleavedComponents,
    ...TRANSFORM_FEEDBACK,
  },
  input_attachment_index: { field: "inputAttachmentIndex", max: 254, api: "vulkan" },
  constant_id: { field: "constantId", api: "spirv" },
  push_constant: { field: "pushConstant", value: true, api: "vulkan" },
  bank: { field: "bank", max: 14, extensions: ["GL_NV_push_constant_bank"] },
  member_offset: { field: "memberOffset", extensions: ["GL_NV_push_constant_bank"] },
  buffer_reference: { field: "bufferReference", value: true, ...BUFFER_REFERENCE },
  buffer_reference_align: {
    field: "bufferReferenceAlign",
    min: 1,
    powerOfTwo: true,
    ...BUFFER_REFERENCE,
  },
  passthrough: {
    field: "passthrough",
    value: true,
    stages: ["geometry"],
    extensions: ["GL_NV_geometry_shader_passthrough"],
  },
  viewport_relative: {
    field: "viewportRelative",
    value: true,
    stages: VERTEX_PIPELINE,
    extensions: ["GL_NV_viewport_array2"],
  },
  secondary_view_offset: {
    field: "secondaryViewOffset",
    min: -2047,
    stages: VERTEX_PIPELINE,
    extensions: ["GL_NV_stereo_view_rendering"],
  },
  shaderrecordnv: {
    field: "shaderRecord",
    value: true,
    stages: RAY_STAGES,
    extensions: ["GL_NV_ray_tracing"],
  },
  shaderrecordext: {
    field: "shaderRecord",
    value: true,
    stages: RAY_STAGES,
    extensions: ["GL_EXT_ray_tracing"],
  },
  hitobjectshaderrecordnv: {
    field: "hitObjectShaderRecordNV",
    value: true,
    extensions: ["GL_NV_shader_invocation_reorder"],
  },
  hitobjectshaderrecordext: {
    field: "hitObjectShaderRecordEXT",
    value: true,
    extensions: ["GL_EXT_shader_invocation_reorder"],
  },
  bindless_sampler: { field: "bindlessSampler", value: true, ...BINDLESS },
  bindless_image: { field: "bindlessImage", value: true, ...BINDLESS },
  bound_sampler: { field: "boundSampler", value: true, ...BINDLESS },
  bound_image: { field: "boundImage", value: true, ...BINDLESS },
  tile_attachmentqcom: {
    field: "tileAttachment",
    value: true,
    stages: ["fragment", "compute"],
    extensions: ["GL_QCOM_tile_shading"],
  },
  descriptor_heap: { field: "descriptorHeap", value: true, ...HEAP },
  descriptor_size: { field: "descriptorSize", min: 1, ...STRUCTURED_HEAP },
  buffer_type: { field: "bufferType", value: true, ...STRUCTURED_HEAP },
  descriptor_stride: { field: "descriptorStride", min: 1, powerOfTwo: true, ...HEAP },
};

const IMAGE_FORMAT =
  /^(?:(?:rgba|rg|r)(?:32(?:f|i|ui)|16(?:f|i|ui|_snorm)?|8(?:i|ui|_snorm)?)|r64u?i|r11f_g11f_b10f|rgb10_a2(?:ui)?)$/;
const ES_IMAGE_FORMAT = /^(?:rgba(?:32|16)(?:f|i|ui)|rgba8(?:i|ui|_snorm)?|r32(?:f|i|ui)|r64u?i)$/;

export function imageFormatRow(name: string): LayoutRow | null {
  if (!IMAGE_FORMAT.test(name)) return null;
  return {
    field: "format",
    value: name,
    desktop: 420,
    es: ES_IMAGE_FORMAT.test(name) ? 310 : undefined,
    extensions: ["GL_ARB_shader_image_load_store"],
    esFloor: NEVER,
  };
}
