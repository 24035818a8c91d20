/**
 * Vulkan allows no sampler in a structure. Under relaxed rules each one becomes a variable of its
 * own, named by its path (`lights[1].shadow`), and an `int` keeps its place in the structure.
 */
import {
  arrayType,
  containsType,
  createMember,
  createVariable,
  innermostElement,
  INT,
  isOpaque,
  structType,
  symbolNode,
  type Expression,
  type Precision,
  type StructType,
  type Type,
  type Variable,
} from "@x/intermediate/internal";
import type { Context } from "../context.js";

/** A structure's stand-in, so that a uniform and a parameter of one type still match. */
const standIns = new WeakMap<StructType, StructType>();

const placeholderName = (name: string): string => `/*${name}*/`;

export function withoutOpaqueMembers(type: Type): Type {
  if (!containsType(type, isOpaque)) return type;
  if (type.kind === "array")
    return arrayType(withoutOpaqueMembers(type.element), type.size, type.sizeExpression);
  if (type.kind !== "struct") return INT;
  let standIn = standIns.get(type);
  if (!standIn) {
    const members = type.members.map(({ name, type: memberType, qualifier, precision, at }) =>
      isOpaque(innermostElement(memberType))
        ? createMember(placeholderName(name), INT, qualifier, precision, at)
        : createMember(name, withoutOpaqueMembers(memberType), qualifier, precision, at),
    );
    standIns.set(type, (standIn = structType("struct", type.name, members, type.at)));
  }
  return standIn;
}

/** A variable for each opaque member of a uniform or a parameter, in order. */
export function liftOpaqueMembers({ name, type, qualifier, at }: Variable): Variable[] {
  const lifted: Variable[] = [];
  const visit = (path: string, part: Type, precision: Precision): void => {
    if (isOpaque(innermostElement(part))) {
      lifted.push(createVariable(path, part, qualifier, precision, at));
    } else if (part.kind === "struct") {
      for (const member of part.members)
        visit(`${path}.${member.name}`, member.type, member.precision);
    } else if (part.kind === "array" && containsType(part, isOpaque)) {
      for (let i = 0; i < part.size; i++) visit(`${path}[${i}]`, part.element, precision);
    }
  };
  visit(name, type, "none");
  return lifted;
}

/** Null where an index is not constant. */
export function accessPath(expression: Expression): string | null {
  if (expression.kind === "symbol") return expression.variable.name;
  if (expression.kind !== "member" && expression.kind !== "index") return null;
  const { base } = expression;
  const path = accessPath(base);
  if (path === null) return null;
  if (expression.kind === "index")
    return expression.index.kind === "constant" ? `${path}[${expression.index.values[0]}]` : null;
  if (base.type.kind !== "struct" && base.type.kind !== "block") return null;
  const { name } = base.type.members[expression.member];
  return base.type.kind === "block" ? name : `${path}.${name}`;
}

/** The variable that stands for the member `name` of `base`, if that member was lifted. */
export function liftedMember(
  context: Context,
  base: Expression,
  name: string,
  at: number,
): Expression | null {
  const path = context.target.relaxed ? accessPath(base) : null;
  const entry = path === null ? null : context.symbols.find(`${path}.${name}`);
  return entry?.kind === "variable" ? symbolNode(entry.variable, at) : null;
}
