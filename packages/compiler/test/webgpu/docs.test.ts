import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileProgramToWgsl } from "../../src/wgsl.js";
import { device, readBack, validated } from "./dawn.js";

test.skipIf(!device)("the manual's example draws its triangle", async () => {
  const page = readFileSync(new URL("../../../../docs/webgpu.md", import.meta.url), "utf8");
  const [, example] = /^```ts\nimport .*\n([^]*?)^```$/m.exec(page);
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size: [1, 1], format: "rgba8unorm", usage });
  // oxlint-disable-next-line typescript/no-implied-eval
  const run = new Function("compileProgramToWgsl", "device", "context", example);
  await validated(device, () =>
    run(compileProgramToWgsl, device, { getCurrentTexture: () => texture }),
  );
  const bytes = await readBack(4, (encoder, buffer) =>
    encoder.copyTextureToBuffer({ texture }, { buffer }, [1, 1]),
  );
  expect([...new Uint8Array(bytes)]).toEqual([255, 51, 0, 255]);
});
