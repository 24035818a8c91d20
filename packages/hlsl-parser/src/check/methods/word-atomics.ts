/**
 * The atomics of a byte-address buffer that do not see a word as a `uint`: a signed minimum or
 * maximum, and those of 64 bits.
 */
import {
  builtinNode,
  callNode,
  createVariable,
  Flag,
  isSignedKind,
  scalarType,
  UINT,
  withFlags,
  type Expression,
  type ScalarKind,
  type Signature,
} from "@x/intermediate";
import { wholeValue } from "../constants.js";
import { plainSignature } from "../entry/wrapper.js";
import { assignResult } from "../expressions/assignment.js";
import { convertImplicitly, convertKind } from "../expressions/conversions.js";
import { isNumber } from "../expressions/promotion.js";
import { invalid, isInvalid, type Site } from "../expressions/site.js";
import type { Atomic } from "../intrinsics/atomics.js";
import { uint } from "../intrinsics/build.js";
import { PARAMETER } from "../intrinsics/signatures.js";
import { whenReached } from "../reach.js";

/** The opcodes for unsigned and for signed operands. */
const OPCODES: Record<Atomic["operation"], readonly [number, number]> = {
  Exchange: [229, 229],
  CompSwap: [230, 230],
  Add: [234, 234],
  Min: [237, 236],
  Max: [239, 238],
  And: [240, 240],
  Or: [241, 241],
  Xor: [242, 242],
};

const INT64_ATOMICS_CAPABILITY = 12;
const [DEVICE_SCOPE, QUEUE_FAMILY_SCOPE] = [1, 5];

/** The operand's own type says how it is compared. A constant that is not negative is unsigned. */
export function atomicKind(
  { operation }: Atomic,
  [operand]: Expression[],
  isWide: boolean,
): ScalarKind {
  const compares = operation === "Min" || operation === "Max";
  const isNatural = operand.kind === "constant" && (wholeValue(operand) ?? 0) >= 0;
  const isSigned = compares && isNumber(operand) && isSignedKind(operand.type.scalar) && !isNatural;
  return `${isSigned ? "" : "u"}int${isWide ? "64" : ""}`;
}

/** An instruction of inline SPIR-V on the first word, which legalization moves to a wider view. */
function wideAtomic(
  site: Site,
  { operation }: Atomic,
  isSigned: boolean,
  word: Expression,
  operands: Expression[],
): Expression {
  const { context, at } = site;
  const scope = uint(site, context.options.vulkanMemoryModel ? QUEUE_FAMILY_SCOPE : DEVICE_SCOPE);
  // Each operand has its relaxed ordering, and the new value comes before the one to compare with.
  const args = [word, scope, ...operands.map(() => uint(site, 0)), ...operands.toReversed()];
  const parameters = args.map(({ type }) => createVariable("", type, PARAMETER, "none", at));
  parameters[0].qualifier = withFlags(PARAMETER, Flag.spirvByReference);
  parameters[0].passing = "original";
  const signature: Signature = {
    ...plainSignature(`Interlocked${operation}64`, at),
    returnType: scalarType("uint64"),
    parameters,
    instruction: { set: "", id: OPCODES[operation][Number(isSigned)] },
  };
  whenReached(context, signature, () =>
    context.unit.spirvCapabilities.push(INT64_ATOMICS_CAPABILITY),
  );
  return callNode(signature, args, at);
}

export function wordAtomic(
  site: Site,
  atomic: Atomic,
  kind: ScalarKind,
  word: Expression,
  args: Expression[],
): Expression {
  const { context, where, at } = site;
  const bits = kind === "int" ? "uint" : "uint64";
  const operands = args
    .slice(0, atomic.operands)
    .map((operand) =>
      convertKind(site, convertImplicitly(context, operand, scalarType(kind), where), bits),
    );
  if (isInvalid(word) || operands.some(isInvalid)) return invalid(at);
  const original =
    kind === "int"
      ? builtinNode(
          UINT,
          atomic.operation === "Min" ? "atomicSignedMin" : "atomicSignedMax",
          [word, ...operands],
          at,
        )
      : wideAtomic(site, atomic, kind === "int64", word, operands);
  const receiver = args.at(atomic.operands);
  return receiver ? assignResult(site, receiver, convertKind(site, original, kind)) : original;
}
