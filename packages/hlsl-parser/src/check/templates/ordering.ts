/** Of templates that fit alike, the one that spells more of its arguments out is the more special. */
import type * as syntax from "../../syntax/index.js";
import type { FunctionTemplate } from "../symbols.js";

type Pattern = syntax.TemplateArgument | syntax.Parameter;

/** How many parts of the patterns are not left to the template's parameters. */
export function fixedParts(
  parameters: readonly syntax.TemplateParameter[],
  patterns: readonly Pattern[],
): number {
  const isFixed = (name: string) => Number(parameters.every((each) => each.name !== name));
  const partsOf = (pattern: Pattern): number => {
    if (pattern.kind === "identifier") return isFixed(pattern.name);
    if (pattern.kind !== "typeId" && pattern.kind !== "parameter") return 1;
    const { specifier, dimensions } = pattern;
    const inner = [
      ...((specifier.kind === "typeName" && specifier.templateArguments) || []),
      ...dimensions.flatMap(({ size }) => size ?? []),
    ];
    return isFixed(specifier.name) + dimensions.length + fixedParts(parameters, inner);
  };
  return patterns.reduce((sum, pattern) => sum + partsOf(pattern), 0);
}

/** For two templates whose instances take the same types. */
export function isMoreSpecial(a: FunctionTemplate, b: FunctionTemplate): boolean {
  const leads = a.declaration.parameters.map(
    (parameter, i) =>
      fixedParts(a.parameters, [parameter]) -
      fixedParts(b.parameters, [b.declaration.parameters[i]]),
  );
  if (leads.some((lead) => lead < 0)) return false;
  return leads.some((lead) => lead > 0) || a.parameters.length < b.parameters.length;
}
