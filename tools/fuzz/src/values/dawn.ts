/** Runs WGSL on Dawn, with one device for all shaders. */
import { existsSync } from "node:fs";
import { create } from "webgpu";
import type { ComputeBuffer } from "../../../run-compute/index.mjs";

/** Debian's lavapipe lacks features that Dawn needs, and its Chromium brings a driver that has them. */
const SWIFTSHADER = "/usr/lib/chromium/vk_swiftshader_icd.json";
const USAGE = { mapRead: 1, copySource: 4, copyTarget: 8, uniform: 64, storage: 128 };
const COMPUTE_STAGE = 4;

export interface Dawn {
  /** A device dies with its instance, so that must stay referenced. */
  readonly instance: GPU;
  readonly device: GPUDevice;
}

/** Null without a driver. */
export async function openDawn(): Promise<Dawn | null> {
  const borrowsDriver = !process.env.VK_ICD_FILENAMES && existsSync(SWIFTSHADER);
  if (borrowsDriver) process.env.VK_ICD_FILENAMES = SWIFTSHADER;
  const instance = create([]);
  const device = await (await instance.requestAdapter())?.requestDevice();
  if (borrowsDriver) delete process.env.VK_ICD_FILENAMES;
  return device ? { instance, device } : null;
}

/** Gives what the first buffer holds afterwards, or throws Dawn's complaint. */
export async function runOnDawn(
  { device }: Dawn,
  code: string,
  buffers: readonly ComputeBuffer[],
): Promise<Uint32Array> {
  device.pushErrorScope("validation");
  const layout = device.createBindGroupLayout({
    entries: buffers.map(({ binding, uniform }) => ({
      binding,
      visibility: COMPUTE_STAGE,
      buffer: { type: uniform ? "uniform" : "storage" },
    })),
  });
  const entries = buffers.map(({ binding, words }) => {
    const usage = USAGE.copySource | USAGE.copyTarget | USAGE.uniform | USAGE.storage;
    const buffer = device.createBuffer({ size: words.byteLength, usage });
    device.queue.writeBuffer(buffer, 0, Uint32Array.from(words));
    return { binding, resource: { buffer } };
  });
  const size = buffers[0].words.byteLength;
  const result = device.createBuffer({ size, usage: USAGE.copyTarget | USAGE.mapRead });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(
    device.createComputePipeline({
      layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      compute: { module: device.createShaderModule({ code }) },
    }),
  );
  pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
  pass.dispatchWorkgroups(1);
  pass.end();
  encoder.copyBufferToBuffer(entries[0].resource.buffer, 0, result, 0, size);
  device.queue.submit([encoder.finish()]);
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message);
  await result.mapAsync(USAGE.mapRead);
  return new Uint32Array(result.getMappedRange().slice(0));
}
