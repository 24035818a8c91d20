/** The methods of byte-address buffers, which are arrays of 32-bit words. */
import { NO_POSITION } from "@x/diagnostics";
import {
  binaryNode,
  changeQualifier,
  compoundNode,
  constructNode,
  ERROR,
  FLOAT,
  indexNode,
  INT,
  scalarBits,
  scalarOrVectorType,
  scalarType,
  TEMPORARY,
  UINT,
  vectorType,
  VOID,
  type Expression,
} from "@x/intermediate";
import { toIndex } from "../expressions/access.js";
import { assign, assignResult } from "../expressions/assignment.js";
import type { Invocation } from "../expressions/calls.js";
import { convertImplicitly } from "../expressions/conversions.js";
import { range } from "../expressions/matrices.js";
import { operate } from "../expressions/operators.js";
import { isNumber, type Numeric } from "../expressions/promotion.js";
import { invalid, isInvalid, repeatable, spill, type Site } from "../expressions/site.js";
import { applyAtomic, atomics, takesArguments, type Atomic } from "../intrinsics/atomics.js";
import { reinterpret } from "../intrinsics/bits.js";
import { int, kindOf, uint } from "../intrinsics/build.js";
import { fixed, type Row } from "../intrinsics/rows.js";
import { typeArgument } from "../intrinsics/vulkan.js";
import type { BufferObject } from "../objects.js";
import { loadValue, storeValue } from "./raw-values.js";
import { bufferElement, lengthOf, withoutStatus } from "./structured-buffers.js";
import { atomicKind, wordAtomic } from "./word-atomics.js";

function wordIndex(site: Site, address: Expression): Expression {
  const bytes = toIndex(site, address);
  if (isInvalid(bytes)) return bytes;
  if (!site.context.dialect.quirks.signedWordIndexes || scalarBits(kindOf(bytes)) !== 32)
    return operate(
      site,
      ">>",
      convertImplicitly(site.context, bytes, UINT, site.where),
      uint(site, 2),
    );
  return binaryNode(INT, "shiftRight", bytes, int(site, 2), site.at);
}

/** The l-values of `count` words in a row. */
function wordsAt(site: Site, object: Expression, address: Expression, count: number): Expression[] {
  const buffer = repeatable(site, object);
  const first = spill(site, wordIndex(site, address), "byteAddrTemp");
  return range(count, (i) =>
    bufferElement(site, buffer, i === 0 ? first : operate(site, "+", first, int(site, i))),
  );
}

/** The site's steps and these. */
function wordSteps(
  site: Site,
  steps: Expression[],
  type = steps[steps.length - 1].type,
): Expression {
  if (steps.some(isInvalid)) return invalid(site.at);
  const at = site.context.dialect.quirks.unplacedWords ? NO_POSITION : site.at;
  return compoundNode(type, "sequence", [...site.steps.splice(0), ...steps], at);
}

function load(
  site: Site,
  buffer: Expression,
  address: Expression,
  count: number,
  call: Invocation,
): Expression {
  if (call.templateArguments) {
    const type = typeArgument(site, call, UINT);
    return type === ERROR ? invalid(site.at) : loadValue(site, buffer, address, type);
  }
  if (count === 1) return bufferElement(site, buffer, wordIndex(site, address));
  const words = wordsAt(site, buffer, address, count);
  if (words.some(isInvalid)) return invalid(site.at);
  for (const word of words) word.qualifier = TEMPORARY;
  const vector = constructNode(scalarOrVectorType("uint", count), words, NO_POSITION);
  if (site.context.dialect.quirks.unplacedWords) vector.heading = "floats";
  return wordSteps(site, [vector]);
}

/** As in glslang, each keeps the vector's qualifier, and none is folded. */
function componentsOf(site: Site, value: Numeric, count: number): Expression[] {
  const { scalar } = value.type;
  const vector = convertImplicitly(site.context, value, vectorType(scalar, count), site.where);
  if (isInvalid(vector)) return range(count, () => vector);
  const kept = repeatable(site, vector);
  const qualifier = changeQualifier(kept.qualifier, { flags: 0 });
  return range(count, (i) => ({
    ...indexNode(scalarType(scalar), kept, int(site, i), site.at),
    qualifier,
  }));
}

/** DXC's `Store` writes the bits of a value of any type, and glslang's converts a number to `uint`. */
function store(
  site: Site,
  buffer: Expression,
  [address, value]: Expression[],
  count: number,
  call: Invocation,
): Expression | null {
  const { context, where } = site;
  const keepsBits = context.dialect.storesBits || !isNumber(value);
  if (call.templateArguments || (count === 1 && keepsBits)) {
    const type = typeArgument(site, call, value.type);
    return type === ERROR
      ? invalid(site.at)
      : storeValue(site, buffer, address, convertImplicitly(context, value, type, where));
  }
  if (!isNumber(value)) return null;
  const words = wordsAt(site, buffer, address, count);
  const parts = count === 1 ? [value] : componentsOf(site, value, count);
  return wordSteps(
    site,
    words.map((word, i) => assign(context, word, parts[i], where)),
    VOID,
  );
}

function atomicMethod(buffer: Expression, atomic: Atomic, variant: string | undefined): Row {
  return fixed("void(any, ...)", (site, [address, ...args], _, { name }) => {
    if (!takesArguments(atomic, args.length)) return null;
    const word = bufferElement(site, buffer, wordIndex(site, address));
    const kind = atomicKind(atomic, args, variant === "64");
    if (variant === "64" || (!variant && kind === "int"))
      return wordAtomic(site, atomic, kind, word, args);
    if (!variant) return applyAtomic(site, name, atomic, word, args);
    const operands = args
      .slice(0, atomic.operands)
      .map((operand) =>
        reinterpret(site, convertImplicitly(site.context, operand, FLOAT, site.where), "uint"),
      );
    const original = applyAtomic(site, name, atomic, word, operands);
    const receiver = args.at(atomic.operands);
    return receiver && !isInvalid(original)
      ? assignResult(site, receiver, reinterpret(site, original, "float"))
      : original;
  });
}

function interlockedMethod(buffer: Expression, name: string): Row | null {
  const [, ending, variant] = /^Interlocked(\w+?)(64|Float|FloatBitwise)?$/.exec(name) ?? [];
  const all = atomics();
  if (!Object.hasOwn(all, ending)) return null;
  return atomicMethod(buffer, all[ending], variant);
}

export function byteAddressMethod(
  buffer: Expression,
  { writable }: BufferObject,
  name: string,
): Row | Row[] | null {
  if (name === "GetDimensions") {
    return fixed("void(out uint)", (site, [size]) =>
      assignResult(site, size, operate(site, "*", lengthOf(site, buffer), uint(site, 4))),
    );
  }
  const [, verb, digit] = /^(Load|Store)([2-4]?)$/.exec(name) ?? [];
  const count = Number(digit || 1);
  if (verb === "Load")
    return [
      fixed("any(any)", (site, [address], _, call) => load(site, buffer, address, count, call)),
      withoutStatus(),
    ];
  if (!writable) return null;
  if (verb === "Store")
    return fixed("void(any, any)", (site, args, _, call) => store(site, buffer, args, count, call));
  return interlockedMethod(buffer, name);
}
