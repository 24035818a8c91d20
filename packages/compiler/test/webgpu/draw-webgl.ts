/** Runs in the page, so it can refer to nothing outside itself. Returns the target's floats. */
export function drawWithWebGl({ vertex, fragment, size, corners, isPoints, uniforms, textures }) {
  const gl = (globalThis.context ??= document.createElement("canvas").getContext("webgl2"));
  gl.getExtension("EXT_color_buffer_float");
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
      throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.bindAttribLocation(program, 0, "position");
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(gl.getProgramInfoLog(program));
  gl.useProgram(program);

  for (const { name, columns, rows, isInteger, values } of uniforms) {
    const location = gl.getUniformLocation(program, name);
    if (columns > 1) gl[`uniformMatrix${columns}fv`](location, false, values);
    else gl[`uniform${rows}${isInteger ? "i" : "f"}v`](location, values);
  }
  textures.forEach(({ name, type, texels }, unit) => {
    const isInteger = type.startsWith("u");
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      isInteger ? gl.RGBA8UI : gl.RGBA,
      size,
      size,
      0,
      isInteger ? gl.RGBA_INTEGER : gl.RGBA,
      gl.UNSIGNED_BYTE,
      Uint8Array.from(texels),
    );
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, isInteger ? gl.NEAREST : gl.LINEAR);
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
  });

  const target = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, target);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, size, size);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
  gl.viewport(0, 0, size, size);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.from(corners), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.drawArrays(isPoints ? gl.POINTS : gl.TRIANGLES, 0, 3);
  const pixels = new Float32Array(size * size * 4);
  gl.readPixels(0, 0, size, size, gl.RGBA, gl.FLOAT, pixels);
  return [...pixels];
}
