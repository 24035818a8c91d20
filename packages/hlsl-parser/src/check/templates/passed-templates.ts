/** The argument for a parameter that is a template itself. */
import type * as syntax from "../../syntax/index.js";
import { builtinTypeForm } from "../../type-names.js";
import type { Context } from "../context.js";
import { lookupTemplate } from "../lookup.js";
import { createScope, createTypeTemplate, type TypeTemplateEntity } from "../symbols.js";

/** A built-in template has no declaration, so it is given one: `template <...> using N = N<...>;` */
function aliasOf(
  name: syntax.TypeName,
  shape: readonly syntax.TemplateParameter[],
): syntax.Template {
  const span = { start: name.start, end: name.end, at: name.at };
  const typeId = (specifier: syntax.TypeName): syntax.TypeId => ({
    kind: "typeId",
    ...span,
    modifiers: [],
    specifier,
    dimensions: [],
  });
  const parameters = shape.map((parameter, i) => ({ ...parameter, name: `@${i}` }));
  const templateArguments = parameters.map((parameter): syntax.TemplateArgument => {
    const use = { ...name, name: parameter.name };
    return parameter.type ? { ...use, kind: "identifier" } : typeId(use);
  });
  const type = typeId({ ...name, templateArguments });
  const declaration: syntax.Alias = { kind: "alias", ...span, name: name.name, type };
  return { kind: "template", ...span, parameters, declaration };
}

/** Null if `node` is not the bare name of a template. */
export function passedTemplate(
  context: Context,
  node: syntax.TemplateArgument,
  shape: readonly syntax.TemplateParameter[],
): TypeTemplateEntity | null {
  const name = node.kind === "typeId" && node.dimensions.length === 0 ? node.specifier : null;
  if (name?.kind !== "typeName" || name.templateArguments) return null;
  const entity = lookupTemplate(context, name);
  if (entity?.kind === "typeTemplate") return entity;
  if (name.scope || builtinTypeForm(name.name) !== "template") return null;
  return createTypeTemplate(name.name, aliasOf(name, shape), createScope("namespace", null));
}
