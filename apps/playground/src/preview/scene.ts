/** Draws a fragment shader over a whole target, with the inputs and uniforms that it can have. */
import type { Drawable } from "../compiler/report.js";

export type Draw = (target: GPUTexture, seconds: number) => void;

/** One triangle that covers the target. Its `uv` runs from the top left, as pixels do. */
const VERTEX_SHADER = `
struct Output { @builtin(position) position: vec4f, @location(0) uv: vec2f }
@vertex fn main(@builtin(vertex_index) index: u32) -> Output {
  let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2;
  return Output(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}`;

/** Why the preview cannot feed this shader, if it cannot. */
export function obstacle({ reflection, bindings, inputs, outputs }: Drawable): string | undefined {
  if (reflection.executionModel !== "Fragment") return "Only fragment shaders have a picture.";
  const resource = bindings.find(({ kind }) => kind !== "uniform");
  if (resource)
    return `The preview supplies uniform blocks only, and “${resource.name}” is not one.`;
  const input = inputs.find(({ location, type }) => location !== 0 || type !== "vec2f");
  if (input)
    return `The preview cannot supply “${input.name}”. Its one input is two floats at location 0.`;
  if (!outputs.some(({ location }) => location === 0))
    return "The shader writes no colour to location 0.";
  return undefined;
}

function createBlocks(device: GPUDevice, { bindings, reflection }: Drawable) {
  return bindings.map(({ group, binding, name }) => {
    const block =
      reflection.resources.find(
        (each) =>
          each.descriptorType === "uniform-buffer" &&
          each.set === group &&
          each.binding === binding,
      ) ?? reflection.pushConstants.at(0);
    if (block?.type.kind !== "struct") throw new Error(`the layout of “${name}” is unknown`);
    const buffer = device.createBuffer({
      size: Math.ceil((block.size ?? 0) / 16) * 16,
      usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    });
    const members = block.type.members.filter(
      ({ type }) => "scalar" in type && type.scalar === "float32",
    );
    return { group, binding, buffer, members };
  });
}

export async function createScene(
  device: GPUDevice,
  format: GPUTextureFormat,
  shader: Drawable,
): Promise<Draw> {
  const pipeline = await device.createRenderPipelineAsync({
    layout: "auto",
    vertex: { module: device.createShaderModule({ code: VERTEX_SHADER }) },
    fragment: { module: device.createShaderModule({ code: shader.wgsl }), targets: [{ format }] },
  });
  const blocks = createBlocks(device, shader);
  const groups = Array.from(new Set(blocks.map(({ group }) => group)), (index) => ({
    index,
    group: device.createBindGroup({
      layout: pipeline.getBindGroupLayout(index),
      entries: blocks
        .filter(({ group }) => group === index)
        .map(({ binding, buffer }) => ({ binding, resource: { buffer } })),
    }),
  }));

  return (target, seconds) => {
    const values = new Map([
      ["time", Float32Array.of(seconds)],
      ["resolution", Float32Array.of(target.width, target.height)],
    ]);
    for (const { buffer, members } of blocks)
      for (const { name, offset = 0, size = 0 } of members) {
        const value = values.get(name);
        if (value) device.queue.writeBuffer(buffer, offset, value.subarray(0, size / 4));
      }
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: target.createView(), loadOp: "clear", storeOp: "store" }],
    });
    pass.setPipeline(pipeline);
    for (const { index, group } of groups) pass.setBindGroup(index, group);
    pass.draw(3);
    pass.end();
    device.queue.submit([encoder.finish()]);
  };
}
