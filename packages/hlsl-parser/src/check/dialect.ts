/** Everything in which glslang's HLSL and DXC's differ is a field here. */
import type { ScalarKind } from "@x/intermediate";
import type { TranslationUnit } from "../syntax/index.js";
import { quirksOf } from "./quirks.js";

export type DialectColumn = "glslang" | "dxc";

export type Dialect = Readonly<ReturnType<typeof dialectOf>>;

export function dialectOf({ hlslVersion: version, enable16BitTypes, dx9 }: TranslationUnit) {
  const dxc = version !== null;
  return {
    enable16BitTypes,
    /** What `half` means. */
    half: (enable16BitTypes ? "float16" : "float") as ScalarKind,
    /** `sampler2D` and `tex2D` exist, and `COLOR`, `VPOS` and the like are system values. */
    dx9,
    quirks: quirksOf(!dxc),

    // The language.

    /** `&&`, `||` and `?:` take scalar conditions, and skip the operand that they do not need. */
    shortCircuit: dxc && version !== "2018",
    /** A literal without a suffix takes its type from where it is used. */
    literalTypes: dxc && version !== "202x",
    /** A variable declared by `for` stays in scope after the loop. */
    leakyForScope: version === "2018",
    /** `1L` has 64 bits, and an integer literal that is too large for `int` does not wrap. */
    longLiterals: dxc,
    /** Constants have only their type's digits, and any expression of them is folded. */
    exactConstants: dxc,
    /** An initializer list is a flat run of scalars, which must fill its object exactly. */
    flatInitializers: dxc,
    /** A constructor takes exactly its components, from any data; a cast only truncates. */
    strictConstructors: dxc,
    /** A global that is `const` but not `static` is a uniform, even with an initializer. */
    constIsUniform: dxc,
    /** A static local is initialized when control first reaches it, not when the shader starts. */
    lazyStatics: dxc,
    /** Of two storage keywords the last counts, so `const static` and `const in` are not const. */
    lastStorageWins: !dxc,
    /** A constant that is computed from specialization constants is one itself. */
    derivedSpecConstants: !dxc,
    /** Two specialization constants may have one id. */
    sharedConstantIds: dxc,
    /** A default argument need not be a constant. */
    computedDefaults: dxc,
    /** A buffer that is a parameter or a local is an alias, which may be assigned another. */
    bufferAliases: dxc,
    /** A groupshared array or structure is not copied for an `out` or `inout` parameter. */
    lendsSharedMemory: dxc,
    /** The overload whose conversions cost least in sum wins. */
    summedOverloadCosts: dxc,
    /** Two structures with the same members convert to each other. */
    twinStructs: dxc,
    /** `==` and `!=` take whole structures, arrays and matrices. */
    comparesAggregates: !dxc,
    /** A shift uses only the low bits of its count. */
    masksShiftCounts: dxc,
    /** A structure may repeat a field's name, and hold an array without a size. */
    looseFields: !dxc,
    /** An index outside an array, a function without a `return` and `int x = x` only warn. */
    toleratesUndefined: dxc,
    /** Dropping components without a cast is worth a warning. */
    warnsOfTruncation: dxc,

    // Intrinsics.

    /** Which rows of the tables of intrinsics and methods exist. */
    intrinsicColumn: (dxc ? "dxc" : "glslang") as DialectColumn,
    /** Intrinsics compute 16-bit floats in 32 bits. */
    widensHalfIntrinsics: !dxc,
    /** `sign` gives an `int`, rather than its operand's type. */
    signIsInteger: dxc,
    /** `min`, `max` and `clamp` prefer a number to a NaN. */
    nanClamp: dxc,
    /** `Store` writes a float's bits to a byte-address buffer, rather than converting it. */
    storesBits: dxc,
    /** Atomic operations take vectors, and `InterlockedAdd` takes floats. */
    extraAtomics: !dxc,
    /** `Sample` takes derivatives in a compute, amplification or mesh shader. */
    groupDerivatives: dxc,
    /** From SPIR-V 1.6, `discard` leaves a helper invocation running. */
    discardDemotes: dxc,

    // The module's interface.

    /** Bindings follow from registers by DXC's rules, which also bind counters. */
    registerBindings: dxc,
    /** Inputs and outputs are named after their semantics, and arrays among them stay whole. */
    semanticInterface: dxc,
    /** Buffers have std140 or std430 offsets, but a member may lie in the padding of another. */
    packsIntoPadding: !dxc,
    /** The members of a `cbuffer` may overlap if they are never read. */
    dropsUnreadOverlaps: !dxc,
    /** A clip or cull distance does not straddle two registers. */
    alignsDistances: !dxc,
    /** An array of resources without a size stays so, however it is indexed. */
    unboundedArrays: dxc,
    /** An image of three components has the format of four, rather than none. */
    threeChannelFormats: !dxc,
    /** A texture is a depth texture where it is sampled with a comparison. */
    depthByUse: !dxc,
    /** The module names buffers as DXC does, and structures with their namespaces. */
    dxcNames: dxc,
    /** The block of loose uniforms. */
    globalBlockName: dxc ? "$Globals" : "$Global",
  };
}
