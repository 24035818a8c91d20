/** What the methods of textures share: coordinates, and turning four components into a texel. */
import { NO_POSITION } from "@x/diagnostics";
import {
  builtinNode,
  changed,
  constructNode,
  INT,
  scalarOrVectorType,
  vectorType,
  type BuiltinOperation,
  type Dimension,
  type Expression,
  type ImageType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { assignResult } from "../expressions/assignment.js";
import { fromScalars, scalarsOf } from "../expressions/scalars.js";
import { type Site, temporary } from "../expressions/site.js";

const AXES: Record<Dimension, number> = { "1D": 1, "2D": 2, "3D": 3, Cube: 3, Rect: 2, Buffer: 1 };

/** The components of an offset or a gradient. */
export function axesOf(image: ImageType): number {
  return AXES[image.dimension];
}

export function coordinateCount(image: ImageType): number {
  return axesOf(image) + (image.arrayed ? 1 : 0);
}

export function hasMipLevels(image: ImageType): boolean {
  return image.form !== "image" && image.dimension !== "Buffer" && !image.multisampled;
}

/** A vector or a scalar, as a signature spells it. */
export function slot(kind: ScalarKind, size: number): string {
  return size === 1 ? kind : `${kind}${size}`;
}

export function fourComponents(image: ImageType): Type {
  return vectorType(image.scalar, 4);
}

/** The texel of the type between a texture's angle brackets, from all four components. */
export function narrowTexel(site: Site, image: ImageType, value: Expression): Expression {
  const object = site.context.objects.get(image);
  if (object?.kind === "structTexture")
    return fromScalars(site, object.element, scalarsOf(site, value));
  if (image.components === 4) return value;
  const unplaced =
    value.kind === "builtin" && image.form !== "subpass"
      ? changed(value, { at: NO_POSITION })
      : value;
  return constructNode(scalarOrVectorType(image.scalar, image.components), [unplaced], site.at);
}

/** A read of a texture, in the order of GLSL's function, which has `status` between the two lists. */
export interface Read {
  /** The GLSL function without `sparse` and `ARB`. */
  readonly name: string;
  readonly type: Type;
  readonly args: readonly Expression[];
  readonly trailing?: readonly Expression[];
  /** Takes the code that `CheckAccessFullyMapped` reads. */
  readonly status?: Expression | undefined;
}

export function readTexture(
  site: Site,
  { name, type, args, trailing = [], status }: Read,
): Expression {
  if (!status) {
    const op = name.endsWith("Clamp") ? `${name}ARB` : name;
    return builtinNode(type, op as BuiltinOperation, [...args, ...trailing], site.at);
  }
  const texel = temporary("@texel", type, site.at);
  const op = `sparse${name[0].toUpperCase()}${name.slice(1)}ARB` as BuiltinOperation;
  site.steps.push(
    assignResult(site, status, builtinNode(INT, op, [...args, texel, ...trailing], site.at)),
  );
  return texel;
}
