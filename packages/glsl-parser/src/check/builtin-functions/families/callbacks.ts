/** The functions of the shader that cooperative matrix operations call for each element. */
import {
  sameType,
  scalarKindOf,
  scalarType,
  spellType,
  UINT,
  type Signature,
  type Type,
} from "@x/intermediate";
import { requireExtension } from "../../availability.js";
import * as messages from "../messages.js";
import { parameterized, reportArgument } from "../operands.js";
import { argumentSpan, type CallSite } from "../row.js";

/** What a callback must do, and whether it does. */
type Demand = readonly [met: boolean, wanted: string];

function checkCallback(
  site: CallSite,
  index: number,
  demands: (callback: Signature) => Demand[],
): void {
  const { context, name, args } = site;
  const argument = args[index];
  if (argument.kind !== "symbol") return;
  const mangledName = argument.variable.name;
  const entry = context.symbols.find(mangledName.slice(0, mangledName.indexOf("(")));
  if (entry?.kind !== "functions") return;
  const { signature } = entry.overloads[0];
  const constant = signature.parameters.every(({ qualifier }) => qualifier.storage === "readOnly");
  const all: Demand[] = [
    [constant, "declare all its parameters 'const in'"],
    ...demands(signature),
  ];
  const unmet = all.find(([met]) => !met);
  if (!unmet) return;
  context.log
    .report(messages.wrongCallback, argumentSpan(site, index), signature.name, name, unmet[1])
    .note("it is declared here", signature.at);
}

function componentOf(site: CallSite, index: number): Type {
  return scalarType(parameterized(site.args[index]).scalar!);
}

function takes({ parameters }: Signature, types: readonly Type[]): Demand {
  const met =
    parameters.length === types.length &&
    types.every((type, i) => sameType(type, parameters[i].type));
  return [met, `take (${types.map(spellType).join(", ")})`];
}

function returns({ returnType }: Signature, type: Type): Demand {
  return [returnType === type, `return ${spellType(type)}`];
}

function decodes({ parameters }: Signature): Demand {
  const [block, ...coordinates] = parameters.map(({ type }) => type);
  const met =
    block?.kind === "reference" &&
    coordinates.length === 2 &&
    coordinates.every((type) => type.kind === "array" && type.element === UINT);
  return [met, "take a buffer reference and two arrays of uint"];
}

function returnsSeveral({ returnType: type }: Signature, component: Type): Demand {
  const long = type.kind === "parameterized" && type.family === "longVector";
  const size = long ? type.parameters[0].value : type.kind === "vector" ? type.rows : 0;
  const met = [2, 4, 8].includes(size) && scalarType(scalarKindOf(type)!) === component;
  return [met, `return a vector of 2, 4 or 8 ${spellType(component)}`];
}

/** The first function decodes one element; the second, if there is one, several at once. */
export function checkDecoders(site: CallSite): void {
  const first = site.args.findIndex(({ type }) => type.kind === "function");
  if (first < 0) return;
  const component = componentOf(site, 0);
  checkCallback(site, first, (callback) => [decodes(callback), returns(callback, component)]);
  if (first + 1 === site.args.length) return;
  const what = "a function that decodes a vector";
  requireExtension(site.context, ["GL_NV_cooperative_matrix_decode_vector"], what, site.span);
  checkCallback(site, first + 1, (callback) => [
    decodes(callback),
    returnsSeveral(callback, component),
  ]);
}

export function checkReduction(site: CallSite): void {
  const component = componentOf(site, 1);
  checkCallback(site, 3, (callback) => [
    takes(callback, [component, component]),
    returns(callback, component),
  ]);
}

/** A further argument that is a matrix gives the callback its element at the same place. */
export function checkPerElement(site: CallSite): void {
  const [result, matrix] = site.args;
  const component = componentOf(site, 1);
  const extras = site.args.slice(3).map(({ type }, i) => {
    if (type.kind !== "parameterized" || type.family !== "coopmatKHR") return type;
    if (!sameType(type, matrix.type)) reportArgument(site, i + 3, "of the same type as argument 2");
    return component;
  });
  if (!sameType(result.type, matrix.type))
    reportArgument(site, 0, "of the same type as argument 2");
  checkCallback(site, 2, (callback) => [
    takes(callback, [UINT, UINT, component, ...extras]),
    returns(callback, component),
  ]);
}
