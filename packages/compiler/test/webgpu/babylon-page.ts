/** The page of babylon.test.ts: a GLSL ShaderMaterial on Babylon.js's WebGPU engine. */
import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import "@babylonjs/core/Engines/WebGPU/Extensions/index.js";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreatePlane } from "@babylonjs/core/Meshes/Builders/planeBuilder.js";
import { Scene } from "@babylonjs/core/scene.js";
import glslang from "../../src/glslang.js";
import { compileToWgsl } from "../../src/wgsl.js";

const vertexSource = `
  attribute vec3 position; attribute vec2 uv; uniform mat4 worldViewProjection; varying vec2 vUv;
  void main() { vUv = uv; gl_Position = worldViewProjection * vec4(position, 1.0); }`;

const fragmentSource = `
  precision highp float; varying vec2 vUv; uniform float blue; uniform sampler2D map;
  void main() { gl_FragColor = vec4(step(0.5, vUv.x), texture2D(map, vUv).g, blue, 1.0); }`;

/** What the manual's examples import. */
const IMPORTS = { glslang, compileToWgsl };
const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

function createScene(engine) {
  const scene = new Scene(engine);
  const camera = new TargetCamera("camera", new Vector3(0, 0, -2), scene);
  Object.assign(camera, {
    mode: Camera.ORTHOGRAPHIC_CAMERA,
    orthoLeft: -1,
    orthoRight: 1,
    orthoBottom: -1,
    orthoTop: 1,
  });
  const plane = CreatePlane("plane", { size: 2 }, scene);
  plane.material = new ShaderMaterial(
    "material",
    scene,
    { vertexSource, fragmentSource },
    {
      attributes: ["position", "uv"],
      uniforms: ["worldViewProjection", "blue"],
      samplers: ["map"],
    },
  );
  plane.material.setFloat("blue", 0.2);
  plane.material.setTexture(
    "map",
    RawTexture.CreateRGBATexture(Uint8Array.of(0, 128, 0, 255), 1, 1, scene, false),
  );
  return scene;
}

/** Returns the bytes of a picture that is two pixels wide and one high. */
globalThis.draw = async (example) => {
  const engine = new WebGPUEngine(document.createElement("canvas"), { antialias: false });
  // Babylon.js would otherwise fetch its translator from the web.
  const local = { jsPath: "/twgsl.js", wasmPath: "/twgsl.wasm" };
  const offline = { initAsync: (first, second = local) => engine.initAsync(first, second) };
  await new AsyncFunction("engine", ...Object.keys(IMPORTS), example)(
    offline,
    ...Object.values(IMPORTS),
  );
  const scene = createScene(engine);
  const target = new RenderTargetTexture("target", { width: 2, height: 1 }, scene);
  target.renderList = [...scene.meshes];
  await scene.whenReadyAsync();
  while (!target.isReadyForRendering()) await new Promise((resolve) => setTimeout(resolve, 10));
  target.render();
  return [...(await target.readPixels())];
};
