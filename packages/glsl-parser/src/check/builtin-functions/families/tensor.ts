/** GL_ARM_tensors. */
import { NO_POSITION } from "@x/diagnostics";
import {
  VOID,
  integerValue,
  isConstantExpression,
  scalarType,
  spellType,
  UINT,
  type Expression,
} from "@x/intermediate";
import { scalarConstant } from "@x/semantics";
import { extension } from "../columns.js";
import { checkAccess, parameterized, reportArgument } from "../operands.js";
import { type CallSite, type Row, sharing } from "../row.js";

const NON_TEMPORAL = 0x1;
/** gl_TensorOperandsOutOfBoundsValueARM: the value for such a read follows the operands. */
const OUT_OF_BOUNDS_VALUE = 0x2;

function rankOf(site: CallSite): number {
  return parameterized(site.args[0]).parameters[0].value;
}

function checkTensorAccess(site: CallSite): void {
  const [tensor, { type: coordinates }, data, operands, fallback] = site.args;
  const element = scalarType(parameterized(tensor).scalar!);
  const reads = site.op === "tensorReadARM";
  const rank = rankOf(site);
  checkAccess(site, reads, !reads);
  if (coordinates.kind !== "array" || coordinates.element !== UINT || coordinates.size !== rank) {
    reportArgument(site, 1, `a uint[${rank}], with a coordinate for each dimension of the tensor`);
  }
  if ((data.type.kind === "array" && data.type.size ? data.type.element : data.type) !== element) {
    reportArgument(
      site,
      2,
      `of type ${spellType(element)}, like the tensor's elements, or a sized array of that`,
    );
  }
  const mask = (operands && integerValue(operands)) ?? 0;
  const count = mask & OUT_OF_BOUNDS_VALUE ? 5 : 4;
  if (mask & ~(reads ? NON_TEMPORAL | OUT_OF_BOUNDS_VALUE : NON_TEMPORAL)) {
    reportArgument(
      site,
      3,
      `made of the tensor operands that a ${reads ? "read" : "write"} can use`,
    );
  } else if (site.args.length > count) {
    reportArgument(site, count, "left out, as no tensor operand asks for it");
  } else if (count === 5 && (fallback?.type !== element || !isConstantExpression(fallback))) {
    reportArgument(site, 4, `a constant ${spellType(element)}, the value of a read out of bounds`);
  }
}

/** A call without tensor operands gets an empty mask. */
function withOperandMask({ op, args, build }: CallSite): Expression {
  const node = build(op, VOID, [...args]);
  if (args.length === 3) node.args.push(scalarConstant("int", 0, NO_POSITION));
  return node;
}

function checkDimension(site: CallSite): void {
  const rank = rankOf(site);
  if ((integerValue(site.args[1]) ?? 0) >= rank) {
    reportArgument(site, 1, `less than the tensor's rank, which is ${rank}`);
  }
}

export function tensorRows(): Row[] {
  return sharing({ ...extension("GL_ARM_tensors", 450), check: checkTensorAccess }, [
    {
      names: "tensorReadARM",
      sig: "void(tensorARM, array, out any, literal uint?, ...)",
      lower: withOperandMask,
    },
    {
      names: "tensorWriteARM",
      sig: "void(tensorARM, array, any, literal uint?, ...)",
      lower: withOperandMask,
    },
    { names: "tensorSizeARM", sig: "uint(tensorARM, const uint)", check: checkDimension },
  ]);
}
