/** The methods of textures that take a sampler: `Sample*`, `Gather*` and `CalculateLevelOfDetail*`. */
import { NO_POSITION } from "@x/diagnostics";
import {
  arrayType,
  builtinNode,
  changed,
  constructNode,
  FLOAT,
  imageType,
  indexNode,
  scalarType,
  vectorType,
  type Expression,
  type ImageType,
} from "@x/intermediate";
import { assemble, scalarConstant } from "@x/semantics";
import { convertKind } from "../expressions/conversions.js";
import { indexAt } from "../expressions/matrices.js";
import { refuse, type Site, spill, stable } from "../expressions/site.js";
import { range } from "../expressions/matrices.js";
import { int, vectorOf } from "../intrinsics/build.js";
import { lacking } from "../intrinsics/lacking.js";
import { fixed, type Row } from "../intrinsics/rows.js";
import { needsComparisonSampler, needsPlainSampler } from "./messages.js";
import {
  axesOf,
  coordinateCount,
  fourComponents,
  hasMipLevels,
  narrowTexel,
  readTexture,
  slot,
} from "./texels.js";
import { textureVariant } from "./texture-variants.js";

type Role =
  | "coordinate"
  | "compare"
  | "bias"
  | "level"
  | "ddx"
  | "ddy"
  | "offset"
  | "clamp"
  | "status";
type Arguments = Partial<Record<Role, Expression>> & { readonly coordinate: Expression };
type Method = (site: Site, sampled: Expression, args: Arguments, list: Expression[]) => Expression;

/** What each method needs after its sampler and coordinate. */
const SAMPLE_METHODS: Readonly<Record<string, readonly Role[]>> = {
  Sample: [],
  SampleBias: ["bias"],
  SampleLevel: ["level"],
  SampleGrad: ["ddx", "ddy"],
  SampleCmp: ["compare"],
  SampleCmpBias: ["compare", "bias"],
  SampleCmpLevel: ["compare", "level"],
  SampleCmpLevelZero: ["compare"],
  SampleCmpGrad: ["compare", "ddx", "ddy"],
};

const CHANNELS = ["Red", "Green", "Blue", "Alpha"];

function slotOf(image: ImageType, role: Role): string {
  if (role === "coordinate") return slot("float", coordinateCount(image));
  if (role === "ddx" || role === "ddy") return slot("float", axesOf(image));
  if (role === "offset") return slot("int", axesOf(image));
  return role === "status" ? "out uint" : "float";
}

function combine(
  site: Site,
  texture: Expression,
  image: ImageType,
  sampler: Expression,
): Expression {
  const shadow = sampler.type.kind === "samplerShadow";
  const type = imageType({ ...image, form: "combined", shadow });
  const variant = textureVariant(site.context, texture, shadow);
  // A texture that was declared combined with its sampler needs no other.
  return image.form === "combined"
    ? changed(variant, { type })
    : constructNode(type, [variant, sampler], site.at);
}

/** One form of a method: a sampler, then an argument for each role. */
function formOf(
  image: ImageType,
  roles: readonly Role[],
  method: Method,
  slots = roles.map((role) => slotOf(image, role)),
): Row {
  const taken = roles.includes("compare") ? "SamplerComparisonState" : "SamplerState";
  return fixed(
    `any(${taken}, ${slots.join(", ")})`,
    (site, [sampler, ...list], _, { name, object }) => {
      const compares = sampler.type.kind === "samplerShadow";
      if (!compares && sampler.type.kind !== "sampler") return null;
      if (roles.includes("compare") && !compares) return refuse(site, needsComparisonSampler, name);
      if (compares && !roles.includes("compare") && !name.startsWith("Calculate"))
        return refuse(site, needsPlainSampler, name);
      const args = {} as Record<Role, Expression>;
      for (let i = 0; i < roles.length; i++) args[roles[i]] = list[i];
      return method(site, combine(site, object as Expression, image, sampler), args, list);
    },
  );
}

/** The forms with none, one, two and more of the optional arguments. */
function formsOf(
  image: ImageType,
  needed: readonly Role[],
  optional: readonly Role[],
  method: Method,
): Row[] {
  const offered = optional.filter((role) => role !== "offset" || image.dimension !== "Cube");
  return range(offered.length + 1, (count) =>
    formOf(image, ["coordinate", ...needed, ...offered.slice(0, count)], method),
  );
}

function present(...args: (Expression | undefined)[]): Expression[] {
  return args.filter((argument) => argument !== undefined);
}

/** As in GLSL, the value to compare with follows the coordinate's components where there is room. */
function withCompare(
  site: Site,
  image: ImageType,
  { coordinate, compare }: Arguments,
): Expression[] {
  if (!compare) return [coordinate];
  const size = coordinateCount(image) + 1;
  if (size <= 4) return [constructNode(vectorType("float", size), [coordinate, compare], site.at)];
  return [constructNode(coordinate.type, [coordinate], site.at), compare];
}

function sampling(image: ImageType, levelZero: boolean): Method {
  return (site, sampled, args) => {
    const { compare, bias, ddx, ddy, offset, clamp, status } = args;
    const level = levelZero ? scalarConstant("float", 0, site.at) : args.level;
    const value = readTexture(site, {
      name: `texture${level ? "Lod" : ""}${ddx ? "Grad" : ""}${offset ? "Offset" : ""}${clamp ? "Clamp" : ""}`,
      type: compare ? scalarType(image.scalar) : fourComponents(image),
      args: [
        sampled,
        ...withCompare(site, image, args),
        ...present(level, ddx, ddy, offset, clamp),
      ],
      trailing: present(bias),
      status,
    });
    return compare ? convertKind(site, value, "float") : narrowTexel(site, image, value);
  };
}

function gathering(image: ImageType, channel: number): Method {
  return (site, sampled, { coordinate, compare, offset, status }) =>
    readTexture(site, {
      name: !offset
        ? "textureGather"
        : offset.type.kind === "array"
          ? "textureGatherOffsets"
          : "textureGatherOffset",
      type: fourComponents(image),
      args: [sampled, coordinate, ...present(compare, offset)],
      trailing: channel < 0 || compare ? [] : [int(site, channel)],
      status,
    });
}

/** SPIR-V takes four offsets only as constants; others need a gather each. */
function gatheringFour(gather: Method, first: number): Method {
  return (site, sampled, args, list) => {
    const offsets = list.slice(first, first + 4);
    if (offsets.every((offset) => offset.kind === "constant")) {
      const type = arrayType(offsets[0].type, 4);
      return gather(site, sampled, { ...args, offset: assemble(type, offsets, site.at) }, list);
    }
    const shared = {
      ...args,
      coordinate: stable(site, args.coordinate),
      ...(args.compare && { compare: stable(site, args.compare) }),
    };
    const texels = offsets.map((offset, i) =>
      spill(site, indexAt(gather(site, sampled, { ...shared, offset }, list), i, site.at)),
    );
    return vectorOf(site, texels);
  };
}

function gatherForms(image: ImageType, compares: boolean, channel: number): Row[] {
  const needed: Role[] = compares ? ["compare"] : [];
  const gather = gathering(image, channel);
  const forms = formsOf(image, needed, ["offset", "status"], gather);
  if (image.dimension === "Cube" || (channel < 0 && !compares)) return forms;
  const roles: Role[] = ["coordinate", ...needed, "offset", "offset", "offset", "offset"];
  const four = gatheringFour(gather, needed.length + 1);
  return [...forms, formOf(image, roles, four), formOf(image, [...roles, "status"], four)];
}

function levelOfDetail(index: number): Method {
  return (site, sampled, { coordinate }) => {
    return indexNode(
      FLOAT,
      builtinNode(FLOAT, "levelsOfDetail", [sampled, coordinate], NO_POSITION),
      int(site, index),
      site.at,
    );
  };
}

/** The forms of the methods that have been called. They depend on nothing but the texture's type. */
const knownForms = /* @__PURE__ */ new WeakMap<ImageType, Map<string, Row[]>>();

export function samplingMethod(image: ImageType, name: string): Row[] | null {
  let byName = knownForms.get(image);
  if (!byName) knownForms.set(image, (byName = new Map()));
  const forms = byName.get(name) ?? listForms(image, name);
  if (forms) byName.set(name, forms);
  return forms;
}

function listForms(image: ImageType, name: string): Row[] | null {
  if (!hasMipLevels(image) || image.form === "subpass") return null;
  if (image.dimension === "3D" && name.includes("Cmp")) return null;
  if (Object.hasOwn(SAMPLE_METHODS, name)) {
    const optional: Role[] = name.includes("Level")
      ? ["offset", "status"]
      : ["offset", "clamp", "status"];
    return formsOf(image, SAMPLE_METHODS[name], optional, sampling(image, name.endsWith("Zero")));
  }
  if (name === "CalculateLevelOfDetail" || name === "CalculateLevelOfDetailUnclamped") {
    const method = levelOfDetail(name.endsWith("Unclamped") ? 1 : 0);
    return [formOf(image, ["coordinate"], method, [slot("float", axesOf(image))])];
  }
  const gather = /^Gather(Cmp)?(Red|Green|Blue|Alpha)?$/.exec(name);
  if (!gather || (image.dimension !== "2D" && image.dimension !== "Cube")) return null;
  const channel = CHANNELS.indexOf(gather[2]);
  if (!gather[1] || channel <= 0) return gatherForms(image, Boolean(gather[1]), channel);
  return [lacking("float4", "SPIR-V compares only the first channel")];
}
