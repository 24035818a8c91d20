/** Functions that work across the invocations of a subgroup. */
import { named, product, suffixed } from "./spelling.js";

const ARITHMETIC = ["Add", "Mul", "Min", "Max", "And", "Or", "Xor"] as const;
const AMD_ARITHMETIC = ["addInvocations", "minInvocations", "maxInvocations"] as const;

export function subgroupOperations() {
  return {
    ...named([
      "anyInvocation",
      "allInvocations",
      "allInvocationsEqual",
      "subgroupBarrier",
      "subgroupMemoryBarrier",
      "subgroupMemoryBarrierBuffer",
      "subgroupMemoryBarrierImage",
      "subgroupMemoryBarrierShared",
      "subgroupElect",
      "subgroupAll",
      "subgroupAny",
      "subgroupAllEqual",
      "subgroupBroadcast",
      "subgroupBroadcastFirst",
      "subgroupBallot",
      "subgroupInverseBallot",
      "subgroupBallotBitExtract",
      "subgroupBallotBitCount",
      "subgroupBallotInclusiveBitCount",
      "subgroupBallotExclusiveBitCount",
      "subgroupBallotFindLSB",
      "subgroupBallotFindMSB",
      "subgroupShuffle",
      "subgroupShuffleXor",
      "subgroupShuffleUp",
      "subgroupShuffleDown",
      "subgroupRotate",
      "subgroupClusteredRotate",
      "subgroupQuadBroadcast",
      "subgroupQuadSwapHorizontal",
      "subgroupQuadSwapVertical",
      "subgroupQuadSwapDiagonal",
      "subgroupQuadAll",
      "subgroupQuadAny",
      "subgroupPartitionNV",
    ]),
    ...named(product("subgroup", ["", "Inclusive", "Exclusive", "Clustered"], ARITHMETIC)),
    ...named(
      product("subgroupPartitioned", product("", ["", "Inclusive", "Exclusive"], ARITHMETIC), [
        "NV",
      ]),
    ),
    ...suffixed("ARB", ["ballot", "readInvocation", "readFirstInvocation"]),
    ...suffixed("AMD", [
      "swizzleInvocations",
      "swizzleInvocationsMasked",
      "writeInvocation",
      "mbcnt",
    ]),
    ...suffixed(
      "AMD",
      product(
        "",
        AMD_ARITHMETIC,
        product("", ["", "InclusiveScan", "ExclusiveScan"], ["", "NonUniform"]),
      ),
    ),
  };
}
