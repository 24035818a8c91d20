/** Everything in which glslang's HLSL and DXC's differ is a field here. */
import type { ScalarKind } from "@x/intermediate";
import type { TranslationUnit } from "../syntax/index.js";

export interface Dialect {
  /** Which compiler's rules hold, where no field below names the difference. */
  readonly name: "glslang" | "dxc";
  /** `&&`, `||` and `?:` take scalar conditions, and skip the operand that they do not need. */
  readonly shortCircuit: boolean;
  /** A literal without a suffix takes its type from where it is used. */
  readonly literalTypes: boolean;
  readonly enable16BitTypes: boolean;
  /** What `half` means. */
  readonly half: ScalarKind;
  /** `sampler2D` and `tex2D` exist, and `COLOR`, `VPOS` and the like are system values. */
  readonly dx9: boolean;
  /** A variable declared by `for` stays in scope after the loop. */
  readonly leakyForScope: boolean;
  /** An initializer list is a flat run of scalars, which must fill its object exactly. */
  readonly flatInitializers: boolean;
  /** A global that is `const` but not `static` is a uniform, whatever its initializer. */
  readonly constIsUniform: boolean;
  /** A static local is initialized when control first reaches it, not when the shader starts. */
  readonly lazyStatics: boolean;
  /** Resources without a register get the next free binding. */
  readonly implicitBindings: boolean;
  /** Inputs and outputs are named after their semantics, and arrays among them stay whole. */
  readonly semanticInterface: boolean;
}

export function dialectOf(tree: TranslationUnit): Dialect {
  const { hlslVersion, enable16BitTypes, dx9 } = tree;
  const dxc = hlslVersion !== null;
  return {
    name: dxc ? "dxc" : "glslang",
    shortCircuit: dxc && hlslVersion !== "2018",
    literalTypes: dxc && hlslVersion !== "202x",
    enable16BitTypes,
    half: enable16BitTypes ? "float16" : "float",
    dx9,
    leakyForScope: hlslVersion === "2018",
    flatInitializers: dxc,
    constIsUniform: dxc,
    lazyStatics: dxc,
    implicitBindings: dxc,
    semanticInterface: dxc,
  };
}
