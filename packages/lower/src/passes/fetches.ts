/** A fetch outside a texture gives zero in WebGL and Direct3D. Other targets leave it open. */
import {
  BOOL,
  builtinNode,
  conditionalNode,
  constructNode,
  convertNode,
  INT,
  isNumeric,
  scalarOrVectorType,
  withScalar,
  type BuiltinCall,
  type Expression,
  type ImageType,
  type Statement,
  type Unit,
} from "@x/intermediate";
import { after, arithmetic, compare, int, pinned, repeatable, zero } from "../tree/build.js";
import { rewriteUnit, unitHas } from "../tree/rewrite.js";

const FETCHES: readonly string[] = ["texelFetch", "texelFetchOffset", "texelAt"];

const isFetch = (node: { kind: string; op?: string }): node is BuiltinCall =>
  node.kind === "builtin" && FETCHES.includes(node.op ?? "");

function as(scalar: "int" | "uint", value: Expression): Expression {
  if (!isNumeric(value.type) || value.type.scalar === scalar) return value;
  return convertNode(withScalar(value.type, scalar), value, value.at);
}

/** As unsigned numbers, so that a negative one is outside too. */
function isBelow(value: Expression, limit: Expression): Expression {
  const [a, b] = [as("uint", value), as("uint", limit)];
  if (!isNumeric(a.type) || a.type.rows === 1) return compare(a, "less", b);
  return builtinNode(
    BOOL,
    "all",
    [builtinNode(withScalar(a.type, "bool"), "lessThan", [a, b], a.at)],
    a.at,
  );
}

function guarded(node: BuiltinCall, { dimension, arrayed, multisampled }: ImageType): Expression {
  const { at, args } = node;
  const steps: Statement[] = [];
  const texture = pinned(steps, args[0]);
  // An offset is constant where the target needs it so.
  const rest = args.slice(1).map((argument) => repeatable(steps, argument));
  const axes =
    (dimension === "3D" ? 3 : dimension === "2D" || dimension === "Rect" ? 2 : 1) + Number(arrayed);
  const hasLevels = !multisampled && dimension !== "Buffer" && dimension !== "Rect";
  const sizeType = scalarOrVectorType("int", axes);
  let texel = as("int", rest[0]);
  if (texel.type !== sizeType) texel = constructNode(sizeType, [texel], at);
  if (node.op === "texelFetchOffset") {
    const offset = as("int", rest[rest.length - 1]);
    texel = arithmetic(
      texel,
      "add",
      arrayed ? constructNode(sizeType, [offset, int(0, at)], at) : offset,
    );
  }
  const level = hasLevels ? [as("int", rest[1])] : [];
  let isInside = isBelow(texel, builtinNode(sizeType, "textureSize", [texture, ...level], at));
  if (level.some((value) => value.kind !== "constant" || value.values[0] !== 0)) {
    const hasLevel = isBelow(level[0], builtinNode(INT, "textureQueryLevels", [texture], at));
    isInside = arithmetic(hasLevel, "logicalAnd", isInside);
  }
  return after(
    steps,
    conditionalNode(
      node.type,
      isInside,
      { ...node, args: [texture, ...rest] },
      zero(node.type, at),
      at,
    ),
  );
}

export function zeroFetchesOutside(unit: Unit): Unit {
  if (!unitHas(unit, isFetch)) return unit;
  return rewriteUnit(unit, (node) => {
    const type = isFetch(node) && node.args[0].type;
    return type && type.kind === "image" && type.form !== "image" ? guarded(node, type) : undefined;
  });
}
