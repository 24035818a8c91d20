import { inWords, type Row } from "./table.js";

const FIXED = "of the fixed-function pipeline";

/** The names are without their `gl_`. */
export const glslVariableRows = (): Row[] => [
  ["Position", "The vertex's position in clip space, before the division by w."],
  ["PointSize", "How many pixels wide the point is drawn."],
  [
    "ClipDistance",
    "The vertex's distance from each of your clip planes; the negative side is cut away.",
  ],
  [
    "CullDistance",
    "The vertex's distance from each of your cull planes; a primitive wholly on the negative side is dropped.",
  ],
  ["Vertex(?:ID|Index)", "The index of this vertex, with the draw's base vertex added."],
  ["InstanceID", "The number of this instance, from 0 whatever the draw's base instance."],
  ["InstanceIndex", "The number of this instance, counted from the draw's first instance."],
  ["DrawID", "Which draw of a multi-draw command this is."],
  ["Base(Vertex|Instance)", (what) => `The base ${inWords(what)} that the draw command gave.`],
  ["ViewIndex|ViewID_OVR", "Which view is being drawn, where one pass draws several."],

  ["in", "The previous stage's built-in outputs, for each vertex of the primitive or patch."],
  ["out", "The built-in outputs of each vertex of the patch; an invocation writes only its own."],
  ["PatchVerticesIn", "How many vertices the incoming patch has."],
  ["TessLevelOuter", "Into how many segments each edge of the patch is cut."],
  ["TessLevelInner", "How finely the inside of the patch is cut."],
  [
    "TessCoord",
    "Where in the patch this vertex lies: barycentric for triangles, and u and v otherwise.",
  ],
  ["BoundingBox", "Two corners in clip space that enclose all that the patch will draw."],
  [
    "InvocationID",
    "Which output vertex of the patch, or which instance of the geometry shader, this is.",
  ],
  ["PrimitiveID(?:In)?", "The number of this primitive within the draw."],
  ["Layer", "The layer of the framebuffer that the primitive goes to."],
  ["ViewportIndex", "The viewport that the primitive goes to."],

  [
    "FragCoord",
    "The fragment's place in pixels, with centres at halves; z is its depth, and w is one over clip-space w.",
  ],
  ["FrontFacing", "Whether the front of the triangle is seen."],
  ["PointCoord", "Where in a point the fragment lies, from 0 to 1 on each axis."],
  [
    "FragColor",
    "The colour that the fragment writes; later versions declare an out variable for it.",
  ],
  ["FragData", "The colour that the fragment writes to each draw buffer."],
  [
    "FragDepth(?:EXT)?",
    "Replaces the fragment's depth, which usually turns off the early depth test.",
  ],
  ["HelperInvocation", "Whether this invocation runs only so that its neighbours get derivatives."],
  ["SampleID", "Which sample of the pixel this is; using it runs the shader for each sample."],
  [
    "SamplePosition",
    "Where in the pixel this sample lies, from 0 to 1; using it runs the shader for each sample.",
  ],
  ["SampleMaskIn", "A bit for each sample that the fragment covers."],
  ["SampleMask", "A bit for each sample that the fragment may write."],
  ["NumSamples", "How many samples each pixel of the framebuffer has."],
  ["DepthRange", "The near and far ends of the viewport's depth range, and their difference."],

  ["NumWorkGroups", "How many workgroups were dispatched along each axis."],
  ["WorkGroupSize", "How many invocations a workgroup has along each axis."],
  ["WorkGroupID", "This workgroup's place in the dispatch."],
  ["LocalInvocationID", "This invocation's place in its workgroup."],
  [
    "LocalInvocationIndex",
    "This invocation's place in its workgroup as one number, with x running fastest.",
  ],
  ["GlobalInvocationID", "This invocation's place in the whole dispatch."],
  ["NumSubgroups", "How many subgroups the workgroup has."],
  ["SubgroupID", "Which subgroup of the workgroup this is."],
  ["SubgroupSize", "How many invocations a subgroup has room for."],
  ["SubgroupInvocationID", "This invocation's index in its subgroup."],
  ["LaunchIDEXT", "This invocation's place in the grid of launched rays."],
  ["LaunchSizeEXT", "The size of the grid of launched rays."],

  [
    "(Min|Max)ProgramTexelOffset",
    (end) => `The ${end === "Min" ? "lowest" : "highest"} texel offset that a lookup may have.`,
  ],
  [
    "Max(\\w+?)(?:EXT|NV)?",
    (what) => `The device's limit on ${inWords(what).replace("tess ", "tessellation ")}.`,
  ],

  ["Vertex|Normal|FogCoord|MultiTexCoord\\d", `A vertex attribute ${FIXED}.`],
  [
    "(?:Secondary)?Color",
    `A colour ${FIXED}: the vertex's attribute, or its interpolated value in a fragment.`,
  ],
  [
    "(?:Front|Back)(?:Secondary)?Color|TexCoord|FogFragCoord",
    `A value ${FIXED} that is interpolated for each fragment.`,
  ],
  ["ClipVertex", `The position that is tested against the clip planes ${FIXED}.`],
  [
    "(ModelView|Projection|ModelViewProjection|Texture|Normal)Matrix(Inverse)?(Transpose)?",
    (kind, inverse, transpose) =>
      `The ${inWords(kind)} matrix ${FIXED}${inverse && ", inverted"}${transpose && ", transposed"}.`,
  ],
  [
    "((?:Eye|Object)Plane)[STRQ]|((?:Front|Back)(?:Material|Light(?:Model)?Product)|NormalScale|ClipPlane|Point|Light(?:Source|Model)|TextureEnvColor|Fog)",
    (plane, state) => `The ${inWords(plane + state)} state ${FIXED}.`,
  ],
];
