/** What can be settled only once every function and the entry point have been checked. */
import type { Context } from "../context.js";
import { checkAtomicArguments } from "../intrinsics/atomic-parameters.js";
import { checkStageUse } from "../intrinsics/stages.js";
import { declareTextureVariants } from "../methods/texture-variants.js";
import { aliasAssignedBuffers } from "./buffer-parameters.js";
import { reportUntypedHeapElements, spreadCoherence } from "./heaps.js";
import { passSharedByReference } from "./shared-arguments.js";

export function finishExpressions(context: Context): void {
  if (context.dialect.nanClamp && !context.options.finiteMath) context.unit.modes.nanClamp = true;
  checkStageUse(context);
  checkAtomicArguments(context);
  passSharedByReference(context);
  aliasAssignedBuffers(context);
  reportUntypedHeapElements(context);
  spreadCoherence(context);
  declareTextureVariants(context);
}
