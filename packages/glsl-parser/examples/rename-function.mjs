// Renames a function and its calls, also in macros, and leaves alone whatever else has that name.
import { rename } from "@x/glsl-parser/edit";

const shader = `float noise(float x) { return fract(x); } // noise
#define GRAIN noise(0.5)
struct Layer { float noise; };
float height(Layer layer) {
  float noise = noise(layer.noise);
  return noise;
}`;

const { ok, source, diagnostics } = rename(shader, "noise", "hash");
console.log(ok ? source : diagnostics[0].message);
