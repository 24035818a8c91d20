// A three.js scene in Chromium, before and after the move from vite-plugin-glsl.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import real from "vite-plugin-glsl";
import { expect, onTestFinished, test } from "vitest";
import { hasBrowser, launchBrowser } from "../../compiler/test/webgpu/browser.js";
import glsl from "../src/glsl.js";
import { project } from "./project.js";

const SCENE = {
  "package.json": "{}",
  "lib/bands.glsl": `// Stripes, from 0 to 1.
    float bands(float x) { float phase = x * float(BANDS); return 0.5 + 0.5 * sin(phase * PI2); }`,
  "ball/vertex.glsl": `#include <common>
    #include <fog_pars_vertex>
    #include ../lib/bands
    varying vec2 vUv; varying vec3 vNormal;
    void main() {
      vUv = uv; vNormal = normalMatrix * normal;
      #include <begin_vertex>
      transformed += normal * 0.1 * bands(uv.x);
      #include <project_vertex>
      #include <fog_vertex>
    }`,
  "ball/fragment.glsl": `#include <common>
    #include <fog_pars_fragment>
    #include <lights_pars_begin>
    #include "../lib/bands.glsl";
    varying vec2 vUv; varying vec3 vNormal;
    void main() {
      vec3 light = vec3(0.1);
      #pragma unroll_loop_start
      for (int i = 0; i < NUM_DIR_LIGHTS; i++) {
        light += directionalLights[i].color * saturate(dot(vNormal, directionalLights[i].direction));
      }
      #pragma unroll_loop_end
      #ifdef USE_RED
        vec3 paint = vec3(1.0, bands(vUv.y), 0.0);
      #else
        vec3 paint = vec3(0.0, 0.0, 1.0);
      #endif
      gl_FragColor = vec4(paint * light, 1.0);
      #include <colorspace_fragment>
      #include <fog_fragment>
    }`,
  "back.vs":
    "in vec3 position; out vec2 p; void main() { p = position.xy; gl_Position = vec4(p, 0.99, 1); }",
  "back.fs":
    "precision highp float; in vec2 p; out vec4 c; void main() { c = vec4(0, abs(p), 1); }",
  "main.js": `import * as T from "three";
    import vertexShader from "./ball/vertex.glsl";
    import fragmentShader from "./ball/fragment.glsl";
    import backVertex from "./back.vs";
    import backFragment from "./back.fs";
    const uniforms = T.UniformsUtils.merge([T.UniformsLib.fog, T.UniformsLib.lights]);
    const defines = { BANDS: 5, USE_RED: true };
    const ball = new T.ShaderMaterial({ vertexShader, fragmentShader, uniforms, defines, fog: true, lights: true });
    const back = new T.RawShaderMaterial({ vertexShader: backVertex, fragmentShader: backFragment, glslVersion: T.GLSL3 });
    const [scene, camera, sun] = [new T.Scene(), new T.PerspectiveCamera(), new T.DirectionalLight()];
    scene.fog = new T.Fog(0x808080, 2, 6);
    scene.add(sun, new T.Mesh(new T.SphereGeometry(), ball), new T.Mesh(new T.PlaneGeometry(2, 2), back));
    camera.position.z = 3;
    sun.position.set(1, 1, 1);
    const renderer = new T.WebGLRenderer();
    renderer.debug.onShaderError = () => { throw new Error("a shader does not compile"); };
    renderer.setSize(64, 64);
    renderer.render(scene, camera);
    const [gl, bytes] = [renderer.getContext(), new Uint8Array(64 * 64 * 4)];
    gl.readPixels(0, 0, 64, 64, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    export const pixels = [...new Uint32Array(bytes.buffer)];`,
};

test.skipIf(!hasBrowser)(
  "a three.js scene draws the same pixels",
  async () => {
    const { root, path, write } = project(SCENE);
    write("node_modules/.keep", "");
    symlinkSync(
      join(import.meta.dirname, "../node_modules/three"),
      path("node_modules/three"),
      "junction",
    );
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    async function draw(plugin) {
      const lib = { entry: path("main.js"), name: "scene", formats: ["iife"] };
      const options = { root, configFile: false, logLevel: "silent", plugins: [plugin] };
      const [{ output }] = await build({ ...options, build: { write: false, minify: false, lib } });
      return (await browser.newPage()).evaluate(`${output[0].code}\n;scene.pixels`);
    }
    const before = await draw(real());
    expect(new Set(before).size).toBeGreaterThan(1000);
    expect(await draw(glsl())).toEqual(before);
    expect(await draw(glsl({ minify: true }))).toEqual(before);
  },
  120_000,
);
