/** A call of each overload of each built-in function. */
import { isOpaque, spellType, type ImageType, type Stage, type Type } from "@x/intermediate";
import { VERSIONS, waysToHave, type Probe, type Row, type Version } from "./probe.js";
import {
  builtinType,
  expandForVector,
  imageKeywords,
  longVectorOf,
  overloadsOf,
  rowsByName,
  type BuiltinFunction,
  type BuiltinParameter,
} from "./tables.js";

const FORMATS: Partial<Record<string, string>> = {
  float: "r32f",
  float16: "rgba16f",
  int: "r32i",
  uint: "r32ui",
  int64: "r64i",
  uint64: "r64ui",
};

/** What the functions of some names cannot be called without. */
const SURROUNDINGS: readonly (readonly [RegExp, declarations: string, ...extensions: string[]])[] =
  [
    [/^(traceRay|hitObject.*(Trace|Execute))/, "layout(location = 1) rayPayloadEXT vec4 payload;"],
    [/^executeCallableEXT/, "layout(location = 1) callableDataEXT vec4 data;"],
    [
      /^hitObject.*(Attributes|RecordHit).*NV/,
      "layout(location = 1) hitObjectAttributeNV vec2 uv;",
    ],
    [
      /^hitObject.*(Attributes|FromQuery)EXT/,
      "layout(location = 1) hitObjectAttributeEXT vec2 uv;",
    ],
    [/^subgroupQuadA/, "", "GL_EXT_shader_quad_control"],
    [
      /^subgroup/,
      "",
      ...["int8", "int16", "int64", "float16"].map(
        (type) => `GL_EXT_shader_subgroup_extended_types_${type}`,
      ),
    ],
    [
      /^(imageA|a)tomic/,
      "",
      "GL_KHR_memory_scope_semantics",
      "GL_NV_shader_atomic_fp16_vector",
      ...["int64", "float", "float2"].map((type) => `GL_EXT_shader_atomic_${type}`),
    ],
    [/^(texelFetch|textureS|textureQ|sparseTexelF)/, "", "GL_EXT_samplerless_texture_functions"],
    [/^texture(Lod|Offset|LodOffset)?$/, "", "GL_EXT_texture_shadow_lod"],
    [/^fetchMicro/, "", "GL_EXT_ray_query"],
  ];

function resource(type: Type, name: string): string {
  if (type.kind === "atomicCounter") return `layout(binding = 0) uniform atomic_uint ${name};`;
  if (type.kind !== "image") return `uniform ${spellType(type)} ${name};`;
  const before = {
    image: `layout(${FORMATS[type.scalar]}) uniform`,
    subpass: "layout(input_attachment_index = $) uniform",
    attachment: "layout(location = $) tileImageEXT",
    combined: "uniform",
    texture: "uniform",
  };
  const precision = ["float", "int", "uint"].includes(type.scalar) ? "mediump" : "";
  return `${before[type.form]} ${precision} ${spellType(type)} ${name};`;
}

function constant(type: Type, value: number): string {
  if (type.kind !== "array") return `${spellType(type)}(${value})`;
  return `${spellType(type)}(${Array(type.size).fill(constant(type.element, value)).join(", ")})`;
}

function argument(
  { name: callee }: BuiltinFunction,
  parameter: BuiltinParameter,
  i: number,
  all: readonly BuiltinParameter[],
): Row & { text: string } {
  const { type } = parameter;
  const [text, spelled] = [`a$_${i}`, spellType(type)];
  if (isOpaque(type) && !/^(rayQuery|hitObject)/.test(type.kind))
    return { text, declarations: resource(type, text) };
  if (i === 0 && callee.startsWith("atomic"))
    return { text, declarations: `buffer B$ { ${spelled} ${text}; };` };
  if (i === 0 && callee.startsWith("interpolateAt")) {
    const how = callee.endsWith("AMD")
      ? "__explicitInterpAMD"
      : spelled.startsWith("d")
        ? "flat"
        : "";
    return { text, declarations: `${how} in ${spelled} ${text};` };
  }
  // A scope is followed by semantics, which are right when they are 0.
  const isSemantics = /tomic|Barrier/.test(callee) && all[i - 1]?.constant;
  const isOffset = /Offset/.test(callee) && i > 1 && /^(int|ivec)/.test(spelled);
  if (parameter.constant || isOffset) return { text: constant(type, isSemantics ? 0 : 1) };
  return { text, statements: `${spelled} ${text};` };
}

function callRow(overload: BuiltinFunction): Row {
  const args = overload.parameters.map((parameter, i, all) =>
    argument(overload, parameter, i, all),
  );
  const result = overload.returnType.kind === "void" ? "" : `${spellType(overload.returnType)} r =`;
  const call = `${result} ${overload.name}(${args.map(({ text }) => text).join(", ")});`;
  return {
    declarations: args.map(({ declarations = "" }) => declarations).join(""),
    statements: args.map(({ statements = "" }) => statements).join("") + call,
  };
}

/** The types that ESSL lacks, and those that SPIR-V or Vulkan does. */
function hasTypes(
  { declarations, statements }: Row,
  version: Version,
  forOpenGl: boolean,
): boolean {
  const text = `${declarations} ${statements}`;
  if (/External/.test(text) || (forOpenGl && /(texture|subpass)\w+ a/.test(text))) return false;
  return (
    version === "460" ||
    !/1D|Rect|image2DMS|double|\bd(vec|mat)|64image|64(_t|vec)|f16[sit]|vector</.test(text)
  );
}

export function functionProbes(): Probe[] {
  const images = imageKeywords().map((name) => builtinType(name) as ImageType);
  const probes = new Map<string, Probe & { rows: Row[] }>();
  for (const [name, rows] of rowsByName()) {
    const around = SURROUNDINGS.filter(([pattern]) => pattern.test(name));
    const overloads = rows.flatMap((row) => [
      ...overloadsOf(name, row, images),
      ...("sig" in row ? expandForVector(name, row, longVectorOf("float", 5)) : []),
    ]);
    for (const overload of overloads.filter(({ generic, row }) => !generic && !row.relaxed)) {
      const row = callRow(overload);
      const isLong = row.statements!.includes("vector<");
      const forOpenGl =
        overload.row.api === "notVulkan" || /2DRect|f16[sit]/.test(row.declarations!);
      const stage: Stage = overload.row.stages?.[0] ?? "fragment";
      for (const version of VERSIONS.filter((each) => hasTypes(row, each, forOpenGl))) {
        for (const way of waysToHave(overload.row, version).slice(0, 1)) {
          const key = [
            "function",
            name,
            stage,
            version,
            ...way,
            isLong ? "long" : "",
            forOpenGl ? "OpenGL" : "",
          ]
            .filter(Boolean)
            .join(" ");
          const extensions = [...way, ...around.flatMap(([, , ...names]) => names)];
          const first = around.flatMap(([, declarations]) =>
            declarations ? [{ declarations }] : [],
          );
          if (!probes.has(key))
            probes.set(key, {
              name: key,
              stage,
              version,
              extensions,
              target: forOpenGl ? "opengl" : "any",
              rows: first,
            });
          probes.get(key)!.rows.push(row);
        }
      }
    }
  }
  return [...probes.values()];
}
