/** Draws a WebGL program on Dawn, knowing no more of its WGSL than the result says. */
import { bufferOf, device, readBack, validated } from "./dawn.js";

const ROW_BYTES = 256;

function blockWords(block, uniforms) {
  const view = new DataView(new ArrayBuffer(block.size));
  for (const { offset, arrayStride, matrixStride, columns, rows, isInteger, values } of uniforms) {
    values.forEach((value, i) => {
      const column = Math.floor(i / rows);
      const at =
        offset +
        Math.floor(column / columns) * arrayStride +
        (column % columns) * matrixStride +
        (i % rows) * 4;
      view[isInteger ? "setInt32" : "setFloat32"](at, value, true);
    });
  }
  return new Uint32Array(view.buffer);
}

function textureEntries({ type, binding, samplerBinding }, { texels }, size) {
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const format = type.startsWith("u") ? "rgba8uint" : "rgba8unorm";
  const texture = device.createTexture({ size: [size, size], format, usage });
  device.queue.writeTexture({ texture }, Uint8Array.from(texels), { bytesPerRow: size * 4 }, [
    size,
    size,
  ]);
  const sampler = device.createSampler({
    magFilter: "linear",
    minFilter: "linear",
    addressModeU: "repeat",
    addressModeV: "repeat",
  });
  return [
    { binding, resource: texture.createView() },
    ...(samplerBinding === undefined ? [] : [{ binding: samplerBinding, resource: sampler }]),
  ];
}

function pipelineOf({ modules, pipeline }) {
  const [vertex, fragment] = modules.map(({ code }) => device.createShaderModule({ code }));
  const bindGroupLayouts = pipeline.bindGroupLayouts.map((group) =>
    device.createBindGroupLayout(group),
  );
  return device.createRenderPipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts }),
    vertex: { module: vertex, buffers: [pipeline.vertexBuffer] },
    fragment: { module: fragment, targets: [{ format: "rgba32float" }] },
    primitive: pipeline.primitive,
  });
}

function draw(program, { size, corners, isPoints, uniforms, textures }, target) {
  const pipeline = pipelineOf(program);
  const wordsOf = (block) =>
    block.isDefault ? blockWords(block, uniforms) : Float32Array.of(size, size, 0, 0, 0, 0, 0, 0);
  const entries = [
    ...program.layout.blocks.map((block) => ({
      binding: block.binding,
      resource: { buffer: bufferOf(wordsOf(block), GPUBufferUsage.UNIFORM) },
    })),
    ...program.layout.textures.flatMap((texture, i) => textureEntries(texture, textures[i], size)),
  ];
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view: target.createView(), loadOp: "clear", storeOp: "store" }],
  });
  pass.setPipeline(pipeline);
  if (entries.length > 0)
    pass.setBindGroup(
      0,
      device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
    );
  pass.setVertexBuffer(0, bufferOf(Float32Array.from(corners), GPUBufferUsage.VERTEX));
  if (isPoints) pass.draw(4, 3);
  else pass.draw(3);
  pass.end();
  device.queue.submit([encoder.finish()]);
}

/** Returns the target's rows of floats. */
export async function drawWithDawn(program, scene) {
  const { size } = scene;
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size: [size, size], format: "rgba32float", usage });
  await validated(device, () => draw(program, scene, texture));
  const bytes = await readBack(ROW_BYTES * size, (encoder, buffer) =>
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: ROW_BYTES }, [size, size]),
  );
  return Array.from({ length: size }, (_, row) => [
    ...new Float32Array(bytes, row * ROW_BYTES, size * 4),
  ]);
}
