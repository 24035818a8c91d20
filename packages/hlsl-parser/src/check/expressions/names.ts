/** The value of a name. */
import { suggest, type Position } from "@x/diagnostics";
import {
  constantNode,
  Flag,
  symbolNode,
  type Expression,
  type Type,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { lookup } from "../lookup.js";
import { declaredType } from "../methods/texture-variants.js";
import type { Entity, Scope } from "../symbols.js";
import { flavorOf, withFlavor } from "../types/flavors.js";
import { fieldOf, impliedMember } from "./access.js";
import { basePath } from "./conversions.js";
import { noObject, notAValue, unknownIdentifier } from "./messages.js";
import { invalid, openSite, refuse, type Site } from "./site.js";

export function variableValue(context: Context, variable: Variable, at: Position): Expression {
  const { qualifier, values, type } = variable;
  const folds = values && qualifier.storage === "const" && !(qualifier.flags & Flag.specConstant);
  const node = folds ? constantNode(type, values, at) : symbolNode(variable, at);
  if (!folds && context.expressions.textureVariants.size > 0)
    node.type = declaredType(context, variable);
  return context.flavors.size > 0 ? withFlavor(context, node, flavorOf(context, variable)) : node;
}

/** `this`, for the sake of `name`, a member of `owner`. A nested type's `this` is no `owner`. */
export function selfValue(site: Site, name: string, owner?: Type): Expression {
  const self = site.context.current?.function.self;
  const fits = self && (!owner || self.type === owner || basePath(site.context, self.type, owner));
  return fits ? symbolNode(self, site.at) : refuse(site, noObject, name);
}

/** The visible names of some kinds, one of which a misspelled name may have meant. */
export function visibleNames(context: Context, kinds: readonly Entity["kind"][]): string[] {
  const names: string[] = [];
  for (let scope: Scope | null = context.scope; scope; scope = scope.parent) {
    for (const [candidate, { kind }] of scope.entities)
      if (kinds.includes(kind)) names.push(candidate);
  }
  return names;
}

export function checkIdentifier(context: Context, node: syntax.Identifier): Expression {
  const entity = lookup(context, node);
  if (entity?.kind === "variable") return variableValue(context, entity.variable, node.at);
  const { at, name } = node;
  switch (entity?.kind) {
    case "blockMember":
      return withFlavor(
        context,
        impliedMember(context, symbolNode(entity.block, at), entity.index, at),
        flavorOf(context, entity),
      );
    case "field": {
      const site = openSite(context, node);
      const self = selfValue(site, name, entity.owner.type);
      return self.kind === "symbol" ? fieldOf(site, self, entity, impliedMember) : self;
    }
    case undefined: {
      const report = context.log.report(unknownIdentifier, node, name);
      suggest(report, name, () => visibleNames(context, ["variable", "blockMember", "field"]));
      return invalid(at);
    }
    default:
      return refuse({ context, where: node }, notAValue, name);
  }
}
