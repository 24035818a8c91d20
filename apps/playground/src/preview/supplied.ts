/** The uniforms that the preview fills in, under the names that sites and engines give them. */
import type { Uniform } from "../compiler/drawable.js";
import { IMAGE_SIZE } from "./scene.js";

export interface Frame {
  readonly seconds: number;
  readonly delta: number;
  readonly count: number;
  readonly width: number;
  readonly height: number;
  /** In pixels. `drag` is Shadertoy's: where the button was last held, and where it went down. */
  readonly pointer: readonly [number, number];
  readonly drag: readonly number[];
}

type Supplier = (frame: Frame) => readonly number[];

function today(): number[] {
  const now = new Date();
  const seconds = (now.getTime() - new Date(now).setHours(0, 0, 0, 0)) / 1000;
  return [now.getFullYear(), now.getMonth(), now.getDate(), seconds];
}

const SUPPLIERS: readonly [RegExp, Supplier][] = [
  [/^([iug]_?|_)?(global|channel)?time(\[\d\])?$/i, ({ seconds }) => [seconds]],
  [/^([iug]_?|_)?(resolution|screenSize)$/i, ({ width, height }) => [width, height, 1]],
  [/^iMouse$/, ({ drag }) => drag],
  [/^mouse$/, ({ pointer: [x, y], width, height }) => [x / width, y / height]],
  [/^[ug]_?mouse$/i, ({ pointer }) => pointer],
  [/^(iTimeDelta|u_delta)$/, ({ delta }) => [delta]],
  [/^(iFrame|u_frame)$/, ({ count }) => [count]],
  [/^iFrameRate$/, ({ delta }) => [delta > 0 ? 1 / delta : 60]],
  [/^(iDate|u_date)$/, today],
  [/^iSampleRate$/, () => [44_100]],
  [/^iChannelResolution\[/, () => [IMAGE_SIZE, IMAGE_SIZE, 1]],
  [/^progress$/, ({ seconds }) => [0.5 - 0.5 * Math.cos(seconds)]],
  [/^ratio$/, ({ width, height }) => [width / height]],
  [/^gl_Host\.targetWidth$/, ({ width }) => [width]],
  [/^gl_Host\.targetHeight$/, ({ height }) => [height]],
  [/^gl_Host\./, () => [0]],
];

/** Every matrix is the identity. */
export function supplierOf({ name, rows, columns }: Uniform): Supplier | undefined {
  if (columns === 1) return SUPPLIERS.find(([pattern]) => pattern.test(name))?.[1];
  const identity = Array.from({ length: rows * columns }, (_, i) =>
    Number(i % rows === Math.floor(i / rows)),
  );
  return () => identity;
}
