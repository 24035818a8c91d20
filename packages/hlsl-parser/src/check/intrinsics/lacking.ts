/**
 * What SPIR-V for Vulkan has no counterpart of. Headers that also serve Direct3D hold such calls in
 * functions that nothing calls, so each stands as a call without a body until it is reached.
 */
import {
  callNode,
  createVariable,
  GLOBAL,
  TEMPORARY,
  withStorage,
  type Expression,
  type Signature,
  type Type,
} from "@x/intermediate";
import { unsupportedFeature } from "../expressions/messages.js";
import type { Site } from "../expressions/site.js";
import { whenReached } from "../reach.js";
import { fixed, type IntrinsicTable, type Row } from "./rows.js";

function callLacking(
  { context, where, at }: Site,
  name: string,
  args: Expression[],
  returnType: Type,
  what: string,
): Expression {
  const inout = withStorage(TEMPORARY, "inout");
  const signature: Signature = {
    name,
    mangledName: `@${name}(`,
    parameters: args.map(({ type }) => createVariable("", type, inout, "none", at)),
    returnType,
    returnQualifier: GLOBAL,
    returnPrecision: "none",
    instruction: null,
    at,
  };
  whenReached(context, signature, () => context.log.report(unsupportedFeature, where, what));
  return callNode(signature, args, at);
}

export function lacking(result: string, reason = ""): Row {
  return fixed(`${result}(...)`, (site, args, type, { name }) =>
    callLacking(site, name, args, type, `'${name}'${reason && ` (${reason})`}`),
  );
}

export function lackingIntrinsics(): IntrinsicTable {
  const tessellation = ["2DQuad", "Quad", "Tri"].flatMap((domain) =>
    ["Avg", "Max", "Min"].map((rounding) => `Process${domain}TessFactors${rounding}`),
  );
  const procedures = [
    "abort",
    "errorf",
    "InterlockedCompareExchangeFloatBitwise",
    "InterlockedCompareStoreFloatBitwise",
    "ProcessIsolineTessFactors",
    ...tessellation,
  ];
  return {
    ...Object.fromEntries(procedures.map((name) => [name, lacking("void")])),
    noise: lacking("float"),
    GetRenderTargetSampleCount: lacking("uint"),
    GetRenderTargetSamplePosition: lacking("float2"),
  };
}
