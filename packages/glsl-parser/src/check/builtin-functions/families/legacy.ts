/** The functions that only old versions and the compatibility profile have (8.9.5, 8.15). */
import { STAGES, type BuiltinOperation } from "@x/intermediate";
import { NEVER, type Availability } from "../../../availability.js";
import { DERIVATIVE_STAGES, extension, FRAGMENT } from "../columns.js";
import { type Row, sharing } from "../row.js";

/** A function's name, its sampler, its coordinate, and the coordinates of its "Proj" form. */
type Lookup = readonly [name: string, sampler: string, coordinate: string, ...projective: string[]];

const TEXTURE_2D: Lookup = ["texture2D", "sampler2D", "vec2", "vec3", "vec4"];
const TEXTURE_3D: Lookup = ["texture3D", "sampler3D", "vec3", "vec4"];
const TEXTURE_CUBE: Lookup = ["textureCube", "samplerCube", "vec3"];
const SHADOW_2D: Lookup = ["shadow2D", "sampler2DShadow", "vec3", "vec4"];
const DESKTOP_ONLY: readonly Lookup[] = [
  ["texture1D", "sampler1D", "float", "vec2", "vec4"],
  ["shadow1D", "sampler1DShadow", "vec3", "vec4"],
  SHADOW_2D,
];
const RECTANGLES: readonly Lookup[] = [
  ["texture2DRect", "sampler2DRect", "vec2", "vec3", "vec4"],
  ["shadow2DRect", "sampler2DRectShadow", "vec3", "vec4"],
];
const ARRAYS: readonly Lookup[] = [
  ["texture1DArray", "sampler1DArray", "vec2"],
  ["texture2DArray", "sampler2DArray", "vec3"],
  ["shadow1DArray", "sampler1DArrayShadow", "vec3"],
];

type Level = "" | "Bias" | "Lod" | "Grad";

function levelParameters(level: Level, sampler: string): string {
  if (level !== "Grad") return level ? ", float" : "";
  const gradient = sampler.includes("1D") ? "float" : sampler.includes("2D") ? "vec2" : "vec3";
  return `, ${gradient}, ${gradient}`;
}

function lookupRows(
  lookups: readonly Lookup[],
  level: Level,
  columns: Availability,
  vendor = "",
  result = "vec4",
): Row[] {
  const word = level === "Bias" ? "" : level;
  return lookups.flatMap(([name, sampler, ...coordinates]) =>
    coordinates.map((coordinate, i) => {
      const form = (i > 0 ? "Proj" : "") + word;
      return {
        names: name + form + vendor,
        sig: `${result}(${sampler}, ${coordinate}${levelParameters(level, sampler)})`,
        op: `texture${form}` as BuiltinOperation,
        texel: true,
        stages: level === "Bias" ? DERIVATIVE_STAGES : undefined,
        ...columns,
      };
    }),
  );
}

function desktopRows(): Row[] {
  const common = [TEXTURE_2D, TEXTURE_3D, TEXTURE_CUBE, ...DESKTOP_ONLY];
  const textureLod = extension("GL_ARB_shader_texture_lod", 110);
  const arrays = extension("GL_EXT_texture_array", 110);
  return sharing({ desktopEnd: 420 }, [
    ...lookupRows([...common, ...RECTANGLES], "", { desktop: 110 }),
    ...lookupRows(common, "Bias", { desktop: 110 }),
    ...lookupRows(common, "Lod", { ...textureLod, desktop: 130, stages: FRAGMENT }),
    ...lookupRows(common, "Lod", {
      desktop: 110,
      stages: STAGES.filter((stage) => stage !== "fragment"),
    }),
    ...lookupRows([...common, ...RECTANGLES], "Grad", textureLod, "ARB"),
    ...lookupRows([...ARRAYS, ["shadow2DArray", "sampler2DArrayShadow", "vec4"]], "", arrays),
    ...lookupRows(ARRAYS, "Bias", arrays),
    ...lookupRows(ARRAYS, "Lod", arrays),
  ]);
}

function esRows(): Row[] {
  const common = [TEXTURE_2D, TEXTURE_CUBE];
  const levels = (lookups: Lookup[], columns: Availability): Row[] => [
    ...lookupRows(lookups, "", columns),
    ...lookupRows(lookups, "Bias", columns),
    ...lookupRows(lookups, "Lod", { ...columns, stages: ["vertex"] }),
  ];
  const textureLod = extension("GL_EXT_shader_texture_lod", NEVER, 100);
  const external: Lookup = ["texture2D", "samplerExternalOES", "vec2", "vec3", "vec4"];
  return [
    ...sharing({ esEnd: 300 }, [
      ...levels(common, { es: 100 }),
      ...levels([TEXTURE_3D], extension("GL_OES_texture_3D", NEVER, 100)),
      ...lookupRows([external], "", extension("GL_OES_EGL_image_external", NEVER, 100)),
    ]),
    ...lookupRows(common, "Lod", { ...textureLod, stages: FRAGMENT }, "EXT"),
    ...lookupRows(common, "Grad", textureLod, "EXT"),
    ...lookupRows([SHADOW_2D], "", extension("GL_EXT_shadow_samplers", NEVER, 100), "EXT", "float"),
  ];
}

export function legacyRows(): Row[] {
  const noise = ["float", "vec2", "vec3", "vec4"].map((result, i): Row => ({
    names: `noise${i + 1}`,
    sig: `${result}(T)`,
    op: "noise",
    desktop: 110,
  }));
  return sharing({ api: "notSpirv" }, [
    ...desktopRows(),
    ...esRows(),
    ...noise,
    { names: "ftransform", sig: "vec4()", desktop: 110, desktopEnd: 140, stages: ["vertex"] },
  ]);
}
