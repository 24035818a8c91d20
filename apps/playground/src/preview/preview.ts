/** The live picture, or a sentence on why there is none. */
import type { Drawable } from "../compiler/drawable.js";
import { byId } from "../dom.js";
import { createControls } from "./controls.js";
import { createPlayer, type Playing } from "./player.js";
import type { Renderer } from "./scene.js";
import { supplierOf } from "./supplied.js";
import { webGlRenderer } from "./webgl.js";
import { webGpuRenderer } from "./webgpu.js";

/** Returns the function that shows a new shader. */
export function createPreview(): (drawable: Drawable | string, source: string) => Promise<void> {
  const message = byId("preview-message", HTMLElement);
  const pauseButton = byId("pause", HTMLButtonElement);
  const player = createPlayer(byId("canvas", HTMLElement), pauseButton);
  const controls = createControls(player.redraw);
  let renderer = connect();
  let latest = 0;

  async function connect(): Promise<Renderer> {
    const webGpu = await webGpuRenderer(() => {
      renderer = connect();
      show("The browser took the GPU away. The next edit draws again.");
    }).catch(() => null);
    byId("renderer", HTMLElement).textContent = webGpu ? "WebGPU" : "WebGL";
    return webGpu ?? webGlRenderer();
  }

  function show(playing: Playing | string): void {
    const isMessage = typeof playing === "string";
    player.play(isMessage ? null : playing);
    message.textContent = isMessage ? playing : "";
    pauseButton.style.visibility = isMessage ? "hidden" : "";
  }

  async function prepare(drawable: Drawable, source: string): Promise<Playing | string> {
    const uniforms = drawable.blocks.flatMap((block) => block.uniforms);
    const suppliers = new Map(uniforms.map((uniform) => [uniform, supplierOf(uniform)]));
    controls.show(
      uniforms.filter((uniform) => !suppliers.get(uniform)),
      source,
    );
    try {
      return {
        scene: await (await renderer)(drawable),
        rowsFromBottom: drawable.essl !== undefined,
        valuesAt: (frame) => (uniform) => {
          const value = suppliers.get(uniform)?.(frame) ?? controls.read(uniform);
          return uniform.offsets.map((_, i) => value[i] ?? 0);
        },
      };
    } catch (error) {
      return `There is no picture: ${(error as Error).message}.`;
    }
  }

  return async (drawable, source) => {
    const request = ++latest;
    const playing = typeof drawable === "string" ? drawable : await prepare(drawable, source);
    if (request === latest) show(playing);
  };
}
