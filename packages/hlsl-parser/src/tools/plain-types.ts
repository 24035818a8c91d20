/** The types that syntax alone shows, which tell most overloads apart. */
import { agreed, type Signature, type TypeName, type TypeRules } from "@x/syntax";
import type * as syntax from "../syntax/index.js";
import type { Named } from "./scopes.js";

/** Without `half`, which is `float` under some options. */
const NUMERIC = /^(float|u?int|bool|double)([2-4](?:x[2-4])?)?$/;

interface Typed {
  readonly modifiers: readonly syntax.Modifier[];
  readonly specifier: syntax.TypeSpecifier;
}

export function plainType(
  { modifiers, specifier }: Typed,
  dimensions: readonly syntax.Dimension[],
): TypeName {
  const isUnsigned = modifiers.some((item) => item.kind === "keyword" && item.name === "unsigned");
  return dimensions.length === 0 && !isUnsigned && NUMERIC.test(specifier.name)
    ? specifier.name
    : null;
}

export function signatureOf(node: syntax.FunctionDeclaration): Signature {
  const parameters = node.parameters.map((parameter) => plainType(parameter, parameter.dimensions));
  const required = node.parameters.filter(
    ({ defaultValue, specifier }) => !defaultValue && specifier.name !== "void",
  ).length;
  const header = { ...node, end: node.body?.start ?? node.end };
  return {
    parameters,
    required,
    result: plainType(node, node.dimensions),
    key: parameters.map(String).join(),
    node: header,
  };
}

export const HLSL_TYPES: TypeRules<Named, syntax.Node> = {
  typeOf(node, typeOfPart, typeOfName) {
    switch (node.kind) {
      case "literal":
        return /^\d+$/.test(node.text) ? "int" : /^\d*\.\d*f?$/.test(node.text) ? "float" : null;
      case "identifier":
        return typeOfName(node);
      case "parenthesized":
        return typeOfPart(node.expression);
      case "cast":
      case "construction":
        return plainType(node.type, node.type.dimensions);
      case "call":
        return node.callee.kind === "identifier" ? typeOfName(node.callee) : null;
      case "member": {
        const [, scalar, shape = ""] = NUMERIC.exec(typeOfPart(node.object) ?? "") ?? [];
        return !scalar || shape.length > 1
          ? null
          : scalar + (node.name.length > 1 ? node.name.length : "");
      }
      case "binary": {
        const type = /^[-+*/]$/.test(node.operator)
          ? agreed([typeOfPart(node.left), typeOfPart(node.right)])
          : null;
        return type?.startsWith("bool") ? null : type;
      }
      default:
        return null;
    }
  },
  mayConvert: () => true,
};
