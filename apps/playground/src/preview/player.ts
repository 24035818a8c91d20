/** The preview's clock, pointer and frames. */
import type { Scene, ValueOf } from "./scene.js";
import type { Frame } from "./supplied.js";

export interface Playing {
  readonly scene: Scene;
  readonly valuesAt: (frame: Frame) => ValueOf;
  readonly rowsFromBottom: boolean;
}

export interface Player {
  /** Without a scene the last frame stays. */
  play(playing: Playing | null): void;
  readonly redraw: () => void;
}

export function createPlayer(holder: HTMLElement, pauseButton: HTMLButtonElement): Player {
  let playing: Playing | null = null;
  let paused = false;
  let [seconds, count] = [0, 0];
  let lastFrame: number | null = null;
  let inFlight = false;
  let stale = false;
  let pointer: [number, number] = [0, 0];
  let drag = [0, 0, 0, 0];

  const pixels = (length: number) => Math.max(1, Math.round(length * devicePixelRatio));

  async function frame(now: number): Promise<void> {
    stale = false;
    const delta = lastFrame !== null && !paused ? (now - lastFrame) / 1000 : 0;
    seconds += delta;
    lastFrame = playing && !paused ? now : null;
    if (playing) {
      const { scene, valuesAt } = playing;
      const [width, height] = [pixels(holder.clientWidth), pixels(holder.clientHeight)];
      if (scene.canvas.width !== width || scene.canvas.height !== height)
        Object.assign(scene.canvas, { width, height });
      if (scene.canvas.parentNode !== holder) holder.replaceChildren(scene.canvas);
      await scene.draw(valuesAt({ seconds, delta, count: count++, width, height, pointer, drag }));
    }
    inFlight = false;
    if (stale || lastFrame !== null) redraw();
  }

  function redraw(): void {
    stale = true;
    if (!inFlight) requestAnimationFrame((now) => void frame(now));
    inFlight = true;
  }

  function setPaused(value: boolean): void {
    paused = value;
    pauseButton.textContent = paused ? "Play" : "Pause";
    redraw();
  }

  function onPointer({ type, offsetX, offsetY, buttons }: PointerEvent): void {
    pointer = [
      pixels(offsetX),
      pixels(playing?.rowsFromBottom ? holder.clientHeight - offsetY : offsetY),
    ];
    if (type === "pointerdown") drag = [...pointer, ...pointer];
    else if (buttons) drag = [...pointer, drag[2], -Math.abs(drag[3])];
    else drag = [drag[0], drag[1], -Math.abs(drag[2]), -Math.abs(drag[3])];
    redraw();
  }

  setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
  pauseButton.addEventListener("click", () => setPaused(!paused));
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const)
    holder.addEventListener(type, onPointer);
  new ResizeObserver(redraw).observe(holder);
  return {
    redraw,
    play(next) {
      playing = next;
      redraw();
    },
  };
}
