/** Functions that work across a subgroup. What WGSL lacks is built from ballots and shuffles. */
import { scalarKindOf, UINT, withComponents, type BuiltinCall } from "@x/intermediate";
import { scalarConstant } from "../constants.js";
import { atRunTime, enable, helper, lacking, reusable, type Context } from "../context.js";
import { builtInInput } from "../entry-point/built-ins.js";
import { emitValue } from "../expressions/expression.js";
import {
  binary,
  call,
  invoke,
  literal,
  type BinarySymbol,
  type Expr,
} from "../syntax/expression.js";
import { asScalar, componentsOf, vectorText } from "../types.js";
import { rows, tabled, type Emitter } from "./emitter.js";

const lane = (context: Context): Expr =>
  builtInInput(context, "SubgroupLocalInvocationId", "lane", UINT);
const size = (context: Context): Expr => builtInInput(context, "SubgroupSize", "laneCount", UINT);

/** The invocations whose index compares so with the current one's, or all. */
export function subgroupMask(context: Context, symbol: BinarySymbol | null): Expr {
  const body = `var mask = vec4u();
for (var i = 0u; i < b; i++) { mask[i / 32] |= u32(${symbol ? `i ${symbol} a` : "true"}) << (i % 32); }
return mask;`;
  return invoke(helper(context, "laneMask", ["u32", "u32"], "vec4u", body), [
    lane(context),
    size(context),
  ]);
}

type Work = (context: Context, value: Expr, node: BuiltinCall) => Expr;

function subgroup(work: Work): Emitter {
  return (context, node) => {
    if (context.unit.stage === "vertex") lacking(context, "subgroup operations in a vertex shader");
    enable(context, "subgroups");
    return work(
      context,
      node.args.length > 0 ? atRunTime(context, emitValue(context, node.args[0])) : literal(0),
      node,
    );
  };
}

/** WGSL moves and combines numbers only. */
function onNumbers(work: Work): Emitter {
  return subgroup((context, value, node) => {
    const { type } = node.args[0];
    if (scalarKindOf(type) !== "bool") return work(context, value, node);
    const result = work(context, asScalar(context, value, type, "uint"), node);
    return asScalar(context, result, withComponents(node.type, "uint"), "bool");
  });
}

/** WGSL checks a constant index against the largest subgroup. */
function operand(context: Context, { args }: BuiltinCall, index = 1): Expr {
  return atRunTime(
    context,
    asScalar(context, emitValue(context, args[index]), args[index].type, "uint"),
  );
}

const shuffleBy = (source: (context: Context, node: BuiltinCall) => Expr): Emitter =>
  onNumbers((context, value, node) => call("subgroupShuffle", value, source(context, node)));

function rotated(context: Context, node: BuiltinCall): Expr {
  const span = reusable(context, node.args.length > 2 ? operand(context, node, 2) : size(context));
  const start = binary(lane(context), "-", binary(lane(context), "%", span));
  return binary(start, "+", binary(binary(lane(context), "+", operand(context, node)), "%", span));
}

const COMBINERS = {
  Add: "result + value",
  Mul: "result * value",
  Min: "min(result, value)",
  Max: "max(result, value)",
  And: "result & value",
  Or: "result | value",
  Xor: "result ^ value",
};
type Combiner = keyof typeof COMBINERS;

function identityOf(combiner: Combiner, node: BuiltinCall): number {
  const scalar = scalarKindOf(node.type);
  const [least, most] =
    scalar === "int"
      ? [-(2 ** 31), 2 ** 31 - 1]
      : scalar === "uint"
        ? [0, 2 ** 32 - 1]
        : [-Infinity, Infinity];
  return { Add: 0, Mul: 1, Min: most, Max: least, And: -1, Or: 0, Xor: 0 }[combiner];
}

/** Which invocations `i` count, given the current one, `b`, and the size of a cluster, `c`. */
const SCANS = { "": "true", Inclusive: "i <= b", Exclusive: "i < b", Clustered: "i / c == b / c" };
type Scan = keyof typeof SCANS;

function arithmetic(scan: Scan, combiner: Combiner): Emitter {
  const isNative =
    scan === "" || (scan !== "Clustered" && (combiner === "Add" || combiner === "Mul"));
  return onNumbers((context, value, node) => {
    if (isNative) return call(`subgroup${scan}${combiner}`, value);
    const own = scalarKindOf(node.type) ?? "uint";
    const scalar = own === "bool" ? "uint" : own;
    const type = vectorText(context, scalar, componentsOf(node.type));
    const body = `let lanes = subgroupBallot(true);
var result = e;
for (var i = 0u; i < d; i++) {
  let value = subgroupShuffle(a, i);
  if ((lanes[i / 32] >> (i % 32)) & 1) != 0 && (${SCANS[scan]}) { result = ${COMBINERS[combiner]}; }
}
return result;`;
    const name = helper(
      context,
      `scan${scan}${combiner}`,
      [type, "u32", "u32", "u32", type],
      type,
      body,
    );
    const identity = call(type, scalarConstant(context, scalar, identityOf(combiner, node)));
    return invoke(name, [
      value,
      lane(context),
      scan === "Clustered" ? operand(context, node) : literal(1),
      size(context),
      identity,
    ]);
  });
}

function arithmeticEmitters(): Record<`subgroup${Scan}${Combiner}`, Emitter> {
  const entries = (Object.keys(SCANS) as Scan[]).flatMap((scan) =>
    (Object.keys(COMBINERS) as Combiner[]).map((combiner) => [
      `subgroup${scan}${combiner}`,
      arithmetic(scan, combiner),
    ]),
  );
  return Object.fromEntries(entries) as Record<`subgroup${Scan}${Combiner}`, Emitter>;
}

/** A function of the ballot `a`, without the bits outside a mask. */
function ofBallot(name: string, symbol: BinarySymbol | null, body: string): Emitter {
  return subgroup((context, value) =>
    invoke(helper(context, name, ["vec4u"], "u32", body), [
      binary(value, "&", subgroupMask(context, symbol)),
    ]),
  );
}

const COUNT = "return dot(countOneBits(a), vec4u(1));";
const findBit = (order: string, find: string): string =>
  `for (var i = ${order}) { if a[i] != 0 { return 32 * u32(i) + ${find}(a[i]); } }\nreturn 0xffffffff;`;

const bitOf = (index: (context: Context, node: BuiltinCall) => Expr): Emitter =>
  subgroup((context, value, node) =>
    invoke(
      helper(
        context,
        "ballotBit",
        ["vec4u", "u32"],
        "bool",
        "return ((a[b / 32] >> (b % 32)) & 1) != 0;",
      ),
      [value, index(context, node)],
    ),
  );

const allEqual = subgroup((context, value, { args: [{ type }] }) => {
  const numbers = reusable(
    context,
    scalarKindOf(type) === "bool" ? asScalar(context, value, type, "uint") : value,
  );
  return call(
    "subgroupAll",
    call("all", binary(numbers, "==", call("subgroupBroadcastFirst", numbers))),
  );
});

const ofQuad = (name: string, symbol: string): Emitter =>
  subgroup((context, value) => {
    const body = `let pair = u32(a) ${symbol} quadSwapX(u32(a));\nreturn bool(pair ${symbol} quadSwapY(pair));`;
    return invoke(helper(context, name, ["bool"], "bool", body), [value]);
  });

export function subgroupEmitters() {
  const votes = {
    subgroupAll: "subgroupAll",
    subgroupAny: "subgroupAny",
    allInvocations: "subgroupAll",
    anyInvocation: "subgroupAny",
    subgroupBallot: "subgroupBallot",
  };
  const moves = {
    subgroupBroadcastFirst: "subgroupBroadcastFirst",
    readFirstInvocationARB: "subgroupBroadcastFirst",
    subgroupQuadSwapHorizontal: "quadSwapX",
    subgroupQuadSwapVertical: "quadSwapY",
    subgroupQuadSwapDiagonal: "quadSwapDiagonal",
  };
  return {
    ...arithmeticEmitters(),
    ...tabled(votes, (name) => subgroup((_, value) => call(name, value))),
    ...tabled(moves, (name) => onNumbers((_, value) => call(name, value))),
    ...rows(["subgroupShuffleXor", "subgroupShuffleUp", "subgroupShuffleDown"], (name) =>
      onNumbers((context, value, node) => call(name, value, operand(context, node))),
    ),
    ...rows(["subgroupBroadcast", "subgroupShuffle", "readInvocationARB"], () =>
      shuffleBy(operand),
    ),
    ...rows(["subgroupRotate", "subgroupClusteredRotate"], () => shuffleBy(rotated)),
    ...rows(["subgroupAllEqual", "allInvocationsEqual"], () => allEqual),
    subgroupQuadBroadcast: shuffleBy((context, node) =>
      binary(binary(lane(context), "&", literal("0xfffffffcu")), "+", operand(context, node)),
    ),
    subgroupElect: subgroup(() => invoke("subgroupElect", [])),
    subgroupInverseBallot: bitOf(lane),
    subgroupBallotBitExtract: bitOf(operand),
    subgroupBallotBitCount: ofBallot("ballotCount", null, COUNT),
    subgroupBallotInclusiveBitCount: ofBallot("ballotCount", "<=", COUNT),
    subgroupBallotExclusiveBitCount: ofBallot("ballotCount", "<", COUNT),
    subgroupBallotFindLSB: ofBallot(
      "ballotFirst",
      null,
      findBit("0; i < 4; i++", "firstTrailingBit"),
    ),
    subgroupBallotFindMSB: ofBallot(
      "ballotLast",
      null,
      findBit("3; i >= 0; i--", "firstLeadingBit"),
    ),
    subgroupQuadAll: ofQuad("quadAll", "&"),
    subgroupQuadAny: ofQuad("quadAny", "|"),
  } satisfies Record<string, Emitter>;
}
