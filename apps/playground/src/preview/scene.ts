/** What both ways to draw have in common. */
import type { Drawable, Uniform } from "../compiler/drawable.js";

export type ValueOf = (uniform: Uniform) => readonly number[];

export interface Scene {
  readonly canvas: HTMLCanvasElement;
  /** Settles when the frame is done, so that a slow shader gets fewer frames and no growing queue. */
  draw(valueOf: ValueOf): Promise<void> | void;
}

/** Throws an error that says why it cannot draw the shader. */
export type Renderer = (shader: Drawable) => Promise<Scene> | Scene;

/** What an input of so many components gets, given the expression for `uv`: a vec3 can serve as a normal. */
export function inputValue(components: number, uv: string): string {
  return [`${uv}.x`, uv, `${uv}, 1.0`, `${uv}, 0.0, 1.0`][components - 1];
}

export const IMAGE_SIZE = 256;

/** Coloured, numbered squares, which show orientation and distortion. Each texture has its own hue. */
export function testImage(index: number): OffscreenCanvas {
  const image = new OffscreenCanvas(IMAGE_SIZE, IMAGE_SIZE);
  const context = image.getContext("2d")!;
  const side = IMAGE_SIZE / 4;
  Object.assign(context, {
    font: "bold 28px sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (let square = 0; square < 16; square++) {
    const [column, row] = [square % 4, square >> 2];
    context.fillStyle = `hsl(${index * 150 + square * 9} 75% ${(column + row) % 2 ? 40 : 62}%)`;
    context.fillRect(column * side, row * side, side, side);
    context.fillStyle = "white";
    context.fillText(String(square + 1), (column + 0.5) * side, (row + 0.5) * side);
  }
  return image;
}
