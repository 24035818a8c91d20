/** The preview's clock and frames. */
import type { Draw } from "./scene.js";

/** Returns the function that changes the scene. Without a scene the last frame stays. */
export function createPlayer(
  device: GPUDevice,
  context: GPUCanvasContext,
  canvas: HTMLCanvasElement,
  pauseButton: HTMLButtonElement,
): (scene: Draw | null) => void {
  let draw: Draw | null = null;
  let paused = false;
  let seconds = 0;
  let lastFrame: number | null = null;
  let inFlight = false;
  let stale = false;

  async function frame(now: number): Promise<void> {
    stale = false;
    if (lastFrame !== null && !paused) seconds += (now - lastFrame) / 1000;
    lastFrame = draw && !paused ? now : null;
    if (draw) {
      const pixels = (length: number) => Math.max(1, Math.round(length * devicePixelRatio));
      const [width, height] = [pixels(canvas.clientWidth), pixels(canvas.clientHeight)];
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      draw(context.getCurrentTexture(), seconds);
      // A slow shader gets fewer frames, not a growing queue.
      await device.queue.onSubmittedWorkDone();
    }
    inFlight = false;
    if (stale || lastFrame !== null) requestFrame();
  }

  function requestFrame(): void {
    stale = true;
    if (!inFlight) requestAnimationFrame((now) => void frame(now));
    inFlight = true;
  }

  function setPaused(value: boolean): void {
    paused = value;
    pauseButton.textContent = paused ? "Play" : "Pause";
    requestFrame();
  }

  setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
  pauseButton.addEventListener("click", () => setPaused(!paused));
  new ResizeObserver(requestFrame).observe(canvas);
  return (scene) => {
    draw = scene;
    requestFrame();
  };
}
