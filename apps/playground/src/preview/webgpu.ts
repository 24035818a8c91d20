/** Draws a fragment shader's WGSL over a whole canvas. */
import type { Block, Drawable } from "../compiler/drawable.js";
import { IMAGE_SIZE, inputValue, testImage, type Renderer, type ValueOf } from "./scene.js";

const SETTERS = { float32: "setFloat32", int32: "setInt32", uint32: "setUint32" } as const;

/** One triangle that covers the target. Its `uv` starts where the shader's pixels do. */
function vertexShader({ inputs, essl }: Drawable): string {
  const members = inputs.map(
    ({ location, type }) => `@location(${location}) at${location}: ${type},`,
  );
  const values = inputs.map(({ type, components }) => `${type}(${inputValue(components, "uv")}),`);
  return `struct Output { @builtin(position) position: vec4f, ${members.join(" ")} }
@vertex fn main(@builtin(vertex_index) index: u32) -> Output {
  let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2;
  return Output(vec4f((uv * 2 - 1) * vec2f(1, ${essl ? 1 : -1}), 0, 1), ${values.join(" ")});
}`;
}

function createTexture(
  device: GPUDevice,
  index: number,
  isCube: boolean,
  flipY: boolean,
): GPUTextureView {
  const layers = isCube ? 6 : 1;
  const texture = device.createTexture({
    size: [IMAGE_SIZE, IMAGE_SIZE, layers],
    format: "rgba8unorm",
    usage:
      GPUTextureUsage.TEXTURE_BINDING |
      GPUTextureUsage.COPY_DST |
      GPUTextureUsage.RENDER_ATTACHMENT,
  });
  const source = { source: testImage(index), flipY: flipY && !isCube };
  for (let z = 0; z < layers; z++)
    device.queue.copyExternalImageToTexture(source, { texture, origin: { z } }, [
      IMAGE_SIZE,
      IMAGE_SIZE,
    ]);
  return texture.createView({ dimension: isCube ? "cube" : "2d" });
}

function bytesOf({ size, uniforms }: Block, valueOf: ValueOf): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(size));
  for (const uniform of uniforms) {
    const value = valueOf(uniform);
    uniform.offsets.forEach((offset, i) => view[SETTERS[uniform.scalar]](offset, value[i], true));
  }
  return view.buffer;
}

function createResources(device: GPUDevice, { bindings, blocks, essl }: Drawable) {
  const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
  const buffers = blocks.map((block) => ({
    block,
    buffer: device.createBuffer({ size: block.size, usage }),
  }));
  const sampler = device.createSampler({
    magFilter: "linear",
    minFilter: "linear",
    addressModeU: "repeat",
    addressModeV: "repeat",
  });
  let textures = 0;
  const entries = bindings.map(({ name, group, binding, layout }) => {
    const resource = layout.texture
      ? createTexture(
          device,
          textures++,
          layout.texture.viewDimension === "cube",
          essl !== undefined,
        )
      : layout.buffer
        ? buffers.find(({ block }) => block.name === name)!
        : sampler;
    return { group, binding, resource };
  });
  return { buffers, entries };
}

/** Null where the browser has no WebGPU. */
export async function webGpuRenderer(onLost: () => void): Promise<Renderer | null> {
  const adapter = await (navigator as Partial<Navigator>).gpu?.requestAdapter();
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgpu");
  if (!adapter || !context) return null;
  const device = await adapter.requestDevice();
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });
  void device.lost.then(onLost);

  return async (shader) => {
    const pipeline = await device.createRenderPipelineAsync({
      layout: "auto",
      vertex: { module: device.createShaderModule({ code: vertexShader(shader) }) },
      fragment: { module: device.createShaderModule({ code: shader.wgsl }), targets: [{ format }] },
    });
    const { buffers, entries } = createResources(device, shader);
    const groups = Array.from(new Set(entries.map(({ group }) => group)), (index) => ({
      index,
      group: device.createBindGroup({
        layout: pipeline.getBindGroupLayout(index),
        entries: entries.filter(({ group }) => group === index),
      }),
    }));

    async function draw(valueOf: ValueOf): Promise<void> {
      for (const { block, buffer } of buffers)
        device.queue.writeBuffer(buffer, 0, bytesOf(block, valueOf));
      const encoder = device.createCommandEncoder();
      const view = context!.getCurrentTexture().createView();
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }],
      });
      pass.setPipeline(pipeline);
      for (const { index, group } of groups) pass.setBindGroup(index, group);
      pass.draw(3);
      pass.end();
      device.queue.submit([encoder.finish()]);
      await device.queue.onSubmittedWorkDone();
    }
    return { canvas, draw };
  };
}
