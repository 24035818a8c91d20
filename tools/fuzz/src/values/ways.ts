/** The ways from a shader's source to its results. */
import { compile, compileToWgsl } from "@x/compiler";
import { validationErrors } from "../reference.js";
import type { ComputeBuffer, ComputeDevice } from "../../../run-compute/index.mjs";
import { runOnDawn, type Dawn } from "./dawn.js";
import type { Dialect } from "./dialects.js";

export interface Way {
  readonly name: string;
  /** Gives the storage buffer, and throws where the shader is refused. */
  readonly run: (
    source: string,
    dialect: Dialect,
    buffers: ComputeBuffer[],
  ) => Promise<Uint32Array>;
}

type Diagnostics = readonly { severity: string; message: string }[];

const refusal = (diagnostics: Diagnostics): Error =>
  new Error(diagnostics.find(({ severity }) => severity === "error")?.message);

const LEVELS = { unoptimized: "none", "-O": "performance", "-Os": "size" } as const;

/** With a folder for its files, spirv-val checks each module first. */
export function vulkanWays(device: ComputeDevice, scratch?: string): Way[] {
  // The levels often agree, and the driver's compiler takes most of the time.
  let last: { key: string; words: Uint32Array } | undefined;
  return Object.entries(LEVELS).map(([name, optimize]) => ({
    name,
    async run(source, { options }, buffers) {
      const { ok, spirv, diagnostics } = compile(source, {
        ...options,
        stage: "compute",
        target: "vulkan1.1",
        optimize,
      });
      if (!ok) throw refusal(diagnostics);
      const key = [spirv, ...buffers.map(({ words }) => words)].join(";");
      if (key === last?.key) return last.words;
      const [invalid] = scratch ? validationErrors([spirv], scratch) : [];
      if (invalid) throw new Error(`invalid module: ${invalid}`);
      const [words] = await device.run(spirv, buffers);
      last = { key, words };
      return words;
    },
  }));
}

export const wgslWay = (dawn: Dawn): Way => ({
  name: "WGSL",
  run(source, { options }, buffers) {
    const { wgsl, diagnostics } = compileToWgsl(source, { ...options, stage: "compute" });
    if (!wgsl) throw refusal(diagnostics);
    return runOnDawn(dawn, wgsl, buffers);
  },
});
