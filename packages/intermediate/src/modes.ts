/** What holds for a whole stage: `layout(...) in;` in GLSL, entry-point attributes in HLSL. */
import type { Fields, FieldTable } from "./fields.js";

const PRIMITIVES = [
  "points",
  "lines",
  "lines_adjacency",
  "line_strip",
  "triangles",
  "triangles_adjacency",
  "triangle_strip",
  "quads",
  "isolines",
] as const;

export const MODE_FIELDS = {
  invocations: "number",
  /** The vertices of an output patch, or the most that a geometry or mesh shader writes. */
  vertices: "number",
  primitives: "number",
  inputPrimitive: PRIMITIVES,
  outputPrimitive: PRIMITIVES,
  vertexSpacing: ["equal_spacing", "fractional_even_spacing", "fractional_odd_spacing"],
  vertexOrder: ["cw", "ccw"],
  pointMode: "flag",
  transformFeedback: "flag",
  multiStream: "flag",
  geometryPassthrough: "flag",
  originUpperLeft: "flag",
  pixelCenterInteger: "flag",
  earlyFragmentTests: "flag",
  earlyAndLateFragmentTests: "flag",
  postDepthCoverage: "flag",
  nonCoherentColorAttachmentRead: "flag",
  nonCoherentDepthAttachmentRead: "flag",
  nonCoherentStencilAttachmentRead: "flag",
  nonCoherentTileAttachmentRead: "flag",
  depth: ["depth_any", "depth_greater", "depth_less", "depth_unchanged"],
  /** The shader writes `gl_FragDepth`. */
  depthReplacing: "flag",
  /** The layout qualifier of `gl_FragStencilRefARB`, as written. */
  stencil: "text",
  stencilReplacing: "flag",
  /** The `blend_support_*` qualifiers, as written, with spaces between. */
  blendEquations: "text",
  interlock: [
    "pixel_interlock_ordered",
    "pixel_interlock_unordered",
    "sample_interlock_ordered",
    "sample_interlock_unordered",
    "shading_rate_interlock_ordered",
    "shading_rate_interlock_unordered",
  ],
  overrideCoverage: "flag",
  localSizeX: "number",
  localSizeY: "number",
  localSizeZ: "number",
  localSizeXId: "number",
  localSizeYId: "number",
  localSizeZId: "number",
  tileShadingRateX: "number",
  tileShadingRateY: "number",
  tileShadingRateZ: "number",
  derivativeGroup: ["quads", "linear"],
  primitiveCulling: "flag",
  numViews: "number",
  quadDerivatives: "flag",
  fullQuads: "flag",
  subgroupUniformControlFlow: "flag",
  maximalReconvergence: "flag",
  /** The value of `gl_EnableOpacityMicromapEXT`, and its `constant_id`. */
  opacityMicromap: "flag",
  opacityMicromapId: "number",
  /** A `buffer_reference` block is declared. */
  usePhysicalStorageBuffer: "flag",
  // Set by pragmas.
  invariantAll: "flag",
  useStorageBuffer: "flag",
  useVulkanMemoryModel: "flag",
  useVariablePointers: "flag",
  useReplicatedComposites: "flag",
  indexing64Bit: "flag",
  promoteUint32Indices: "flag",
  /** Blocks pack by HLSL's rules. */
  hlslOffsets: "flag",
  /** `min`, `max` and `clamp` prefer a number to a NaN, as in Direct3D. */
  nanClamp: "flag",
  // The unit was checked on the promise that the linker assigns these.
  autoMapLocations: "flag",
  autoMapBindings: "flag",
  /** Resources without a binding get one in order of declaration, whichever of them are used. */
  distinctBindings: "flag",
} as const satisfies FieldTable;

export type Modes = Fields<typeof MODE_FIELDS>;
