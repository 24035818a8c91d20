/** Operations across the invocations of a subgroup. */
import type { BuiltinCall } from "@x/intermediate";
import { AMDShaderBallot, Capability, GroupOperation, Op, Scope } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  constantUint,
  emit,
  emitComposite,
  emitExtract,
  type Id,
  typeOf,
  typeUint,
  typeVector,
} from "../module/index.js";
import {
  allNeeding,
  exact,
  extended,
  instruction,
  needing,
  resultType,
  selectOpcode,
  tabulate,
  values,
  type Emitter,
  type Needs,
  type Opcode,
} from "./emitter.js";

type Operand = (context: Context) => number;

const subgroupScope: Operand = (context) => constantUint(context, Scope.Subgroup);

/** An instruction whose operands are `before`, the arguments, and `after`. Its result has no precision. */
function group(
  opcode: Opcode,
  before: Operand[] = [subgroupScope],
  after: Operand[] = [],
): Emitter {
  return (context, node) => {
    const ids = values(context, node);
    const type = resultType(context, node);
    const operands = [
      ...before.map((operand) => operand(context)),
      ...ids,
      ...after.map((operand) => operand(context)),
    ];
    return emit(context, selectOpcode(opcode, node.args[0]?.type ?? node.type), type, operands);
  };
}

function scan(opcode: Opcode, operation: number): Emitter {
  return group(opcode, [subgroupScope, () => operation]);
}

function quadSwap(direction: number): Emitter {
  return group(
    Op.GroupNonUniformQuadSwap,
    [subgroupScope],
    [(context) => constantUint(context, direction)],
  );
}

/** It takes no scope, but the scope's constant is declared as for every other vote. */
function quadVote(opcode: number): Emitter {
  return exact(opcode, (context, node) => {
    const operands = values(context, node);
    subgroupScope(context);
    return operands;
  });
}

const PARTITIONED: Needs = [
  Capability.GroupNonUniformPartitionedNV,
  "SPV_NV_shader_subgroup_partitioned",
];

function arithmeticRows() {
  const operations = [
    ["Add", [Op.GroupNonUniformFAdd, Op.GroupNonUniformIAdd, Op.GroupNonUniformIAdd]],
    ["Mul", [Op.GroupNonUniformFMul, Op.GroupNonUniformIMul, Op.GroupNonUniformIMul]],
    ["Min", [Op.GroupNonUniformFMin, Op.GroupNonUniformSMin, Op.GroupNonUniformUMin]],
    ["Max", [Op.GroupNonUniformFMax, Op.GroupNonUniformSMax, Op.GroupNonUniformUMax]],
    ["And", bitwise(Op.GroupNonUniformBitwiseAnd, Op.GroupNonUniformLogicalAnd)],
    ["Or", bitwise(Op.GroupNonUniformBitwiseOr, Op.GroupNonUniformLogicalOr)],
    ["Xor", bitwise(Op.GroupNonUniformBitwiseXor, Op.GroupNonUniformLogicalXor)],
  ] as const;
  const scans = [
    ["", GroupOperation.Reduce, GroupOperation.PartitionedReduceNV],
    ["Inclusive", GroupOperation.InclusiveScan, GroupOperation.PartitionedInclusiveScanNV],
    ["Exclusive", GroupOperation.ExclusiveScan, GroupOperation.PartitionedExclusiveScanNV],
  ] as const;
  const clustered = operations.map(
    ([word, opcode]) =>
      [`subgroupClustered${word}`, scan(opcode, GroupOperation.ClusteredReduce)] as const,
  );
  const whole = operations.flatMap(([word, opcode]) =>
    scans.map(([kind, operation]) => [`subgroup${kind}${word}`, scan(opcode, operation)] as const),
  );
  const partitioned = operations.flatMap(([word, opcode]) =>
    scans.map(
      ([kind, , operation]) =>
        [`subgroupPartitioned${kind}${word}NV`, scan(opcode, operation)] as const,
    ),
  );
  return {
    ...allNeeding(
      [Capability.GroupNonUniform, Capability.GroupNonUniformClustered],
      tabulate(clustered),
    ),
    ...allNeeding(
      [Capability.GroupNonUniform, Capability.GroupNonUniformArithmetic],
      tabulate(whole),
    ),
    ...allNeeding(PARTITIONED, tabulate(partitioned)),
  };
}

function bitwise(integer: number, bool: number): Opcode {
  return [integer, integer, integer, bool];
}

function khronosRows() {
  return {
    subgroupElect: group(Op.GroupNonUniformElect),
    ...allNeeding([Capability.GroupNonUniformVote], {
      subgroupAll: group(Op.GroupNonUniformAll),
      subgroupAny: group(Op.GroupNonUniformAny),
      subgroupAllEqual: group(Op.GroupNonUniformAllEqual),
      ...allNeeding([Capability.QuadControlKHR], {
        subgroupQuadAll: quadVote(Op.GroupNonUniformQuadAllKHR),
        subgroupQuadAny: quadVote(Op.GroupNonUniformQuadAnyKHR),
      }),
    }),
    ...allNeeding([Capability.GroupNonUniformBallot], {
      subgroupBroadcast: group(Op.GroupNonUniformBroadcast),
      subgroupBroadcastFirst: group(Op.GroupNonUniformBroadcastFirst),
      subgroupBallot: group(Op.GroupNonUniformBallot),
      subgroupInverseBallot: group(Op.GroupNonUniformInverseBallot),
      subgroupBallotBitExtract: group(Op.GroupNonUniformBallotBitExtract),
      subgroupBallotBitCount: scan(Op.GroupNonUniformBallotBitCount, GroupOperation.Reduce),
      subgroupBallotInclusiveBitCount: scan(
        Op.GroupNonUniformBallotBitCount,
        GroupOperation.InclusiveScan,
      ),
      subgroupBallotExclusiveBitCount: scan(
        Op.GroupNonUniformBallotBitCount,
        GroupOperation.ExclusiveScan,
      ),
      subgroupBallotFindLSB: group(Op.GroupNonUniformBallotFindLSB),
      subgroupBallotFindMSB: group(Op.GroupNonUniformBallotFindMSB),
    }),
    ...allNeeding([Capability.GroupNonUniformShuffle], {
      subgroupShuffle: group(Op.GroupNonUniformShuffle),
      subgroupShuffleXor: group(Op.GroupNonUniformShuffleXor),
    }),
    ...allNeeding([Capability.GroupNonUniformShuffleRelative], {
      subgroupShuffleUp: group(Op.GroupNonUniformShuffleUp),
      subgroupShuffleDown: group(Op.GroupNonUniformShuffleDown),
    }),

    ...allNeeding([Capability.GroupNonUniformQuad], {
      subgroupQuadBroadcast: group(Op.GroupNonUniformQuadBroadcast),
      subgroupQuadSwapHorizontal: quadSwap(0),
      subgroupQuadSwapVertical: quadSwap(1),
      subgroupQuadSwapDiagonal: quadSwap(2),
    }),
  };
}

/** The instructions from before SPIR-V 1.3 are applied to one component at a time. */
function perComponent(opcodes: Opcode, operation?: number): Emitter {
  return (context, node) => {
    const [value, ...rest] = values(context, node);
    const type = typeOf(context, value);
    const opcode = selectOpcode(opcodes, node.type);
    const before = operation === undefined ? [] : [subgroupScope(context), operation];
    const apply = (scalar: Id): Id =>
      emit(context, opcode, type.scalar, [...before, scalar, ...rest]);
    if (type.count === 1) return apply(value);
    const components = Array.from({ length: type.count }, (_, i) =>
      apply(emitExtract(context, value, i)),
    );
    return emitComposite(context, type, components);
  };
}

/** GLSL's ballot is the low 64 of SPIR-V's 128 bits. */
function emitBallot(context: Context, node: BuiltinCall): Id {
  const operands = values(context, node);
  const type = resultType(context, node);
  const uint = typeUint(context);
  const ballot = emit(context, Op.SubgroupBallotKHR, typeVector(context, uint, 4), operands);
  const halves = [emitExtract(context, ballot, 0), emitExtract(context, ballot, 1)];
  return emit(context, Op.Bitcast, type, [
    emitComposite(context, typeVector(context, uint, 2), halves),
  ]);
}

function amdRows() {
  const set = "SPV_AMD_shader_ballot";
  const operations = [
    [
      "add",
      [Op.GroupFAdd, Op.GroupIAdd, Op.GroupIAdd],
      [Op.GroupFAddNonUniformAMD, Op.GroupIAddNonUniformAMD, Op.GroupIAddNonUniformAMD],
    ],
    [
      "min",
      [Op.GroupFMin, Op.GroupSMin, Op.GroupUMin],
      [Op.GroupFMinNonUniformAMD, Op.GroupSMinNonUniformAMD, Op.GroupUMinNonUniformAMD],
    ],
    [
      "max",
      [Op.GroupFMax, Op.GroupSMax, Op.GroupUMax],
      [Op.GroupFMaxNonUniformAMD, Op.GroupSMaxNonUniformAMD, Op.GroupUMaxNonUniformAMD],
    ],
  ] as const;
  const scans = [
    ["", GroupOperation.Reduce],
    ["InclusiveScan", GroupOperation.InclusiveScan],
    ["ExclusiveScan", GroupOperation.ExclusiveScan],
  ] as const;
  const uniform = operations.flatMap(([word, opcode]) =>
    scans.map(
      ([kind, operation]) =>
        [`${word}Invocations${kind}AMD`, perComponent(opcode, operation)] as const,
    ),
  );
  const nonUniform = operations.flatMap(([word, , opcode]) =>
    scans.map(
      ([kind, operation]) =>
        [`${word}Invocations${kind}NonUniformAMD`, perComponent(opcode, operation)] as const,
    ),
  );
  return {
    ...allNeeding([Capability.Groups, set], tabulate([...uniform, ...nonUniform])),
    swizzleInvocationsAMD: extended(set, AMDShaderBallot.SwizzleInvocationsAMD),
    swizzleInvocationsMaskedAMD: extended(set, AMDShaderBallot.SwizzleInvocationsMaskedAMD),
    writeInvocationAMD: extended(set, AMDShaderBallot.WriteInvocationAMD),
    mbcntAMD: extended(set, AMDShaderBallot.MbcntAMD),
  };
}

export function subgroupEmitters() {
  return {
    ...allNeeding([Capability.GroupNonUniform], khronosRows()),
    ...arithmeticRows(),
    ...allNeeding([Capability.GroupNonUniformRotateKHR], {
      subgroupRotate: group(Op.GroupNonUniformRotateKHR),
      subgroupClusteredRotate: group(Op.GroupNonUniformRotateKHR),
    }),
    subgroupPartitionNV: needing(PARTITIONED, instruction(Op.GroupNonUniformPartitionNV)),
    ...allNeeding([Capability.SubgroupVoteKHR], {
      anyInvocation: instruction(Op.SubgroupAnyKHR),
      allInvocations: instruction(Op.SubgroupAllKHR),
      allInvocationsEqual: instruction(Op.SubgroupAllEqualKHR),
    }),
    ...allNeeding([Capability.SubgroupBallotKHR], {
      ballotARB: emitBallot,
      readInvocationARB: perComponent(Op.SubgroupReadInvocationKHR),
      readFirstInvocationARB: perComponent(Op.SubgroupFirstInvocationKHR),
    }),
    ...amdRows(),
  };
}
