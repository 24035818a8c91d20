/** Wave and quad intrinsics, which are SPIR-V's subgroup operations. */
import {
  BOOL,
  UINT,
  vectorType,
  type BuiltIn,
  type BuiltinOperation,
  type Expression,
  type Type,
} from "@x/intermediate";
import { operate } from "../expressions/operators.js";
import { type Site, spill } from "../expressions/site.js";
import { apply, mapComponents, systemValue, uint } from "./build.js";
import {
  ANY_KIND,
  family,
  fixed,
  generic,
  inGlslang,
  INTEGERS,
  type IntrinsicTable,
  type Lowering,
  NUMBERS,
  type Row,
} from "./rows.js";

function ballot(site: Site, condition: Expression): Expression {
  return apply(site, "subgroupBallot", vectorType("uint", 4), condition);
}

function laneIndex(site: Site): Expression {
  return systemValue(site, "SubgroupLocalInvocationId", "gl_SubgroupInvocationID", UINT);
}

function waveValue(builtIn: BuiltIn, name: string): Row {
  return fixed("uint()", (site) => systemValue(site, builtIn, name, UINT));
}

/** SPIR-V before 1.5 broadcasts only from a constant lane. */
function readQuadLane(site: Site, [value, lane]: Expression[], type: Type): Expression {
  if (lane.kind === "constant" || site.context.unit.target.spirvVersion >= 0x10500) {
    return apply(site, "subgroupQuadBroadcast", type, value, lane);
  }
  const first = operate(site, "&", laneIndex(site), uint(site, ~3));
  return apply(site, "subgroupShuffle", type, value, operate(site, "+", first, lane));
}

function quadVote(operator: "||" | "&&"): Lowering {
  return (site, [condition]) => {
    const swaps = ["subgroupQuadSwapHorizontal", "subgroupQuadSwapVertical"] as const;
    // Each swap is a step of its own, so that no lane skips it.
    return swaps.reduce<Expression>((vote, swap) => {
      const own = spill(site, vote);
      return operate(site, operator, own, spill(site, apply(site, swap, BOOL, own)));
    }, condition);
  };
}

/** glslang moves a boolean between lanes as an integer. */
function moving(parameters: string, lowering: BuiltinOperation | Lowering): Row[] {
  return [
    inGlslang(generic(`T(${parameters})`, NUMBERS, lowering)),
    generic(`T(${parameters})`, ANY_KIND, lowering),
  ];
}

function allEqual(site: Site, args: Expression[]): Expression {
  return mapComponents(site, args, (value) => apply(site, "subgroupAllEqual", BOOL, value));
}

function arithmetic(): IntrinsicTable {
  return {
    ...family("T(T)", NUMBERS, {
      WaveActiveSum: "subgroupAdd",
      WaveActiveProduct: "subgroupMul",
      WaveActiveMin: "subgroupMin",
      WaveActiveMax: "subgroupMax",
      WavePrefixSum: "subgroupExclusiveAdd",
      WavePrefixProduct: "subgroupExclusiveMul",
    }),
    ...family("T(T)", INTEGERS, {
      WaveActiveBitAnd: "subgroupAnd",
      WaveActiveBitOr: "subgroupOr",
      WaveActiveBitXor: "subgroupXor",
    }),
    ...family("T(T, uint4)", NUMBERS, {
      WaveMultiPrefixSum: "subgroupPartitionedExclusiveAddNV",
      WaveMultiPrefixProduct: "subgroupPartitionedExclusiveMulNV",
    }),
    ...family("T(T, uint4)", INTEGERS, {
      WaveMultiPrefixBitAnd: "subgroupPartitionedExclusiveAndNV",
      WaveMultiPrefixBitOr: "subgroupPartitionedExclusiveOrNV",
      WaveMultiPrefixBitXor: "subgroupPartitionedExclusiveXorNV",
    }),
  };
}

export function waveIntrinsics(): IntrinsicTable {
  return {
    ...arithmetic(),
    WaveIsFirstLane: fixed("bool()", "subgroupElect"),
    WaveGetLaneCount: waveValue("SubgroupSize", "gl_SubgroupSize"),
    WaveGetLaneIndex: fixed("uint()", laneIndex),
    GetGroupWaveCount: waveValue("NumSubgroups", "gl_NumSubgroups"),
    GetGroupWaveIndex: waveValue("SubgroupId", "gl_SubgroupID"),
    WaveActiveAnyTrue: fixed("bool(bool)", "subgroupAny"),
    WaveActiveAllTrue: fixed("bool(bool)", "subgroupAll"),
    WaveActiveBallot: fixed("uint4(bool)", "subgroupBallot"),
    WaveActiveAllEqual: generic("bool#(T)", ANY_KIND, allEqual),
    WaveActiveAllEqualBool: fixed("bool(bool)", "subgroupAllEqual"),
    WaveActiveCountBits: fixed("uint(bool)", (site, [bit]) =>
      apply(site, "subgroupBallotBitCount", UINT, ballot(site, bit)),
    ),
    WavePrefixCountBits: fixed("uint(bool)", (site, [bit]) =>
      apply(site, "subgroupBallotExclusiveBitCount", UINT, ballot(site, bit)),
    ),
    WaveMultiPrefixCountBits: fixed("uint(bool, uint4)", (site, [bit, lanes]) =>
      apply(
        site,
        "subgroupBallotExclusiveBitCount",
        UINT,
        operate(site, "&", ballot(site, bit), lanes),
      ),
    ),
    WaveMatch: generic("uint4(V)", ANY_KIND, "subgroupPartitionNV"),
    WaveReadLaneAt: moving("T, uint", "subgroupShuffle"),
    WaveReadLaneFirst: moving("T", "subgroupBroadcastFirst"),
    QuadReadAcrossX: moving("T", "subgroupQuadSwapHorizontal"),
    QuadReadAcrossY: moving("T", "subgroupQuadSwapVertical"),
    QuadReadAcrossDiagonal: moving("T", "subgroupQuadSwapDiagonal"),
    QuadReadLaneAt: moving("T, uint", readQuadLane),
    QuadAny: fixed("bool(bool)", quadVote("||")),
    QuadAll: fixed("bool(bool)", quadVote("&&")),
  };
}
