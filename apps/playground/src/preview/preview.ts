/** The live picture, or a sentence on why there is none. */
import type { Report } from "../compiler/report.js";
import { byId } from "../dom.js";
import { createPlayer } from "./player.js";
import { createScene, obstacle, type Draw } from "./scene.js";

const NO_WEBGPU =
  "This browser offers no WebGPU here, so there is no picture. The tabs still work.";

async function connect(canvas: HTMLCanvasElement, pauseButton: HTMLButtonElement) {
  const adapter = await (navigator as Partial<Navigator>).gpu?.requestAdapter();
  const context = canvas.getContext("webgpu");
  if (!adapter || !context) return null;
  const device = await adapter.requestDevice();
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });
  return { device, format, play: createPlayer(device, context, canvas, pauseButton) };
}

type Gpu = Awaited<ReturnType<typeof connect>>;

async function prepare(gpu: Gpu, { drawable, outputs }: Report): Promise<Draw | string> {
  if (!gpu) return NO_WEBGPU;
  if (outputs.wgsl === undefined) return "The picture resumes when the errors are mended.";
  if (!drawable) return "This shader has no WGSL form to draw. The WGSL tab says why.";
  try {
    return obstacle(drawable) ?? (await createScene(gpu.device, gpu.format, drawable));
  } catch (error) {
    return `WebGPU cannot draw this shader: ${(error as Error).message}`;
  }
}

/** Returns the function that shows a new report. */
export function createPreview(): (report: Report) => Promise<void> {
  const message = byId("preview-message", HTMLElement);
  const pauseButton = byId("pause", HTMLButtonElement);
  const connection = connect(byId("canvas", HTMLCanvasElement), pauseButton).catch(() => null);
  let latest: Report;
  let lost = false;

  function show(gpu: Gpu, scene: Draw | string): void {
    const isMessage = typeof scene === "string";
    gpu?.play(isMessage ? null : scene);
    message.textContent = isMessage ? scene : "";
    pauseButton.style.visibility = isMessage ? "hidden" : "";
  }

  void connection.then(async (gpu) => {
    if (!gpu) return;
    await gpu.device.lost;
    lost = true;
    show(gpu, "The browser took the GPU away. Share the shader, and reload to get it back.");
  });

  return async (report) => {
    latest = report;
    const gpu = await connection;
    const scene = await prepare(gpu, report);
    if (report === latest && !lost) show(gpu, scene);
  };
}
