/** Dawn, through the `webgpu` package. Validation needs no driver; running shaders does. */
import { existsSync } from "node:fs";
import { create, globals } from "webgpu";

/** Debian's lavapipe lacks features that Dawn needs, and its Chromium brings a driver that has them. */
const SWIFTSHADER = "/usr/lib/chromium/vk_swiftshader_icd.json";

Object.assign(globalThis, globals);

/** A device dies with its instance, so these must stay referenced. */
const instances = [];

async function requestDevice(flags) {
  const gpu = create(flags);
  instances.push(gpu);
  const adapter = await gpu.requestAdapter();
  return (await adapter?.requestDevice()) ?? null;
}

/** The variable is put back, so that the SPIR-V runner still gets a driver of its own. */
async function requestRunningDevice() {
  const chosen = process.env.VK_ICD_FILENAMES;
  if (chosen || !existsSync(SWIFTSHADER)) return requestDevice([]);
  process.env.VK_ICD_FILENAMES = SWIFTSHADER;
  try {
    return await requestDevice([]);
  } finally {
    delete process.env.VK_ICD_FILENAMES;
  }
}

/** Null without a driver. */
export const device = await requestRunningDevice();

export const validator = await requestDevice(["backend=null"]);

/** Throws what Dawn has against the calls in `work`. */
export async function validated(on, work) {
  on.pushErrorScope("validation");
  const result = work();
  const error = await on.popErrorScope();
  if (error) throw new Error(error.message);
  return result;
}

export function bufferOf(words, usage) {
  const buffer = device.createBuffer({
    size: words.byteLength,
    usage: usage | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST,
  });
  device.queue.writeBuffer(buffer, 0, words);
  return buffer;
}

/** The `size` bytes that `copy` has an encoder copy to a buffer. */
export async function readBack(size, copy) {
  const target = device.createBuffer({
    size,
    usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  await validated(device, () => {
    const encoder = device.createCommandEncoder();
    copy(encoder, target);
    device.queue.submit([encoder.finish()]);
  });
  await target.mapAsync(GPUMapMode.READ);
  return target.getMappedRange().slice(0);
}
