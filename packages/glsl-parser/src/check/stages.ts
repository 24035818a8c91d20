/** The stages that some versions have only with an extension. */
import type { Stage } from "@x/intermediate";
import { NEVER, type Availability } from "../availability.js";

const TESSELLATION: Availability = {
  desktop: 400,
  es: 320,
  extensions: [
    "GL_ARB_tessellation_shader",
    "GL_EXT_tessellation_shader",
    "GL_OES_tessellation_shader",
  ],
};
const MESH_SHADING: Availability = {
  extensions: ["GL_EXT_mesh_shader", "GL_NV_mesh_shader"],
  desktopFloor: 450,
  esFloor: 320,
};

export const STAGE_AVAILABILITY: Partial<Record<Stage, Availability>> = {
  geometry: {
    desktop: 150,
    es: 320,
    extensions: ["GL_EXT_geometry_shader", "GL_OES_geometry_shader"],
    desktopFloor: NEVER,
  },
  "tessellation-control": TESSELLATION,
  "tessellation-evaluation": TESSELLATION,
  compute: { desktop: 430, es: 310, extensions: ["GL_ARB_compute_shader"], esFloor: NEVER },
  task: MESH_SHADING,
  mesh: MESH_SHADING,
};
