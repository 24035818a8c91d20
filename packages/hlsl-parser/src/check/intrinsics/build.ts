/** The small pieces that lowerings are written with. */
import {
  BOOL,
  builtinNode,
  changeQualifier,
  constantNode,
  createVariable,
  Flag,
  scalarOrVectorType,
  symbolNode,
  TEMPORARY,
  type BuiltIn,
  type BuiltinOperation,
  type Expression,
  type NumericType,
  type Scalar,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import {
  assemble,
  convertValue,
  foldBuiltin,
  foldRequiredBuiltin,
  scalarConstant,
} from "@x/semantics";
import { countOf, indexAt, range } from "../expressions/matrices.js";
import { isInvalid, repeatable, type Site } from "../expressions/site.js";

export function shapeOf(value: Expression): NumericType {
  return value.type as NumericType;
}

export function kindOf(value: Expression): ScalarKind {
  return shapeOf(value).scalar;
}

/** An operation of the intermediate form, folded where the dialect's compiler folds it. */
export function apply(
  site: Site,
  op: BuiltinOperation,
  type: Type,
  ...args: Expression[]
): Expression {
  return applyTo(site, op, type, args);
}

export function applyTo(
  site: Site,
  op: BuiltinOperation,
  type: Type,
  args: Expression[],
): Expression {
  const node = builtinNode(type, op, args, args.length === 1 ? args[0].at : site.at);
  return (
    (site.context.dialect.exactConstants ? foldRequiredBuiltin(node) : foldBuiltin(node)) ?? node
  );
}

export function int(site: Site, value: number): Expression {
  return scalarConstant("int", value, site.at);
}

export function uint(site: Site, value: number): Expression {
  return scalarConstant("uint", value, site.at);
}

/** A scalar constant of the kind of `model`. */
export function like(site: Site, model: Expression, value: Scalar): Expression {
  return scalarConstant(kindOf(model), value, site.at);
}

/** A constant of the type of `model`. */
export function filled(site: Site, model: Expression, value: Scalar): Expression {
  const type = shapeOf(model);
  return constantNode(
    type,
    range(countOf(type), () => convertValue(value, type.scalar)),
    site.at,
  );
}

export function component(site: Site, value: Expression, index: number): Expression {
  return value.type.kind === "scalar" ? value : indexAt(value, index, site.at);
}

/** A vector of scalars of one kind, or the only one. */
export function vectorOf(site: Site, parts: Expression[]): Expression {
  const lone = parts.length === 1 ? parts[0] : parts.find(isInvalid);
  if (lone) return lone;
  return assemble(scalarOrVectorType(kindOf(parts[0]), parts.length), parts, site.at);
}

/** Computes each component of a result from that component of scalars or vectors. */
export function mapComponents(
  site: Site,
  args: readonly Expression[],
  compute: (...parts: Expression[]) => Expression,
): Expression {
  const { rows } = shapeOf(args[0]);
  const kept = rows === 1 ? args : args.map((argument) => repeatable(site, argument));
  return vectorOf(
    site,
    range(rows, (i) => compute(...kept.map((argument) => component(site, argument, i)))),
  );
}

/** A built-in input that an intrinsic reads. It has no declaration, and one variable. */
export function systemValue(site: Site, builtIn: BuiltIn, name: string, type: Type): Expression {
  const { systemValues } = site.context.expressions;
  let variable = systemValues.get(builtIn);
  if (!variable) {
    const qualifier = changeQualifier(TEMPORARY, {
      storage: "input",
      builtIn,
      flags: site.context.stage === "fragment" && type !== BOOL ? Flag.flat : 0,
    });
    systemValues.set(
      builtIn,
      (variable = createVariable(`@${name}`, type, qualifier, "none", site.at)),
    );
  }
  return symbolNode(variable, site.at);
}
