/** Draws a WebGL shader as it is written, where the browser has no WebGPU. */
import type { Drawable, Uniform } from "../compiler/drawable.js";
import { inputValue, testImage, type Renderer } from "./scene.js";

type Gl = WebGLRenderingContext | WebGL2RenderingContext;
type Setters = Record<string, (...args: unknown[]) => void>;

function createContext(kind: "webgl" | "webgl2"): Gl {
  const gl = document.createElement("canvas").getContext(kind, { alpha: false }) as Gl | null;
  if (!gl) throw new Error("this browser offers neither WebGPU nor WebGL");
  for (const name of ["OES_standard_derivatives", "EXT_shader_texture_lod", "EXT_frag_depth"])
    gl.getExtension(name);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(0, 0, 2, 0, 0, 2), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  return gl;
}

function vertexShader({ inputs }: Drawable, isWebGl2: boolean): string {
  const typeOf = (components: number) => (components === 1 ? "float" : `vec${components}`);
  const outputs = inputs.map(
    ({ name, components }) => `${isWebGl2 ? "out" : "varying"} ${typeOf(components)} ${name};`,
  );
  const writes = inputs.map(
    ({ name, components }) =>
      `${name} = ${typeOf(components)}(${inputValue(components, "previewCorner")});`,
  );
  return `${isWebGl2 ? "#version 300 es\nin" : "attribute"} vec2 previewCorner; ${outputs.join(" ")}
void main() { gl_Position = vec4(previewCorner * 2.0 - 1.0, 0, 1); ${writes.join(" ")} }`;
}

function useProgram(gl: Gl, vertex: string, fragment: string): WebGLProgram {
  const program = gl.createProgram();
  let log = "";
  for (const [type, text] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    log += gl.getShaderInfoLog(shader) ?? "";
  }
  gl.bindAttribLocation(program, 0, "previewCorner");
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(log || (gl.getProgramInfoLog(program) ?? ""));
  if (
    "ACTIVE_UNIFORM_BLOCKS" in gl &&
    gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS) > 0
  )
    throw new Error("without WebGPU, the preview fills no uniform block");
  gl.useProgram(program);
  return program;
}

function bindTexture(gl: Gl, unit: number, isCube: boolean): void {
  const target = isCube ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_2D;
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(target, gl.createTexture());
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, !isCube);
  const faces = isCube
    ? [0, 1, 2, 3, 4, 5].map((face) => gl.TEXTURE_CUBE_MAP_POSITIVE_X + face)
    : [target];
  for (const face of faces)
    gl.texImage2D(face, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, testImage(unit));
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
}

/** A `bool` is stored as unsigned, which WebGL 1 sets as an `int`. */
function setUniform(
  gl: Gl,
  location: WebGLUniformLocation | null,
  uniform: Uniform,
  value: readonly number[],
): void {
  const { scalar, rows, columns } = uniform;
  const setters = gl as unknown as Setters;
  const suffix = { float32: "f", int32: "i", uint32: "uniform1ui" in gl ? "ui" : "i" }[scalar];
  if (columns === 1) setters[`uniform${rows}${suffix}v`](location, value);
  else
    setters[`uniformMatrix${rows === columns ? rows : `${columns}x${rows}`}fv`](
      location,
      false,
      value,
    );
}

export function webGlRenderer(): Renderer {
  // WebGL 2 takes ESSL 100 too, but without its extensions.
  const contexts: Partial<Record<"webgl" | "webgl2", Gl>> = {};
  return (shader) => {
    if (!shader.essl)
      throw new Error("this browser offers no WebGPU here, and WebGL draws only shaders for WebGL");
    const isWebGl2 = shader.essl.startsWith("#version");
    const kind = isWebGl2 ? "webgl2" : "webgl";
    const gl = (contexts[kind] ??= createContext(kind));
    const program = useProgram(gl, vertexShader(shader, isWebGl2), shader.essl);
    for (const [unit, { name, layout }] of shader.bindings
      .filter((each) => each.layout.texture)
      .entries()) {
      bindTexture(gl, unit, layout.texture?.viewDimension === "cube");
      gl.uniform1i(gl.getUniformLocation(program, name), unit);
    }
    const uniforms = shader.blocks
      .flatMap((block) => block.uniforms)
      .map((uniform) => ({ uniform, location: gl.getUniformLocation(program, uniform.name) }));
    return {
      canvas: gl.canvas as HTMLCanvasElement,
      draw(valueOf) {
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        for (const { uniform, location } of uniforms)
          setUniform(gl, location, uniform, valueOf(uniform));
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      },
    };
  };
}
