/** `--spirv-val`: the user's own validator, as a second opinion on the module. */
import type { CompileOptions } from "@x/compiler";
import { resolveTarget } from "@x/intermediate";
import { reflect, type LayoutFeature } from "@x/spirv";
import { moduleBytes } from "../files/formats.js";
import type { Io } from "../io.js";

const FEATURE_FLAGS: Record<LayoutFeature, string> = {
  relaxedBlockLayout: "--relax-block-layout",
  uniformBufferStandardLayout: "--uniform-buffer-standard-layout",
  scalarBlockLayout: "--scalar-block-layout",
  workgroupMemoryExplicitLayoutScalarBlockLayout: "--workgroup-scalar-block-layout",
};

function runValidator(args: readonly string[], input?: Uint8Array) {
  // Loaded here, because loading it costs every other run a few milliseconds.
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  return spawnSync("spirv-val", args, { input, encoding: "utf8" });
}

export function warnIfNoValidator(io: Io): void {
  if (runValidator(["--version"]).status === null)
    io.stderr.write(
      "WARNING: --spirv-val: spirv-val is not on PATH, so the module was not validated\n",
    );
}

/** Undefined if the module is valid, on a device with the features that its reflection names. */
export function validatorComplaint(
  spirv: Uint32Array,
  { target, optimize }: CompileOptions,
): string | undefined {
  const { api, apiVersion, spirvVersion } = resolveTarget(target ?? "vulkan1.0");
  const vulkan =
    apiVersion === 110 && spirvVersion === 0x10400
      ? "vulkan1.1spv1.4"
      : `vulkan${(apiVersion / 100).toFixed(1)}`;
  const flags = new Set(
    reflect(spirv)?.layoutFeatures.map(({ feature }) => FEATURE_FLAGS[feature]),
  );
  if (optimize === "none") flags.add("--before-hlsl-legalization");
  const environment = api === "vulkan" ? vulkan : "opengl4.5";
  const { status, stderr } = runValidator(
    ["--target-env", environment, ...flags, "-"],
    moduleBytes(spirv),
  );
  return status ? `spirv-val refuses the module:\n${stderr.trimEnd()}` : undefined;
}
