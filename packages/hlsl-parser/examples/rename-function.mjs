// Renames a function and its calls, and leaves alone whatever else has that name.
import { rename } from "@x/hlsl-parser/edit";

const shader = `float fade(float x) { return x * x; } // fade
namespace ui { float fade(float x) { return 1 - x; } }
float both(float x) { return fade(x) + ui::fade(x); }`;

const { ok, source, diagnostics } = rename(shader, "fade", "ease");
console.log(ok ? source : diagnostics[0].message);
