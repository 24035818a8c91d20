import { defineWarning } from "@x/diagnostics";

export const compiledApart = defineWarning(
  "compiled-apart",
  (reason: string) => `this stage is numbered alone, and may not fit the other, because ${reason}`,
);

/** It is an error unless `warnings` says otherwise, as for a stage whose partner is built elsewhere. */
export const stagesDoNotFit = defineWarning(
  "stages-do-not-fit",
  (cause: string, remedy: string) => `${cause}, since the two are not linked; ${remedy}`,
);
