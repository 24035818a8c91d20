/** Trigonometric, exponential, common, geometric, matrix and relational functions. */
import { scalarKindOf, type BinaryOperator, type BuiltinCall } from "@x/intermediate";
import { AMDTrinaryMinMax as Trinary, Capability, GLSLstd450 as Std, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { setNoContraction, setPrecision } from "../decorations/results.js";
import { emitBinaryOperation } from "../expressions/binary.js";
import { toSingle } from "../expressions/conversion.js";
import {
  addCapability,
  addExtension,
  emitExtended,
  emitSplat,
  type Id,
  isScalarType,
  isVectorType,
  typeOf,
  withComponent,
  emit,
} from "../module/index.js";
import { emitIntegerDot } from "./integer.js";
import {
  emitCall,
  type Emitter,
  extended,
  glsl,
  GLSL_STD_450,
  instruction,
  mapRows,
  type Opcode,
  operatorValues,
  precisionOf,
  resultType,
  values,
} from "./emitter.js";
import { withSecondResult } from "./outputs.js";

/** SPIR-V wants vectors where GLSL lets a scalar stand for all components. */
function splatScalars(context: Context, node: BuiltinCall, operands: Id[]): Id[] {
  const vector = operands.map((id) => typeOf(context, id)).find(isVectorType);
  if (!vector) return operands;
  return operands.map((id) => {
    const type = typeOf(context, id);
    if (!isScalarType(type)) return id;
    const splat = emitSplat(context, withComponent(context, vector, type), id);
    setPrecision(context, splat, precisionOf(node));
    return splat;
  });
}

function splatted(context: Context, node: BuiltinCall): Id[] {
  return splatScalars(context, node, values(context, node));
}

function operator(op: BinaryOperator): Emitter {
  return (context, node) => {
    const [left, right] = operatorValues(context, node);
    const kind = scalarKindOf(node.args[0].type)!;
    return emitBinaryOperation(
      context,
      node,
      op,
      resultType(context, node),
      left,
      right,
      kind,
      precisionOf(node),
    );
  };
}

/** `clampNaN` chooses the forms that are defined for NaN. */
function ordering(plain: Opcode, nanAware: Opcode): Emitter {
  const emitters = [glsl(plain, splatted), glsl(nanAware, splatted)];
  return (context, node) =>
    emitters[context.options.nanClamp || context.unit.modes.nanClamp ? 1 : 0](context, node);
}

function mix(): Emitter {
  const blend = glsl(Std.FMix, splatted);
  const select = instruction(Op.Select, (context, node) => splatted(context, node).reverse());
  return (context, node) =>
    (scalarKindOf(node.args[2].type) === "bool" ? select : blend)(context, node);
}

function atan(): Emitter {
  const emitters = [glsl(Std.Atan), glsl(Std.Atan2)];
  return (context, node) => emitters[node.args.length - 1](context, node);
}

function emitDot(context: Context, node: BuiltinCall): Id {
  const { type } = node.args[0];
  const kind = scalarKindOf(type)!;
  if (type.kind === "scalar" && kind === "bfloat16") {
    const factors = values(context, node).map((id) => toSingle(context, id));
    return emitCall(context, node, Op.FConvert, [
      emit(context, Op.FMul, typeOf(context, factors[0]), factors),
    ]);
  }
  if (type.kind === "scalar") return operator("multiply")(context, node);
  if (kind.includes("int")) return emitIntegerDot(context, node);
  if (kind === "bfloat16") addCapability(context, Capability.BFloat16DotProductKHR);
  const result = emitCall(context, node, Op.Dot, values(context, node));
  setNoContraction(context, result, node);
  return result;
}

function standardRows() {
  return mapRows(
    {
      radians: Std.Radians,
      degrees: Std.Degrees,
      sin: Std.Sin,
      cos: Std.Cos,
      tan: Std.Tan,
      asin: Std.Asin,
      acos: Std.Acos,
      sinh: Std.Sinh,
      cosh: Std.Cosh,
      tanh: Std.Tanh,
      asinh: Std.Asinh,
      acosh: Std.Acosh,
      atanh: Std.Atanh,
      pow: Std.Pow,
      exp: Std.Exp,
      log: Std.Log,
      exp2: Std.Exp2,
      log2: Std.Log2,
      sqrt: Std.Sqrt,
      inversesqrt: Std.InverseSqrt,
      abs: [Std.FAbs, Std.SAbs, Std.SAbs],
      sign: [Std.FSign, Std.SSign, Std.SSign],
      floor: Std.Floor,
      trunc: Std.Trunc,
      round: Std.Round,
      roundEven: Std.RoundEven,
      ceil: Std.Ceil,
      fract: Std.Fract,
      fma: Std.Fma,
      ldexp: Std.Ldexp,
      length: Std.Length,
      distance: Std.Distance,
      cross: Std.Cross,
      normalize: Std.Normalize,
      faceforward: Std.FaceForward,
      reflect: Std.Reflect,
      refract: Std.Refract,
      determinant: Std.Determinant,
      inverse: Std.MatrixInverse,
    },
    (number: Opcode) => glsl(number),
  );
}

function trinaryRows() {
  const set = "SPV_AMD_shader_trinary_minmax";
  return {
    min3: extended(set, [Trinary.FMin3AMD, Trinary.SMin3AMD, Trinary.UMin3AMD]),
    max3: extended(set, [Trinary.FMax3AMD, Trinary.SMax3AMD, Trinary.UMax3AMD]),
    mid3: extended(set, [Trinary.FMid3AMD, Trinary.SMid3AMD, Trinary.UMid3AMD]),
  };
}

function structured(number: number): Emitter {
  return withSecondResult((context, type, operands) =>
    emitExtended(context, GLSL_STD_450, number, type, operands),
  );
}

function frexp(): Emitter {
  const split = structured(Std.FrexpStruct);
  return (context, node) => {
    if (scalarKindOf(node.args[1].type) === "int16")
      addExtension(context, "SPV_AMD_gpu_shader_int16");
    return split(context, node);
  };
}

export function mathEmitters() {
  return {
    ...standardRows(),
    ...trinaryRows(),
    atan: atan(),
    min: ordering([Std.FMin, Std.SMin, Std.UMin], [Std.NMin, Std.SMin, Std.UMin]),
    max: ordering([Std.FMax, Std.SMax, Std.UMax], [Std.NMax, Std.SMax, Std.UMax]),
    clamp: ordering([Std.FClamp, Std.SClamp, Std.UClamp], [Std.NClamp, Std.SClamp, Std.UClamp]),
    mix: mix(),
    step: glsl(Std.Step, splatted),
    smoothstep: glsl(Std.SmoothStep, splatted),
    modf: structured(Std.ModfStruct),
    frexp: frexp(),
    dot: emitDot,
    mod: operator("modulo"),
    matrixCompMult: operator("multiply"),
    ...mapRows(
      {
        isnan: Op.IsNan,
        isinf: Op.IsInf,
        outerProduct: Op.OuterProduct,
        transpose: Op.Transpose,
        any: Op.Any,
        all: Op.All,
        not: Op.LogicalNot,
      },
      (opcode: Opcode) => instruction(opcode),
    ),
    ...mapRows(
      {
        lessThan: [Op.FOrdLessThan, Op.SLessThan, Op.ULessThan],
        lessThanEqual: [Op.FOrdLessThanEqual, Op.SLessThanEqual, Op.ULessThanEqual],
        greaterThan: [Op.FOrdGreaterThan, Op.SGreaterThan, Op.UGreaterThan],
        greaterThanEqual: [Op.FOrdGreaterThanEqual, Op.SGreaterThanEqual, Op.UGreaterThanEqual],
        equal: [Op.FOrdEqual, Op.IEqual, Op.IEqual, Op.LogicalEqual],
        notEqual: [Op.FUnordNotEqual, Op.INotEqual, Op.INotEqual, Op.LogicalNotEqual],
      },
      (opcode: Opcode) => instruction(opcode, operatorValues),
    ),
  };
}
