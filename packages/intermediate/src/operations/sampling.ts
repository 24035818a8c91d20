/** The words in the name of a texture operation say which arguments it takes. */
import type { BuiltinOperation } from "./builtin.js";

export interface SamplingForm {
  readonly sparse: boolean;
  readonly fetch: boolean;
  readonly gather: boolean;
  readonly proj: boolean;
  readonly lod: boolean;
  readonly grad: boolean;
  readonly offset: boolean;
  /** One offset for each of the four texels that are gathered. */
  readonly offsets: boolean;
  readonly clamp: boolean;
}

const forms = new Map<BuiltinOperation, SamplingForm>();

export function samplingForm(op: BuiltinOperation): SamplingForm {
  let form = forms.get(op);
  if (!form) {
    const offsets = op.includes("Offsets");
    form = {
      sparse: op.startsWith("sparse"),
      fetch: op.includes("Fetch"),
      gather: op.includes("Gather"),
      proj: op.includes("Proj"),
      lod: op.includes("Lod"),
      grad: op.includes("Grad"),
      offset: op.includes("Offset") && !offsets,
      offsets,
      clamp: op.includes("Clamp"),
    };
    forms.set(op, form);
  }
  return form;
}
