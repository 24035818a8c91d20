/** Calls of intrinsics. The table is made when the first is looked up. */
import { VOID, type Constant, type Expression, type Type } from "@x/intermediate";
import { spellArguments } from "../expressions/arguments.js";
import type { Invocation } from "../expressions/calls.js";
import { isUntyped } from "../expressions/literals.js";
import { mapRows } from "../expressions/matrices.js";
import { noMatchingOverload } from "../expressions/messages.js";
import { closeSite, invalid, openSite, type Site } from "../expressions/site.js";
import { withCommonFlavor } from "../types/flavors.js";
import { atomicIntrinsics } from "./atomics.js";
import { bitIntrinsics } from "./bits.js";
import { applyTo } from "./build.js";
import { dx9Intrinsics } from "./dx9.js";
import { lackingIntrinsics } from "./lacking.js";
import { linearAlgebraIntrinsics } from "./linear-algebra.js";
import { mathIntrinsics } from "./math.js";
import { packingIntrinsics } from "./packing.js";
import { pipelineIntrinsics } from "./pipeline.js";
import { rayTracingIntrinsics } from "./ray-tracing.js";
import type { Row } from "./rows.js";
import { fitArguments, type Fit } from "./signatures.js";
import { vulkanIntrinsics } from "./vulkan.js";
import { waveIntrinsics } from "./wave.js";

let table: Map<string, Row | Row[]> | undefined;

export function intrinsics(): Map<string, Row | Row[]> {
  return (table ??= new Map(
    [
      mathIntrinsics,
      linearAlgebraIntrinsics,
      bitIntrinsics,
      packingIntrinsics,
      atomicIntrinsics,
      pipelineIntrinsics,
      lackingIntrinsics,
      waveIntrinsics,
      rayTracingIntrinsics,
      vulkanIntrinsics,
      dx9Intrinsics,
    ].flatMap((rows) => Object.entries(rows())),
  ));
}

export function isIntrinsic(name: string): boolean {
  return intrinsics().has(name);
}

export function intrinsicNames(): string[] {
  return [...intrinsics().keys()];
}

function compute(
  site: Site,
  { lowering }: Row,
  args: Expression[],
  type: Type,
  call: Invocation,
): Expression | null {
  return typeof lowering === "string"
    ? applyTo(site, lowering, type, args)
    : lowering(site, args, type, call);
}

function lowerByRows(
  outer: Site,
  row: Row,
  { args, result }: Fit,
  call: Invocation,
): Expression | null {
  let fits = true;
  const matrix = mapRows(
    outer,
    args,
    (site, rows) => {
      const value = compute(site, row, rows, result, call);
      fits &&= value !== null;
      return value ?? invalid(site.at);
    },
    result.kind === "void" ? "nothing" : "rows",
  );
  return fits ? matrix : null;
}

function lower(outer: Site, row: Row, fit: Fit, call: Invocation): Expression | null {
  if (fit.byRows) return lowerByRows(outer, row, fit, call);
  // An operation has no steps.
  if (typeof row.lowering === "string") return applyTo(outer, row.lowering, fit.result, fit.args);
  const site = openSite(outer.context, outer.where);
  const value = compute(site, row, fit.args, fit.result, call);
  return value && closeSite(site, value);
}

/** A generic function of untyped literals gives one, so `sqrt(2.0)` has all of a double's digits. */
function staysUntyped(
  { signature }: Row,
  { args }: Invocation,
  result: Expression,
): result is Constant {
  return result.kind === "constant" && /^[TSV]\(/.test(signature) && args.every(isUntyped);
}

/** Null when no row takes the arguments. */
export function callRows(site: Site, rows: Row | Row[], call: Invocation): Expression | null {
  if (!Array.isArray(rows)) return callRow(site, rows, call);
  let result: Expression | null = null;
  for (let i = 0; i < rows.length && !result; i++) result = callRow(site, rows[i], call);
  return result;
}

function callRow(site: Site, row: Row, call: Invocation): Expression | null {
  if (row.dialect && row.dialect !== site.context.dialect.intrinsicColumn) return null;
  const fit = fitArguments(site, row, call.args);
  const result = fit && lower(site, row, fit, call);
  if (!result) return null;
  if (fit.result === VOID && result.type !== VOID && row.signature.startsWith("void"))
    site.context.expressions.voidCalls.add(result);
  return staysUntyped(row, call, result) ? { ...result, literal: true } : result;
}

export function tryIntrinsic(site: Site, call: Invocation): Expression | null {
  const rows = intrinsics().get(call.name);
  const result = rows ? callRows(site, rows, call) : null;
  return result && withCommonFlavor(site.context, result, call.args);
}

/** Null if there is none of that name. */
export function callIntrinsic(site: Site, call: Invocation): Expression | null {
  const rows = intrinsics().get(call.name);
  if (!rows) return null;
  const result = callRows(site, rows, call);
  return result ? withCommonFlavor(site.context, result, call.args) : refuseRows(site, rows, call);
}

/** Reports a call that no row takes, with the forms that there are. */
export function refuseRows(
  { context, where, at }: Site,
  rows: Row | Row[],
  { name, args }: Invocation,
): Expression {
  const report = context.log.report(noMatchingOverload, where, name, spellArguments(context, args));
  const forms = [rows].flat().map(({ signature }) =>
    signature
      .slice(signature.indexOf("("))
      .replace(/T\|S|\b[MV]\b/g, "T")
      .replaceAll("#", "N"),
  );
  for (const form of new Set(forms)) report.note(`one form is '${name}${form}'`);
  return invalid(at);
}
