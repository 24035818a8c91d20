import { disassemble, readModule } from "@x/spirv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { optimize } from "../src/index.js";
import { fragment } from "./assemble.js";
import { verifyPasses, verifyRoutine } from "./verify.js";

function optimized(words, options = {}) {
  const { spirv, error } = optimize(words, options);
  expect(error).toBeUndefined();
  verifyPasses(words, options.level ?? "performance");
  return disassemble(spirv);
}

/** The code of the result, without its opening and its return, and with `%_` for each numbered id. */
const codeOf = (words, options = {}) =>
  optimized(words, options)
    .replace(/^[^]*?OpLabel\n|\s*OpReturn\s*OpFunctionEnd\n$/g, "")
    .replace(/%\d+ = /g, "")
    .replace(/%\d+/g, "%_")
    .trim()
    .split(/\n\s*/);

describe("folding", () => {
  const fold = (type, opcode, ...values) => {
    const globals = values.map((value, at) => `%c${at} = Constant ${type} ${value}`).join(";");
    const operands = values.map((_, at) => `%c${at}`).join(" ");
    return codeOf(
      fragment(`%x = ${opcode} ${type} ${operands}; Store %out %x`, { type, globals }),
    )[0];
  };

  test.each([
    ["%int", "IAdd", [2147483647, 1], "%int_n2147483648"],
    ["%int", "SDiv", [-7, 2], "%int_n3"],
    ["%int", "SRem", [-7, 2], "%int_n1"],
    ["%int", "SMod", [-7, 2], "%int_1"],
    ["%int", "ShiftRightArithmetic", [-8, 1], "%int_n4"],
    ["%int", "ShiftRightLogical", [-8, 28], "%int_15"],
    ["%int", "BitReverse", [-1073741824], "%int_3"],
    ["%int", "BitCount", [-2], "%int_31"],
    ["%float", "FAdd", ["16777216f", "1f"], "%float_16777216"],
    ["%float", "FNegate", ["0f"], "%float_n0"],
  ])("%s %s %j", (type, opcode, values, result) => {
    expect(fold(type, opcode, ...values)).toBe(`OpStore %out ${result}`);
  });

  test.each([
    ["%int", "SDiv", [1, 0]],
    ["%int", "ShiftLeftLogical", [1, 32]],
    ["%float", "FDiv", ["1f", "0f"]],
    ["%float", "FMul", ["1e-30f", "1e-10f"]],
  ])("%s %s %j is left to the device", (type, opcode, values) => {
    expect(fold(type, opcode, ...values)).toMatch(`Op${opcode}`);
  });

  test("adding zero stays, since it changes -0", () => {
    const body = "%x = Load %float %in; %y = FAdd %float %x %zero; Store %out %y";
    expect(
      codeOf(fragment(body, { type: "%float", globals: "%zero = Constant %float 0f" })),
    ).toHaveLength(3);
  });

  test("a specialization constant stays open", () => {
    const words = fragment("%x = IAdd %int %spec %1; Store %out %x", {
      globals: "%spec = SpecConstant %int 4",
    });
    expect(codeOf(words)).toEqual(["OpIAdd %int %_ %int_1", "OpStore %out %_"]);
  });

  test("a vector that is taken apart and rebuilt is a shuffle", () => {
    const body = `%v = Load %ivec2 %in; %x = CompositeExtract %int %v 0; %y = CompositeExtract %int %v 1
      %w = CompositeConstruct %ivec2 %y %x; Store %out %w`;
    expect(codeOf(fragment(body, { type: "%ivec2" }))[1]).toBe("OpVectorShuffle %v2int %_ %_ 1 0");
  });
});

describe("value numbering", () => {
  const body =
    "%x = Load %int %in; %y = Load %int %in; %a = IMul %int %x %2; %b = IMul %int %y %2; %z = IAdd %int %a %b; Store %out %z";
  const count = (opcode, decorations) =>
    codeOf(fragment(body, { decorations })).filter((line) => line.startsWith(opcode)).length;

  test("reuses a value", () => expect(count("OpIMul", "")).toBe(1));
  test("keeps precisions apart", () =>
    expect(count("OpIMul", "Decorate %a Decoration.RelaxedPrecision")).toBe(2));
  test("loads a volatile input again", () =>
    expect(count("OpLoad", "Decorate %in Decoration.Volatile")).toBe(2));
});

describe("control flow", () => {
  const choice = (condition) =>
    fragment(`%v = Variable %local StorageClass.Function
      %x = Load %int %in; %less = SLessThan %bool %x %0; Store %v %1
      SelectionMerge %end 0; BranchConditional ${condition} %then %end
      %then = Label; Store %v %2; Branch %end
      %end = Label; %y = Load %int %v; Store %out %y`);

  test("a constant condition leaves one arm", () => {
    expect(codeOf(choice("%true"))).toEqual(["OpStore %out %int_2"]);
  });

  test("a variable becomes a phi, and then a select", () => {
    expect(codeOf(choice("%less"), { level: "legalize" })).toContain(
      "OpPhi %int %int_1 %_ %int_2 %_",
    );
    expect(codeOf(choice("%less"))).toContain("OpSelect %int %_ %int_2 %int_1");
  });

  const loopOn = (pointer) =>
    fragment(
      `Branch %loop; %loop = Label; %x = Load %int ${pointer}; %wait = IEqual %bool %x %0
       LoopMerge %end %loop 0; BranchConditional %wait %loop %end; %end = Label; Store %out %1`,
      {
        globals:
          "%sharing = TypePointer StorageClass.Workgroup %int; %shared = Variable %sharing StorageClass.Workgroup",
      },
    );

  test("a loop without effect goes, unless it may wait for another invocation", () => {
    expect(codeOf(loopOn("%in"))).toEqual(["OpStore %out %int_1"]);
    expect(optimized(loopOn("%shared"))).toMatch("OpLoopMerge");
  });
});

describe("the interface", () => {
  const words = fragment("", {
    decorations: 'Name %sampler "sampler"; Decorate %sampler Decoration.Binding 0',
    globals:
      "%s = TypeSampler; %p = TypePointer StorageClass.UniformConstant %s; %sampler = Variable %p StorageClass.UniformConstant",
  });

  test("unused inputs and resources go, and legalizing keeps outputs", () => {
    expect(optimized(words, { level: "legalize" })).toMatch(/"main" %out\n/);
    expect(optimized(words)).not.toMatch("%sampler");
  });

  test("preserveBindings keeps resources", () => {
    expect(optimized(words, { preserveBindings: true })).toMatch("OpDecorate %sampler Binding 0");
  });

  test("ids have no gaps", () => {
    const { bound, instructions } = readModule(optimize(words).spirv).module;
    expect(instructions.filter(({ result }) => result)).toHaveLength(bound - 1);
  });
});

describe("inlining", () => {
  /** Function `n` calls function `n - 1` some times, handing a parameter of `type` on. */
  function callTree(depth, calls, type) {
    const call = (n, argument, k = 0) => `%r${n}_${k} = FunctionCall %void %f${n} ${argument}`;
    const define = (n) => {
      const body =
        n === 0
          ? "Store %out %1"
          : Array.from({ length: calls }, (_, k) => call(n - 1, `%p${n}`, k)).join(";");
      return `%f${n} = Function %void 0 %takes; %p${n} = FunctionParameter ${type}; %l${n} = Label; ${body}; Return; FunctionEnd`;
    };
    return fragment(call(depth, "%argument"), {
      globals: `%sampler = TypeSampler; %takes = TypeFunction %void ${type}; %argument = Undef ${type}`,
      functions: Array.from({ length: depth + 1 }, (_, n) => define(n)).join("\n"),
    });
  }

  test("a long chain of calls needs no stack", () => {
    expect(codeOf(callTree(20_000, 1, "%int"))).toEqual(["OpStore %out %int_1"]);
  });

  test("calls stay where inlining would explode", () => {
    expect(optimized(callTree(60, 2, "%int"))).toMatch("OpFunctionCall");
  });

  test("and that is an error if they pass resources", () => {
    expect(optimize(callTree(60, 2, "%sampler")).error).toMatch(
      /would add over 1000000 instructions/,
    );
  });
});

test("the verifier names the pass after which a function is broken", () => {
  const words = fragment("%x = Load %int %in; %y = IAdd %int %x %1; Store %out %y");
  const damage = (program, routine) => {
    routine.blocks[0].body.shift();
    verifyRoutine(program, routine);
  };
  expect(() => verifyPasses(words, "performance", damage)).toThrow(/^after inlineCalls: /);
});

describe("bad input", () => {
  const words = fragment(`%v = Variable %local StorageClass.Function; Store %v %0; Branch %loop
    %loop = Label; %i = Load %int %v; %n = Load %int %in; %more = SLessThan %bool %i %n
    LoopMerge %end %next 0; BranchConditional %more %next %end
    %next = Label; %j = IAdd %int %i %1; Store %v %j; Branch %loop
    %end = Label; Store %out %i`);

  test("gives the input back with the reason", () => {
    const cut = words.slice(0, -1);
    expect(optimize(cut)).toEqual({ spirv: cut, error: "the module ends inside a function" });
    expect(optimize(fragment("%x = IAdd %int %x %1; Store %out %x")).error).toMatch(
      /does not reach/,
    );
    expect(optimize(fragment("%x = FunctionCall %void %main")).error).toMatch(/in a cycle/);
  });

  test("an unknown instruction that nothing describes is refused", () => {
    const unknown = Uint32Array.of(...words, 0x1ea60);
    expect(optimize(unknown).error).toContain("opcode 60000");
  });

  test("damage never throws, and never changes the input", () => {
    const damage = fc.array(fc.tuple(fc.nat(words.length - 1), fc.nat(words[3])), { maxLength: 3 });
    const check = (changes) => {
      const damaged = words.slice();
      for (const [at, word] of changes) damaged[at] = word;
      const before = damaged.join();
      const { spirv, error } = optimize(damaged);
      expect(damaged.join()).toBe(before);
      expect(error === undefined || spirv === damaged).toBe(true);
    };
    fc.assert(fc.property(damage, check), { seed: 1, numRuns: 3000 });
  });
});
