/** Printing and aborting, clocks, hints to the optimizer, and AMD's cube map helpers. */
import {
  extentOf,
  roundUp,
  type BuiltinCall,
  type Expression,
  innermostElement,
  TEMPORARY,
  withLayout,
} from "@x/intermediate";
import {
  AMDGcnShader,
  Capability,
  DebugPrintf,
  Decoration,
  encodeString,
  Op,
  Scope,
} from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { convertLayout } from "../expressions/copy.js";
import { emitValue } from "../expressions/expression.js";
import {
  addGlobal,
  constantUint,
  decorate,
  emitComposite,
  type Id,
  type SpvType,
  terminate,
  typeInt,
  typeOf,
  typeSized,
} from "../module/index.js";
import { lowerLaidOut } from "../types/lower.js";
import { allNeeding, type Emitter, extended, instruction, needing } from "./emitter.js";
import { namedStruct } from "./outputs.js";

function clock(scope: number): Emitter {
  return instruction(Op.ReadClockKHR, (context) => [constantUint(context, scope)]);
}

/** An array type for a text's bytes. One that has a stride is a type of its own. */
function textType(context: Context, length: number, strided: boolean): SpvType {
  const byte = typeInt(context, 8);
  const type = typeSized(
    context,
    Op.TypeArray,
    byte,
    constantUint(context, length),
    length,
    strided,
  );
  if (strided) decorate(context, type.id, Decoration.ArrayStride, 1);
  decorate(context, type.id, Decoration.UTFEncodedKHR);
  return type;
}

function layOutMessage(
  context: Context,
  type: SpvType,
  textSize: number,
  args: readonly Expression[],
): void {
  const add = (member: number, ...decoration: number[]): void => {
    context.decorations.push([Op.MemberDecorate, type.id, member, ...decoration]);
  };
  add(0, Decoration.Offset, 0);
  let offset = textSize;
  args.forEach((argument, i) => {
    const { size, alignment } = extentOf(argument.type, "scalar", false);
    offset = roundUp(offset, alignment);
    add(i + 1, Decoration.Offset, offset);
    offset += size;
    const element = innermostElement(argument.type);
    if (element.kind !== "matrix") return;
    add(i + 1, Decoration.ColMajor);
    add(i + 1, Decoration.MatrixStride, extentOf(element, "scalar", false).stride);
  });
}

/** The message is the format and its arguments, as a structure with scalar layout. */
function emitAbort(context: Context, { args }: BuiltinCall): Id {
  const [format, ...rest] = args;
  const words = encodeString(format?.kind === "constant" ? String(format.values[0]) : "");
  const [plainText, stridedText] = [false, true].map((strided) =>
    textType(context, words.length * 4, strided),
  );
  const text = addGlobal(context, Op.ConstantDataKHR, plainText, words);
  const stored: SpvType[] = [];
  const ids = rest.map((argument) => {
    const id = emitValue(context, argument);
    const type = lowerLaidOut(
      context,
      argument.type,
      withLayout(TEMPORARY, { matrix: "column_major" }),
      "scalar",
      false,
    );
    stored.push(type);
    return typeOf(context, id).hasBool ? convertLayout(context, id, type) : id;
  });
  const types = ids.map((id) => typeOf(context, id));
  const valueType = namedStruct(context, "abortMessageValueType", [plainText, ...types]);
  const laidOut = namedStruct(context, "abortMessageLoadType", [stridedText, ...stored]);
  layOutMessage(context, laidOut, words.length * 4, rest);
  terminate(context, Op.AbortKHR, [laidOut.id, emitComposite(context, valueType, [text, ...ids])]);
  return 0;
}

export function utilityEmitters() {
  const gcn = "SPV_AMD_gcn_shader";
  return {
    debugPrintfEXT: needing(
      ["SPV_KHR_non_semantic_info"],
      extended("NonSemantic.DebugPrintf", DebugPrintf.DebugPrintf),
    ),
    abortEXT: needing([Capability.AbortKHR, Capability.ConstantDataKHR], emitAbort),
    ...allNeeding([Capability.ShaderClockKHR], {
      clockARB: clock(Scope.Subgroup),
      clockRealtimeEXT: clock(Scope.Device),
    }),
    ...allNeeding([Capability.ExpectAssumeKHR], {
      assumeEXT: instruction(Op.AssumeTrueKHR),
      expectEXT: instruction(Op.ExpectKHR),
    }),

    cubeFaceIndexAMD: extended(gcn, AMDGcnShader.CubeFaceIndexAMD),
    cubeFaceCoordAMD: extended(gcn, AMDGcnShader.CubeFaceCoordAMD),
    timeAMD: extended(gcn, AMDGcnShader.TimeAMD),
  };
}
