/** `--spirv-val`: the user's own validator, as a second opinion on the module. */
import type { Unit } from "@x/intermediate";
import { moduleBytes } from "../files/formats.js";
import type { Io } from "../io.js";

function validatorFlags(unit: Unit, isLegalized: boolean): string[] {
  const { api, apiVersion, spirvVersion } = unit.target;
  const vulkan =
    apiVersion === 110 && spirvVersion === 0x10400
      ? "vulkan1.1spv1.4"
      : `vulkan${(apiVersion / 100).toFixed(1)}`;
  const usesHlslLayout = unit.language === "hlsl" || unit.modes.hlslOffsets;
  const usesScalarLayout =
    unit.language === "hlsl" || unit.extensions.includes("GL_EXT_scalar_block_layout");
  return [
    "--target-env",
    api === "vulkan" ? vulkan : "opengl4.5",
    ...(usesHlslLayout ? ["--relax-block-layout"] : []),
    ...(usesScalarLayout ? ["--scalar-block-layout", "--workgroup-scalar-block-layout"] : []),
    ...(unit.language === "hlsl" && !isLegalized ? ["--before-hlsl-legalization"] : []),
  ];
}

/** Returns false when the validator refuses the module. */
export function validateModule(
  unit: Unit,
  spirv: Uint32Array,
  isLegalized: boolean,
  io: Io,
): boolean {
  // Loaded here, because loading it costs every other run a few milliseconds.
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const args = [...validatorFlags(unit, isLegalized), "-"];
  const { error, status, stderr } = spawnSync("spirv-val", args, {
    input: moduleBytes(spirv),
    encoding: "utf8",
  });
  if (error && status === null) {
    io.stderr.write(
      "WARNING: --spirv-val: spirv-val is not on PATH, so the module was not validated\n",
    );
    return true;
  }
  if (status !== 0) io.stderr.write(`ERROR: spirv-val refuses the module:\n${stderr}`);
  return status === 0;
}
