/** Spells out every overload that a shader can call, for `--dump-builtin-symbols` and editors. */
import { spellType, type ImageType, type Type } from "@x/intermediate";
import { findKeyword, standingOf } from "../../lexical/keywords.js";
import { isAvailable } from "../availability.js";
import type { Context } from "../context.js";
import { builtinType, typeKeyword } from "../types/keywords.js";
import { isOffered } from "./candidates.js";
import { derivedOverloads, fixedOverloads, kindsOf } from "./expansion.js";
import type { BuiltinFunction, BuiltinParameter, Row } from "./row.js";
import { rowsByName } from "./table.js";

export function imageKeywords(): string[] {
  const colorShapes = "1D 2D 3D Cube 2DRect Buffer 2DMS 1DArray 2DArray CubeArray 2DMSArray".split(
    " ",
  );
  const shadowShapes = "1D 2D Cube 2DRect 1DArray 2DArray CubeArray".split(" ");
  const stems = ["sampler", "texture", "image"].flatMap((form) =>
    colorShapes.map((shape) => form + shape),
  );
  return [
    ...["", "i", "u", "f16"].flatMap((prefix) =>
      [...stems, "subpassInput", "subpassInputMS", "attachmentEXT"].map((stem) => prefix + stem),
    ),
    ...["i64", "u64"].flatMap((prefix) => colorShapes.map((shape) => `${prefix}image${shape}`)),
    ...["", "f16"].flatMap((prefix) =>
      shadowShapes.map((shape) => `${prefix}sampler${shape}Shadow`),
    ),
    "samplerExternalOES",
    "__samplerExternal2DY2YEXT",
  ];
}

function isUsable(context: Context, type: Type): boolean {
  const name = spellType(type);
  const word = findKeyword(name);
  const language = { ...context, lenient: false };
  if (word && standingOf(word, language, new Set(context.extensions.keys())) !== "keyword")
    return false;
  return typeKeyword(name)?.needs.every((need) => isAvailable(context, need)) ?? true;
}

export function overloadsOf(
  name: string,
  row: Row,
  images: readonly ImageType[],
): BuiltinFunction[] {
  return "sig" in row
    ? kindsOf(row).flatMap((kind) => fixedOverloads(name, row, kind))
    : images.flatMap((image) => derivedOverloads(name, row, image));
}

function spellParameter({ type, qualifier: { storage } }: BuiltinParameter): string {
  return storage === "in" ? spellType(type) : `${storage} ${spellType(type)}`;
}

export function spellPrototype({
  name,
  parameters,
  variadic,
  returnType,
}: BuiltinFunction): string {
  const list = [...parameters.map(spellParameter), ...(variadic ? ["..."] : [])];
  return `${spellType(returnType)} ${name}(${list.join(", ")})`;
}

/** Sorted by name. */
export function listPrototypes(context: Context): string[] {
  const images = imageKeywords()
    .map(builtinType)
    .filter((type): type is ImageType => type?.kind === "image" && isUsable(context, type));
  const table = rowsByName();
  return [...table.keys()].sort().flatMap((name) =>
    table
      .get(name)!
      .filter((row) => isOffered(context, row, isAvailable))
      .flatMap((row) => overloadsOf(name, row, images))
      .filter(({ row, returnType }) => isAvailable(context, row) && isUsable(context, returnType))
      .filter(({ parameters }) => parameters.every(({ type }) => isUsable(context, type)))
      .map(spellPrototype),
  );
}
