// The shaders that three.js gives WebGL for its materials, caught by a stand-in context.
import * as THREE from "three";

const MATERIALS = [
  "Basic",
  "Lambert",
  "Phong",
  "Toon",
  "Standard",
  "Physical",
  "Matcap",
  "Normal",
  "Depth",
]
  .map((name) => `Mesh${name}Material`)
  .concat("ShadowMaterial");

const MAPS = ["map", "normalMap", "aoMap", "emissiveMap", "roughnessMap", "displacementMap"];
const EFFECTS = ["clearcoat", "sheen", "iridescence", "anisotropy", "transmission"];

/** Constants answer with their own names, and any method that is not listed does nothing. */
function standInContext(onSource) {
  const rectangle = [0, 0, 1, 1];
  const answers = {
    createShader: (kind) => ({ kind }),
    shaderSource: ({ kind }, text) => onSource(kind === "FRAGMENT_SHADER" ? "frag" : "vert", text),
    getContextAttributes: () => ({}),
    getExtension: () => null,
    getShaderPrecisionFormat: () => ({ precision: 23 }),
    getParameter: (name) =>
      ({ VERSION: "WebGL 2.0", VIEWPORT: rectangle, SCISSOR_BOX: rectangle })[name] ?? 16,
  };
  const fallback = (name) => (name === name.toUpperCase() ? name : () => ({}));
  return new Proxy(answers, { get: (_, name) => answers[name] ?? fallback(String(name)) });
}

function createMaterial(name, isRich) {
  const material = new THREE[name]();
  if (!isRich) return material;
  for (const map of MAPS.filter((key) => key in material)) material[map] = new THREE.Texture();
  for (const effect of EFFECTS.filter((key) => key in material)) material[effect] = 1;
  return material;
}

function programOf(name, isRich) {
  const shaders = [];
  const context = standInContext((suffix, text) =>
    shaders.push({ name: `${name}.${isRich ? "full" : "plain"}.${suffix}`, text }),
  );
  const renderer = new THREE.WebGLRenderer({
    context,
    canvas: { width: 1, height: 1, style: {}, addEventListener() {} },
  });
  renderer.shadowMap.enabled = isRich;
  const lights = [new THREE.DirectionalLight(), new THREE.PointLight(), new THREE.SpotLight()];
  for (const light of lights) light.castShadow = isRich;
  const scene = new THREE.Scene().add(
    new THREE.Mesh(new THREE.BoxGeometry(), createMaterial(name, isRich)),
    ...lights,
  );
  renderer.compile(scene, new THREE.PerspectiveCamera());
  return shaders;
}

/** Each material twice: bare, and with maps, effects and shadows. */
export function threePrograms() {
  return MATERIALS.flatMap((name) => [...programOf(name, false), ...programOf(name, true)]);
}

/** The same shaders, as programs. */
export function threePairs() {
  const shaders = threePrograms();
  return shaders
    .filter(({ name }) => name.endsWith(".vert"))
    .map(({ name, text }) => ({
      name: name.slice(0, -".vert".length),
      vertex: text,
      fragment: shaders.find((other) => other.name === name.replace(/vert$/, "frag")).text,
    }));
}
