// The same shader must leave the same buffers as WGSL on Dawn and as SPIR-V on a Vulkan driver.
import { expect, test } from "vitest";
import { canRunCompute, runCompute } from "../../../../tools/run-compute/index.mjs";
import { compile, compileToWgsl } from "../../src/index.js";
import { COMPUTE_SHADERS, FLOATS, INTEGERS } from "./compute-shaders.js";
import { bufferOf, device, readBack, validated } from "./dawn.js";
import { closeTo } from "./values.js";

const WORDS = 128;
const wordsOf = (array) => new Uint32Array(array.buffer);
const floatsOf = (words) => [...new Float32Array(words.buffer)];

/** By binding. */
const CONTENTS = [
  Uint32Array.of(...wordsOf(Float32Array.from(FLOATS)), ...INTEGERS),
  new Uint32Array(WORDS),
  wordsOf(Float32Array.from({ length: WORDS }, (_, i) => i + 1)),
];

async function runOnDawn(code, buffers) {
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.UNIFORM;
  const entries = buffers.map(({ binding, words }) => ({
    binding,
    resource: { buffer: bufferOf(words, usage) },
  }));
  await validated(device, () => {
    const pipeline = device.createComputePipeline({
      layout: "auto",
      compute: { module: device.createShaderModule({ code }) },
    });
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(
      0,
      device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
    );
    pass.dispatchWorkgroups(1);
    pass.end();
    device.queue.submit([encoder.finish()]);
  });
  const results = [];
  for (const {
    resource: { buffer },
  } of entries) {
    const bytes = await readBack(buffer.size, (encoder, target) =>
      encoder.copyBufferToBuffer(buffer, 0, target, 0, buffer.size),
    );
    results.push(new Uint32Array(bytes));
  }
  return results;
}

test.skipIf(!device || !canRunCompute()).each(Object.entries(COMPUTE_SHADERS))(
  "%s",
  async (_name, { source, options }) => {
    const { wgsl, bindings, diagnostics } = compileToWgsl(source, { ...options, stage: "compute" });
    expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    const buffers = bindings.map(({ binding, kind }) => ({
      binding,
      words: CONTENTS[binding],
      uniform: kind === "uniform",
    }));
    const expected = runCompute(compile(source, { ...options, stage: "compute" }).spirv, buffers);
    expect(expected).not.toEqual(buffers.map(({ words }) => words));
    const actual = await runOnDawn(wgsl, buffers);
    expect(actual.flatMap(floatsOf)).toEqual(closeTo(expected.flatMap(floatsOf), 1e-4));
  },
);
