/** The types that syntax alone shows, which tell most overloads apart. */
import { agreed, type Signature, type TypeName, type TypeRules } from "@x/syntax";
import type {
  ArrayDimension,
  FunctionPrototype,
  Identifier,
  Node,
  TypeSpecifier,
} from "../syntax/index.js";

const NUMERIC = /^(?:float|u?int|bool|double|[biud]?vec[234]|d?mat[234])$/;
const SCALARS: Readonly<Record<string, string>> = {
  "": "float",
  b: "bool",
  i: "int",
  u: "uint",
  d: "double",
};

export function plainType(
  type: TypeSpecifier,
  dimensions: readonly ArrayDimension[] = [],
): TypeName {
  const { base } = type;
  const isPlain = base.kind === "built-in-type" && type.dimensions.length + dimensions.length === 0;
  return isPlain && NUMERIC.test(base.name) ? base.name : null;
}

export function signatureOf(node: FunctionPrototype): Signature {
  const parameters = node.parameters.map(({ type, dimensions }) => plainType(type, dimensions));
  const required = node.parameters.filter(({ defaultValue }) => !defaultValue).length;
  // Types that are not plain may be spelt in several ways, so they are all taken for one.
  return {
    parameters,
    required,
    result: plainType(node.returnType),
    key: parameters.map(String).join(),
    node,
  };
}

const shapeOf = (type: string): string => /(?:vec|mat).$/.exec(type)?.[0] ?? "";

export const GLSL_TYPES: TypeRules<Identifier, Node> = {
  typeOf(node, typeOfPart, typeOfName) {
    switch (node.kind) {
      case "literal":
        return NUMERIC.test(node.type) ? node.type : null;
      case "identifier":
        return typeOfName(node);
      case "parenthesized":
        return typeOfPart(node.expression);
      case "unary":
        return typeOfPart(node.operand);
      case "call":
        if (node.callee.kind === "type") return plainType(node.callee);
        return node.callee.kind === "identifier" ? typeOfName(node.callee) : null;
      case "member": {
        const [, prefix] = /^(.?)vec/.exec(typeOfPart(node.object) ?? "") ?? [];
        const { length } = node.member.name;
        return prefix === undefined
          ? null
          : length === 1
            ? SCALARS[prefix]
            : `${prefix}vec${length}`;
      }
      case "binary": {
        if (!/^[-+*/]$/.test(node.operator)) return null;
        const types = [typeOfPart(node.left), typeOfPart(node.right)];
        const vector = types.find((type) => type?.startsWith("vec"));
        return vector && types.includes("float") ? vector : agreed(types);
      }
      default:
        return null;
    }
  },
  mayConvert: (from, to) => shapeOf(from) === shapeOf(to),
};
