import { builtinOperations } from "@x/intermediate";
import { expect, test } from "vitest";
import { HLSL_OPERATIONS } from "../../../intermediate/src/operations/hlsl.js";
import { findEmitter } from "../../src/builtins/index.js";

test("every operation of GLSL has an emitter, but for those that SPIR-V targets lack", () => {
  const missing = Object.keys(builtinOperations()).filter(
    (op) => !(op in HLSL_OPERATIONS) && !findEmitter(op),
  );
  expect(missing).toEqual(["noise", "ftransform"]);
});
