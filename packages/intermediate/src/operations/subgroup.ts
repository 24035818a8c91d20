/** Functions that work across the invocations of a subgroup. */
import { collective, writing } from "./operation.js";
import { named, product, suffixed } from "./spelling.js";

const ARITHMETIC = ["Add", "Mul", "Min", "Max", "And", "Or", "Xor"] as const;
const SCANS = ["", "Inclusive", "Exclusive"] as const;
const AMD_SCANS = ["", "InclusiveScan", "ExclusiveScan"] as const;
const AMD_ARITHMETIC = ["addInvocations", "minInvocations", "maxInvocations"] as const;

export function subgroupActions() {
  return {
    ...writing(
      "void()",
      named([
        "subgroupBarrier",
        "subgroupMemoryBarrier",
        "subgroupMemoryBarrierBuffer",
        "subgroupMemoryBarrierImage",
        "subgroupMemoryBarrierShared",
      ]),
    ),
  };
}

export function subgroupOperations() {
  return {
    ...subgroupActions(),
    ...collective("bool()", named(["subgroupElect"])),
    ...collective(
      "bool(bool)",
      named([
        "anyInvocation",
        "allInvocations",
        "allInvocationsEqual",
        "subgroupAll",
        "subgroupAny",
        "subgroupQuadAll",
        "subgroupQuadAny",
      ]),
    ),
    ...collective("bool(value)", named(["subgroupAllEqual"])),
    ...collective(
      "=(value)",
      named([
        "subgroupBroadcastFirst",
        "subgroupQuadSwapHorizontal",
        "subgroupQuadSwapVertical",
        "subgroupQuadSwapDiagonal",
      ]),
    ),
    ...collective("=(value)", { readFirstInvocationARB: "readFirstInvocation" }),
    ...collective(
      "=(value, int)",
      named([
        "subgroupBroadcast",
        "subgroupShuffle",
        "subgroupShuffleXor",
        "subgroupShuffleUp",
        "subgroupShuffleDown",
        "subgroupRotate",
        "subgroupQuadBroadcast",
      ]),
    ),
    ...collective("=(value, int)", {
      readInvocationARB: "readInvocation",
      swizzleInvocationsAMD: "swizzleInvocations",
      swizzleInvocationsMaskedAMD: "swizzleInvocationsMasked",
    }),
    ...collective("=(value, int, int)", named(["subgroupClusteredRotate"])),
    ...collective("=(number, =, int)", { writeInvocationAMD: "writeInvocation" }),
    ...collective("int(bool)", named(["subgroupBallot"])),
    ...collective("int(bool)", { ballotARB: "ballot" }),
    ...collective("int(value)", named(["subgroupPartitionNV"])),
    ...collective("bool(int)", named(["subgroupInverseBallot"])),
    ...collective("bool(int, int)", named(["subgroupBallotBitExtract"])),
    ...collective(
      "int(int)",
      named([
        "subgroupBallotBitCount",
        "subgroupBallotInclusiveBitCount",
        "subgroupBallotExclusiveBitCount",
        "subgroupBallotFindLSB",
        "subgroupBallotFindMSB",
      ]),
    ),
    ...collective("int(int)", { mbcntAMD: "mbcnt" }),
    ...collective("=(value)", named(product("subgroup", SCANS, ARITHMETIC))),
    ...collective("=(value, int)", named(product("subgroupClustered", ARITHMETIC, [""]))),
    ...collective(
      "=(value, int)",
      named(product("subgroupPartitioned", product("", SCANS, ARITHMETIC), ["NV"])),
    ),
    ...collective(
      "=(number)",
      suffixed("AMD", product("", AMD_ARITHMETIC, product("", AMD_SCANS, ["", "NonUniform"]))),
    ),
  };
}
