/** Functions that work across the invocations of a subgroup. */
import { collective, writing } from "./operation.js";
import { product } from "./product.js";

const ARITHMETIC = ["Add", "Mul", "Min", "Max", "And", "Or", "Xor"] as const;
const SCANS = ["", "Inclusive", "Exclusive"] as const;
const AMD_SCANS = ["", "InclusiveScan", "ExclusiveScan"] as const;
const AMD_ARITHMETIC = ["addInvocations", "minInvocations", "maxInvocations"] as const;

export function subgroupActions() {
  return {
    ...writing("void()", [
      "subgroupBarrier",
      "subgroupMemoryBarrier",
      "subgroupMemoryBarrierBuffer",
      "subgroupMemoryBarrierImage",
      "subgroupMemoryBarrierShared",
    ]),
  };
}

export function subgroupOperations() {
  return {
    ...subgroupActions(),
    ...collective("bool()", ["subgroupElect"]),
    ...collective("bool(bool)", [
      "anyInvocation",
      "allInvocations",
      "allInvocationsEqual",
      "subgroupAll",
      "subgroupAny",
      "subgroupQuadAll",
      "subgroupQuadAny",
    ]),
    ...collective("bool(value)", ["subgroupAllEqual"]),
    ...collective("=(value)", [
      "subgroupBroadcastFirst",
      "subgroupQuadSwapHorizontal",
      "subgroupQuadSwapVertical",
      "subgroupQuadSwapDiagonal",
      "readFirstInvocationARB",
    ]),
    ...collective("=(value, int)", [
      "subgroupBroadcast",
      "subgroupShuffle",
      "subgroupShuffleXor",
      "subgroupShuffleUp",
      "subgroupShuffleDown",
      "subgroupRotate",
      "subgroupQuadBroadcast",
      "readInvocationARB",
      "swizzleInvocationsAMD",
      "swizzleInvocationsMaskedAMD",
    ]),
    ...collective("=(value, int, int)", ["subgroupClusteredRotate"]),
    ...collective("=(number, =, int)", ["writeInvocationAMD"]),
    ...collective("int(bool)", ["subgroupBallot", "ballotARB"]),
    ...collective("int(value)", ["subgroupPartitionNV"]),
    ...collective("bool(int)", ["subgroupInverseBallot"]),
    ...collective("bool(int, int)", ["subgroupBallotBitExtract"]),
    ...collective("int(int)", [
      "subgroupBallotBitCount",
      "subgroupBallotInclusiveBitCount",
      "subgroupBallotExclusiveBitCount",
      "subgroupBallotFindLSB",
      "subgroupBallotFindMSB",
      "mbcntAMD",
    ]),
    ...collective("=(value)", product("subgroup", SCANS, ARITHMETIC)),
    ...collective("=(value, int)", product("subgroupClustered", ARITHMETIC, [""])),
    ...collective(
      "=(value, int)",
      product("subgroupPartitioned", product("", SCANS, ARITHMETIC), ["NV"]),
    ),
    ...collective(
      "=(number)",
      product("", AMD_ARITHMETIC, product("", AMD_SCANS, ["AMD", "NonUniformAMD"])),
    ),
  };
}
