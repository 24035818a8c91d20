/** The names that tell overloads apart. They reach the output, in OpName, so they are glslang's. */
import {
  isNumeric,
  type ScalarKind,
  type Dimension,
  type ImageForm,
  type ImageType,
  type Type,
  type TypeFamily,
} from "@x/intermediate";

/** A kind that is not here is spelled by its name, with "f" for "float". */
const SCALAR_CODES: Partial<Record<ScalarKind, string>> = {
  bool: "b",
  int8: "i8",
  uint8: "u8",
  int16: "i16",
  uint16: "u16",
  int: "i",
  uint: "u",
  int64: "i64",
  uint64: "u64",
  float: "f",
  double: "d",
};

const FORM_CODES: Record<ImageForm, string> = {
  combined: "s",
  texture: "t",
  image: "I",
  subpass: "I",
  attachment: "I",
};

const DIMENSION_CODES: Record<Dimension, string> = {
  "1D": "1",
  "2D": "2",
  "3D": "3",
  Cube: "C",
  Rect: "R2",
  Buffer: "B",
};

const FAMILY_CODES: Partial<Record<TypeFamily, string>> = {
  coopvecNV: "coopvec",
  tensorARM: "T",
  tensorLayoutNV: "tl",
  tensorViewNV: "tv",
};

const SIMPLE_CODES: Partial<Record<Type["kind"], string>> = {
  sampler: "p",
  samplerShadow: "pS",
  atomicCounter: "au",
  accelerationStructure: "as",
  rayQuery: "rq",
  hitObjectNV: "ho",
  hitObjectEXT: "ho",
  spirv: "spv-t",
};

/** How glslang spells a size that any global specialization constant gives. */
const SPECIALIZED_SIZE = "s216172782";

function scalarCode(kind: ScalarKind): string {
  return SCALAR_CODES[kind] ?? kind.replace("float", "f");
}

function imageCode(type: ImageType): string {
  let code = (type.scalar === "float" ? "" : scalarCode(type.scalar)) + FORM_CODES[type.form];
  if (type.arrayed) code += "A";
  if (type.shadow) code += "S";
  if (type.external !== "none") code += type.external === "oes" ? "E" : "Y";
  if (type.form === "subpass") code += "P";
  else if (type.form !== "attachment") code += DIMENSION_CODES[type.dimension];
  if (type.components !== 4) code += type.components;
  return type.multisampled ? `${code}M` : code;
}

export function mangleType(type: Type): string {
  switch (type.kind) {
    case "scalar":
      return `${scalarCode(type.scalar)}1`;
    case "vector":
      return `v${scalarCode(type.scalar)}${type.rows}`;
    case "matrix":
      return `m${scalarCode(type.scalar)}${type.columns}${type.rows}`;
    case "array": {
      let sizes = "";
      let level: Type = type;
      for (; level.kind === "array"; level = level.element) {
        sizes += `[${level.sizeExpression ? SPECIALIZED_SIZE : level.size}]`;
      }
      return mangleType(level) + sizes;
    }
    case "struct":
    case "block": {
      const members = type.members.map((member) => `-${mangleType(member.type)}`);
      return `${type.kind}-${type.name}${members.join("")}1`;
    }
    case "image":
      return `${imageCode(type)}1`;
    case "parameterized": {
      const parameters = type.parameters.map(
        ({ value, expression }) => `<${expression ? SPECIALIZED_SIZE : value}>`,
      );
      const scalar = type.scalar ? scalarCode(type.scalar) : "";
      return `${FAMILY_CODES[type.family] ?? ""}${scalar}1${parameters.join("")}`;
    }
    default:
      return `${SIMPLE_CODES[type.kind] ?? ""}1`;
  }
}

/** Numeric types are interned, so each is spelled once. */
const parameterCodes = new Map<Type, string>();

function parameterCode(type: Type): string {
  let code = parameterCodes.get(type);
  if (code === undefined) {
    code = `${mangleType(type)};`;
    if (isNumeric(type)) parameterCodes.set(type, code);
  }
  return code;
}

/** `f(vf3;i1;` */
export function mangleName(name: string, parameters: readonly { readonly type: Type }[]): string {
  let mangled = `${name}(`;
  for (let i = 0; i < parameters.length; i++) mangled += parameterCode(parameters[i].type);
  return mangled;
}
