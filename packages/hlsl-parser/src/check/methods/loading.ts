/** Reads and writes of single texels, and a texture's dimensions. */
import {
  builtinNode,
  indexNode,
  INT,
  scalarBits,
  scalarOrVectorType,
  swizzleNode,
  UINT,
  VOID,
  type Expression,
  type ImageType,
} from "@x/intermediate";
import { toIndex, toIntegers } from "../expressions/access.js";
import { assignResult } from "../expressions/assignment.js";
import { convertImplicitly, convertKind } from "../expressions/conversions.js";
import { range } from "../expressions/matrices.js";
import { isNumber } from "../expressions/promotion.js";
import {
  closeSite,
  invalid,
  isInvalid,
  repeatable,
  spill,
  stable,
  type Site,
} from "../expressions/site.js";
import { component, int } from "../intrinsics/build.js";
import { fixed, inGlslang, type Row } from "../intrinsics/rows.js";
import {
  axesOf,
  coordinateCount,
  fourComponents,
  hasMipLevels,
  narrowTexel,
  readTexture,
  slot,
} from "./texels.js";

/** `Load` takes the level as the coordinate's last component. */
function splitLevel(site: Site, packed: Expression, size: number): Expression[] {
  const kept = repeatable(site, packed);
  return [
    swizzleNode(
      scalarOrVectorType("int", size),
      kept,
      range(size, (i) => i),
      site.at,
    ),
    indexNode(INT, kept, int(site, size), site.at),
  ];
}

export function loadMethod(texture: Expression, image: ImageType): Row[] | null {
  if (image.dimension === "Cube" || image.form === "subpass") return null;
  const size = coordinateCount(image);
  const levels = hasMipLevels(image);
  const needed = [slot("int", size + (levels ? 1 : 0)), ...(image.multisampled ? ["int"] : [])];
  const offsets = image.form !== "image" && image.dimension !== "Buffer";
  const slots = [...needed, ...(offsets ? [slot("int", axesOf(image))] : []), "out uint"];
  const forms = range(slots.length - needed.length + 1, (extra) =>
    fixed(`any(${slots.slice(0, needed.length + extra).join(", ")})`, (site, args) => {
      const status = args.length === slots.length ? args.at(-1) : undefined;
      const [coordinate, ...rest] = status ? args.slice(0, -1) : args;
      const fetch = offsets && extra > 0 ? "texelFetchOffset" : "texelFetch";
      const value = readTexture(site, {
        name: image.form === "image" ? "imageLoad" : fetch,
        type: fourComponents(image),
        args: [texture, ...(levels ? splitLevel(site, coordinate, size) : [coordinate]), ...rest],
        status,
      });
      return narrowTexel(site, image, value);
    }),
  );
  // glslang lets a coordinate leave its level out.
  const atBase = fixed(`any(${slot("int", size)})`, (site, [coordinate]) =>
    texelAt(site, texture, image, coordinate, null),
  );
  return levels ? [...forms, inGlslang(atBase)] : forms;
}

export function subpassLoadMethod(input: Expression, image: ImageType): Row[] | null {
  if (image.form !== "subpass") return null;
  const op = image.multisampled ? "subpassLoadMS" : "subpassLoad";
  return [
    fixed(image.multisampled ? "any(int)" : "any()", (site, args) =>
      narrowTexel(site, image, builtinNode(fourComponents(image), op, [input, ...args], site.at)),
    ),
  ];
}

function toCoordinate(site: Site, image: ImageType, written: Expression): Expression {
  const index = toIntegers(site, written);
  const type = scalarOrVectorType(
    isNumber(index) && index.type.scalar === "int" ? "int" : "uint",
    coordinateCount(image),
  );
  return convertImplicitly(site.context, index, type, site.where);
}

function writableTexel(
  site: Site,
  texture: Expression,
  image: ImageType,
  location: Expression[],
): Expression {
  const type = scalarOrVectorType(image.scalar, image.components);
  const value = builtinNode(type, "imageLoad", [texture, ...location], site.at);
  site.context.expressions.places.set(value, {
    holder: null,
    pin: (use) =>
      writableTexel(
        use,
        stable(use, texture),
        image,
        location.map((part) => spill(use, part, "coordTemp")),
      ),
    open(use, loads) {
      const args = loads
        ? [repeatable(use, texture), ...location.map((part) => spill(use, part, "coordTemp"))]
        : value.args;
      return {
        load: () => builtinNode(type, "imageLoad", [...args], use.at),
        store: (texel) => builtinNode(VOID, "imageStore", [...args, texel], use.at),
      };
    },
  });
  return value;
}

/** `texture[coordinate]`, at a mip level or a sample. */
export function texelAt(
  site: Site,
  texture: Expression,
  image: ImageType,
  index: Expression,
  level: Expression | null,
): Expression {
  const coordinate = toCoordinate(site, image, index);
  let second = level ? toIndex(site, level) : int(site, 0);
  if (isNumber(second) && scalarBits(second.type.scalar) !== 32)
    second = convertKind(site, second, "int");
  if (isInvalid(coordinate) || isInvalid(second)) return invalid(site.at);
  if (image.form === "image")
    return writableTexel(
      site,
      texture,
      image,
      image.multisampled ? [coordinate, second] : [coordinate],
    );
  const structured = site.context.objects.has(image);
  const type = structured
    ? fourComponents(image)
    : scalarOrVectorType(image.scalar, image.components);
  const value = builtinNode(type, "texelAt", [texture, coordinate, second], site.at);
  return structured ? closeSite(site, narrowTexel(site, image, value)) : value;
}

function queryDimensions(
  site: Site,
  object: Expression,
  image: ImageType,
  size: number,
  level: Expression | null,
  targets: Expression[],
) {
  const texture = targets.length > size ? repeatable(site, object) : object;
  const args = hasMipLevels(image) ? [texture, level ?? int(site, 0)] : [texture];
  const query = builtinNode(
    scalarOrVectorType("uint", size),
    image.form === "image" ? "imageSize" : "textureSize",
    args,
    site.at,
  );
  const sizes = spill(site, query, "sizeQueryTemp");
  const count = () =>
    builtinNode(
      UINT,
      image.multisampled ? "imageSamples" : "textureQueryLevels",
      [texture],
      site.at,
    );
  const writes = targets.map((target, i) =>
    assignResult(site, target, i < size ? component(site, sizes, i) : count()),
  );
  site.steps.push(...writes.slice(0, -1));
  return writes[writes.length - 1];
}

export function dimensionsMethod(texture: Expression, image: ImageType): Row[] {
  const size = coordinateCount(image) - (image.dimension === "Cube" ? 1 : 0);
  const outputs = (count: number) => range(count, () => "out uint").join(", ");
  const plain = fixed(`void(${outputs(size + (image.multisampled ? 1 : 0))})`, (site, targets) =>
    queryDimensions(site, texture, image, size, null, targets),
  );
  const atLevel = fixed(`void(uint, ${outputs(size + 1)})`, (site, [level, ...targets]) =>
    queryDimensions(site, texture, image, size, level, targets),
  );
  return hasMipLevels(image) ? [plain, atLevel] : [plain];
}
