/** The built-in interface blocks. */
import type { Availability } from "../../availability.js";
import {
  byExtension,
  COMPATIBILITY,
  CONTROL,
  EVALUATION,
  FRAGMENT,
  GEOMETRY,
  MESH,
  TESSELLATION,
  VERTEX,
  type VariableRow,
} from "./rows.js";

export interface BlockRow {
  readonly name: string;
  /** Null where the members are global names. */
  readonly instance: string | null;
  /** Its qualifiers, which its members share, then "block" and its dimension. */
  readonly declaration: string;
  /** The declarations here leave the storage out. */
  readonly members: readonly VariableRow[];
  readonly availability: Availability;
}

const ALWAYS: Availability = {};

function perVertexMembers(): VariableRow[] {
  const sizedPoints = (
    stages: Availability["stages"],
    ...extensions: NonNullable<Availability["extensions"]>
  ): Availability => ({ desktop: 150, stages, extensions });
  return [
    ["gl_Position", "special highp vec4", "Position", ALWAYS],
    ["gl_PointSize", "special highp float", "PointSize", { stages: VERTEX }],
    [
      "gl_PointSize",
      "special highp float",
      "PointSize",
      sizedPoints(TESSELLATION, "GL_EXT_tessellation_point_size", "GL_OES_tessellation_point_size"),
    ],
    [
      "gl_PointSize",
      "special highp float",
      "PointSize",
      sizedPoints(GEOMETRY, "GL_EXT_geometry_point_size", "GL_OES_geometry_point_size"),
    ],
    ["gl_ClipDistance", "float[]", "ClipDistance", { desktop: 150 }],
    ["gl_ClipVertex", "special vec4", "ClipVertex", COMPATIBILITY],
    ["gl_FrontColor", "vec4", "FrontColor", COMPATIBILITY],
    ["gl_BackColor", "vec4", "BackColor", COMPATIBILITY],
    ["gl_FrontSecondaryColor", "vec4", "FrontSecondaryColor", COMPATIBILITY],
    ["gl_BackSecondaryColor", "vec4", "BackSecondaryColor", COMPATIBILITY],
    ["gl_TexCoord", "vec4[]", "TexCoord", COMPATIBILITY],
    ["gl_FogFragCoord", "float", "FogFragCoord", COMPATIBILITY],
    ["gl_CullDistance", "float[]", "CullDistance", { desktop: 450 }],
  ];
}

function meshBlocks(): BlockRow[] {
  const block = (
    kind: "Vertex" | "Primitive",
    vendor: "EXT" | "NV",
    members: VariableRow[],
  ): BlockRow => ({
    name: `gl_MeshPer${kind}${vendor}`,
    instance: `gl_Mesh${kind === "Vertex" ? "Vertices" : "Primitives"}${vendor}`,
    declaration: kind === "Vertex" ? "out block[]" : "perprimitiveEXT out block[]",
    members,
    availability: byExtension(`GL_${vendor}_mesh_shader`, 450, 320, MESH),
  });
  const vertex: VariableRow[] = [
    ["gl_Position", "vec4", "Position", ALWAYS],
    ["gl_PointSize", "float", "PointSize", ALWAYS],
    ["gl_ClipDistance", "float[]", "ClipDistance", ALWAYS],
    ["gl_CullDistance", "float[]", "CullDistance", ALWAYS],
  ];
  const primitive: VariableRow[] = [
    ["gl_PrimitiveID", "int", "PrimitiveId", ALWAYS],
    ["gl_Layer", "int", "Layer", ALWAYS],
    ["gl_ViewportIndex", "int", "ViewportIndex", ALWAYS],
  ];
  return [
    block("Vertex", "EXT", vertex),
    block("Primitive", "EXT", [
      ...primitive,
      ["gl_CullPrimitiveEXT", "bool", "CullPrimitiveEXT", ALWAYS],
      [
        "gl_PrimitiveShadingRateEXT",
        "int",
        "PrimitiveShadingRateKHR",
        byExtension("GL_EXT_fragment_shading_rate", 450, 320),
      ],
    ]),
    block("Vertex", "NV", [
      ...vertex,
      ["gl_PositionPerViewNV", "perviewNV vec4[MaxMeshViewCountNV]", "PositionPerViewNV", ALWAYS],
      [
        "gl_ClipDistancePerViewNV",
        "perviewNV float[MaxMeshViewCountNV][]",
        "ClipDistancePerViewNV",
        ALWAYS,
      ],
      [
        "gl_CullDistancePerViewNV",
        "perviewNV float[MaxMeshViewCountNV][]",
        "CullDistancePerViewNV",
        ALWAYS,
      ],
    ]),
    block("Primitive", "NV", [
      ...primitive,
      ["gl_ViewportMask", "int[]", "ViewportMaskNV", ALWAYS],
      ["gl_LayerPerViewNV", "perviewNV int[MaxMeshViewCountNV]", "LayerPerViewNV", ALWAYS],
      [
        "gl_ViewportMaskPerViewNV",
        "perviewNV int[MaxMeshViewCountNV][]",
        "ViewportMaskPerViewNV",
        ALWAYS,
      ],
    ]),
  ];
}

function perVertexBlocks(): BlockRow[] {
  const members = perVertexMembers();
  const stereo = byExtension("GL_NV_stereo_view_rendering", 450);
  const perView = byExtension("GL_NVX_multiview_per_view_attributes", 450);
  const secondaryPosition: VariableRow = [
    "gl_SecondaryPositionNV",
    "highp vec4",
    "SecondaryPositionNV",
    stereo,
  ];
  const positionPerView: VariableRow = [
    "gl_PositionPerViewNV",
    "highp vec4[]",
    "PositionPerViewNV",
    perView,
  ];
  const inputs = [...members, secondaryPosition, positionPerView];
  // In ESSL only the tessellation stages have these.
  const patchInputs = [
    ...members,
    ...[secondaryPosition, positionPerView].map(
      ([name, declaration, builtIn, row]): VariableRow => [
        name,
        declaration,
        builtIn,
        { ...row, esFloor: 310 },
      ],
    ),
  ];
  const patchOutputs: VariableRow[] = [
    ...members,
    ["gl_ViewportMask", "int[]", "ViewportMaskNV", byExtension("GL_NV_viewport_array2", 430)],
    secondaryPosition,
    ["gl_SecondaryViewportMaskNV", "int[]", "SecondaryViewportMaskNV", stereo],
    positionPerView,
    ["gl_ViewportMaskPerViewNV", "int[]", "ViewportMaskPerViewNV", perView],
  ];
  const name = "gl_PerVertex";
  return [
    {
      name,
      instance: null,
      declaration: "out block",
      members,
      availability: { desktop: 150, es: 310, stages: [...VERTEX, ...EVALUATION, ...GEOMETRY] },
    },
    {
      name,
      instance: "gl_in",
      declaration: "in block[]",
      members: inputs,
      availability: { stages: GEOMETRY },
    },
    {
      name,
      instance: "gl_in",
      declaration: "in block[MaxPatchVertices]",
      members: patchInputs,
      availability: { stages: TESSELLATION },
    },
    {
      name,
      instance: "gl_out",
      declaration: "out block[]",
      members: patchOutputs,
      availability: { stages: CONTROL },
    },
  ];
}

const PER_FRAGMENT: BlockRow = {
  name: "gl_PerFragment",
  instance: null,
  declaration: "in block",
  members: [
    ["gl_FogFragCoord", "float", "FogFragCoord", ALWAYS],
    ["gl_TexCoord", "vec4[]", "TexCoord", ALWAYS],
    ["gl_Color", "vec4", "Color", ALWAYS],
    ["gl_SecondaryColor", "vec4", "SecondaryColor", ALWAYS],
  ],
  availability: { desktop: 150, desktopEnd: 150, api: "notSpirv", stages: FRAGMENT },
};

let rows: BlockRow[] | undefined;

export function blockRows(): readonly BlockRow[] {
  return (rows ??= [...perVertexBlocks(), PER_FRAGMENT, ...meshBlocks()]);
}
