/** Printing, clocks, hints to the optimizer, and AMD's cube map helpers. */
import { containsType, isOpaque, type Type } from "@x/intermediate";
import { extension, INTS } from "../columns.js";
import { reportArgument } from "../operands.js";
import { type Row, sharing, type CallSite } from "../row.js";

function checkMessage(site: CallSite): void {
  const isData = (type: Type): boolean =>
    !isOpaque(type) && type.kind !== "string" && type.kind !== "void";
  const index = site.args.findIndex(
    ({ type }, i) => i > 0 && containsType(type, (part) => !isData(part)),
  );
  if (index > 0) reportArgument(site, index, "a value that can be stored in memory");
}

export function utilityRows(): Row[] {
  return [
    { names: "debugPrintfEXT", sig: "void(string, ...)", extensions: ["GL_EXT_debug_printf"] },
    {
      names: "abortEXT",
      sig: "void(string?, ...)",
      extensions: ["GL_EXT_abort"],
      check: checkMessage,
    },
    ...sharing(extension("GL_ARB_shader_clock", 110), [
      { names: "clockARB", sig: "uint64_t()" },
      { names: "clock2x32ARB", sig: "uvec2()", op: "clockARB" },
    ]),
    ...sharing(extension("GL_EXT_shader_realtime_clock", 450), [
      { names: "clockRealtimeEXT", sig: "uint64_t()" },
      { names: "clockRealtime2x32EXT", sig: "uvec2()", op: "clockRealtimeEXT" },
    ]),
    ...sharing(extension("GL_EXT_expect_assume", 140, 310), [
      { names: "assumeEXT", sig: "void(bool)" },
      { names: "expectEXT", sig: "T(T, T)", over: ["bool", ...INTS] },
    ]),
    ...sharing(extension("GL_AMD_gcn_shader", 440), [
      { names: "cubeFaceIndexAMD", sig: "float(vec3)" },
      { names: "cubeFaceCoordAMD", sig: "vec2(vec3)" },
      { names: "timeAMD", sig: "uint64_t()" },
    ]),
  ];
}
