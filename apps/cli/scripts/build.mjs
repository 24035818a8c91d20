// Bundles the command and fills its code cache. It prints only what goes wrong.
import { build } from "rolldown";
import bundles from "./bundles.mjs";

for (const bundle of bundles) await build(bundle);
await import("./warm-cache.cjs");
