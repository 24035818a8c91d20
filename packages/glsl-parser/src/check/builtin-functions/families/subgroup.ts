/** Functions across the invocations of a subgroup: KHR's, and the older ones of ARB, AMD and NV. */
import { integerValue, isConstantExpression, scalarKindOf, type ScalarKind } from "@x/intermediate";
import type { Extension } from "../../../extensions.js";
import { requireExtension } from "../../availability.js";
import { extension, FLOATS, INTS, WORKGROUP_STAGES } from "../columns.js";
import * as messages from "../messages.js";
import { reportArgument } from "../operands.js";
import { affixed, argumentSpan, type CallSite, type Row, sharing } from "../row.js";

const EXTENDED_TYPES: Partial<Record<ScalarKind, Extension>> = {
  int8: "GL_EXT_shader_subgroup_extended_types_int8",
  uint8: "GL_EXT_shader_subgroup_extended_types_int8",
  int16: "GL_EXT_shader_subgroup_extended_types_int16",
  uint16: "GL_EXT_shader_subgroup_extended_types_int16",
  int64: "GL_EXT_shader_subgroup_extended_types_int64",
  uint64: "GL_EXT_shader_subgroup_extended_types_int64",
  float16: "GL_EXT_shader_subgroup_extended_types_float16",
};

const SPIRV_1_3 = 0x10300;
const SPIRV_1_5 = 0x10500;

function checkSubgroupCall({ context, name, args, span }: CallSite): void {
  const { api, spirvVersion } = context.target;
  if (api !== "none" && spirvVersion < SPIRV_1_3) {
    context.log
      .report(messages.spirvTooOld, span, name, "1.3")
      .note("Vulkan 1.1 is the first target that has it");
  }
  const kind = args.length > 0 ? scalarKindOf(args[0].type) : null;
  const needed = kind && EXTENDED_TYPES[kind];
  if (needed) requireExtension(context, [needed], `'${name}' on this type`, span);
}

function checkCluster(site: CallSite): void {
  checkSubgroupCall(site);
  const last = site.args.length - 1;
  const size = integerValue(site.args[last]);
  if (size !== null && (size < 1 || size & (size - 1))) reportArgument(site, last, "a power of 2");
}

function checkBroadcast(site: CallSite): void {
  const { context, name, args } = site;
  checkSubgroupCall(site);
  if (context.target.spirvVersion >= SPIRV_1_5 || isConstantExpression(args[1])) return;
  context.log
    .report(messages.argumentNotConstant, argumentSpan(site, 1), name, 2)
    .note("from SPIR-V 1.5 on, it need only be the same in all invocations");
}

function checkQuadVote(site: CallSite): void {
  checkSubgroupCall(site);
  requireExtension(site.context, ["GL_EXT_shader_quad_control"], `'${site.name}'`, site.span);
}

/** The seven operations of one scan. `extra` is what follows the value. */
function arithmetic(prefix: string, extra: string, suffix = ""): Row[] {
  const sig = `T(T${extra})`;
  return [
    { names: affixed(prefix, "Add Mul Min Max", suffix), sig, over: [...FLOATS, ...INTS] },
    { names: affixed(prefix, "And Or Xor", suffix), sig, over: [...INTS, "bool"] },
  ];
}

function khronosRows(): Row[] {
  const over: ScalarKind[] = [...FLOATS, ...INTS, "bool"];
  const group = (name: Extension, rows: Row[], check = checkSubgroupCall): Row[] =>
    sharing({ ...extension(name, 140, 310), check }, rows);
  const named = (words: string): string => affixed("subgroup", words);
  const scans = ["", "Inclusive", "Exclusive"];
  return [
    ...group("GL_KHR_shader_subgroup_basic", [
      {
        names: named("Barrier MemoryBarrier MemoryBarrierBuffer MemoryBarrierImage"),
        sig: "void()",
      },
      { names: named("MemoryBarrierShared"), sig: "void()", stages: WORKGROUP_STAGES },
      { names: named("Elect"), sig: "bool()" },
    ]),
    ...group("GL_KHR_shader_subgroup_vote", [
      { names: named("All Any"), sig: "bool(bool)" },
      { names: named("QuadAll QuadAny"), sig: "bool(bool)", check: checkQuadVote },
      { names: named("AllEqual"), sig: "bool(T)", over },
    ]),
    ...group("GL_KHR_shader_subgroup_ballot", [
      { names: named("Broadcast"), sig: "T(T, uint)", over, check: checkBroadcast },
      { names: named("BroadcastFirst"), sig: "T(T)", over },
      { names: named("Ballot"), sig: "uvec4(bool)" },
      { names: named("InverseBallot"), sig: "bool(uvec4)" },
      { names: named("BallotBitExtract"), sig: "bool(uvec4, uint)" },
      {
        names: affixed(
          "subgroupBallot",
          "BitCount InclusiveBitCount ExclusiveBitCount FindLSB FindMSB",
        ),
        sig: "uint(uvec4)",
      },
    ]),
    ...group("GL_KHR_shader_subgroup_shuffle", [
      { names: named("Shuffle ShuffleXor"), sig: "T(T, uint)", over },
    ]),
    ...group("GL_KHR_shader_subgroup_shuffle_relative", [
      { names: named("ShuffleUp ShuffleDown"), sig: "T(T, uint)", over },
    ]),
    ...group("GL_KHR_shader_subgroup_rotate", [
      { names: named("Rotate"), sig: "T(T, uint)", over },
      {
        names: named("ClusteredRotate"),
        sig: "T(T, uint, literal uint)",
        over,
        check: checkCluster,
      },
    ]),
    ...group(
      "GL_KHR_shader_subgroup_arithmetic",
      scans.flatMap((scan) => arithmetic(`subgroup${scan}`, "")),
    ),
    ...group(
      "GL_KHR_shader_subgroup_clustered",
      arithmetic("subgroupClustered", ", literal uint"),
      checkCluster,
    ),
    ...group("GL_KHR_shader_subgroup_quad", [
      { names: named("QuadBroadcast"), sig: "T(T, uint)", over, check: checkBroadcast },
      { names: affixed("subgroupQuadSwap", "Horizontal Vertical Diagonal"), sig: "T(T)", over },
    ]),
    ...group("GL_NV_shader_subgroup_partitioned", [
      { names: named("PartitionNV"), sig: "uvec4(T)", over },
      ...scans.flatMap((scan) => arithmetic(`subgroupPartitioned${scan}`, ", uvec4", "NV")),
    ]),
  ];
}

export function voteRows(): Row[] {
  const votes = [
    ["anyInvocation", "anyThreadNV"],
    ["allInvocations", "allThreadsNV"],
    ["allInvocationsEqual", "allThreadsEqualNV"],
  ] as const;
  const sig = "bool(bool)";
  return votes.flatMap(([op, nvidia]) => [
    { names: op, sig, desktop: 460 },
    { names: `${op}ARB`, sig, op, ...extension("GL_ARB_shader_group_vote", 110) },
    { names: nvidia, sig, op, ...extension("GL_NV_gpu_shader5", 150) },
  ]);
}

function ballotRows(): Row[] {
  const operations = "minInvocations maxInvocations addInvocations";
  const scans = ["", "InclusiveScan", "ExclusiveScan"]
    .map((scan) => affixed("", operations, scan))
    .join(" ");
  return sharing({ over: ["float", "int", "uint"], vectors: "short" }, [
    ...sharing(extension("GL_ARB_shader_ballot", 140), [
      { names: "ballotARB", sig: "uint64_t(bool)", over: ["bool"] },
      { names: "readInvocationARB", sig: "T(T, uint)" },
      { names: "readFirstInvocationARB", sig: "T(T)" },
    ]),
    ...sharing(extension("GL_AMD_shader_ballot", 450), [
      {
        names: `${affixed("", scans, "AMD")} ${affixed("", scans, "NonUniformAMD")}`,
        sig: "T(T)",
        over: [...FLOATS, "int", "uint", "int64", "uint64", "int16", "uint16"],
      },
      { names: "swizzleInvocationsAMD", sig: "T(T, literal uvec4)" },
      { names: "swizzleInvocationsMaskedAMD", sig: "T(T, literal uvec3)" },
      { names: "writeInvocationAMD", sig: "T(T, T, uint)" },
      { names: "mbcntAMD", sig: "uint(uint64_t)", over: ["uint"] },
    ]),
  ]);
}

export function subgroupRows(): Row[] {
  return [...khronosRows(), ...ballotRows()];
}
