/** `typedef`, and `using Name = Type`. */
import { innermostElement, withStorage } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { declare, lookupType } from "../lookup.js";
import type { QualifiedType } from "../symbols.js";
import { hasKeyword } from "./traits.js";

export function declareTypedef(
  context: Context,
  { name, at }: syntax.Declarator | syntax.Alias,
  { type, qualifier, precision, flavor }: QualifiedType,
  { specifier, modifiers }: syntax.TypeId | syntax.VariableDeclaration,
): void {
  const known = context.scope.entities.get(name);
  if (known?.kind === "type" && known.type === type) return;
  // An enumeration's type does not lead to its enumerators, so its scope is passed on.
  const target = lookupType(context, { scope: null, templateArguments: null, ...specifier });
  const scope = target?.kind === "type" ? target.scope : null;

  const isUniform = !context.current && context.dialect.quirks.uniformTypedefs;
  const storage = hasKeyword(modifiers, "const") ? "const" : isUniform ? "uniform" : null;
  if (storage && innermostElement(type).kind !== "block")
    qualifier = withStorage(qualifier, storage);
  declare(context, name, { kind: "type", type, qualifier, precision, flavor, scope }, at);
}
