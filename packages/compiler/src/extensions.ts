/** Holds a module to the SPIR-V extensions that the caller allows. */
import { decode } from "@x/preprocessor";
import { Op } from "@x/spirv/encoding";

const HEADER_WORDS = 5;
const SPIRV_1_6 = 0x10600;

/** A module names it even in the version that took it in. */
const DEMOTE = "SPV_EXT_demote_to_helper_invocation";

/** They ask nothing of a device: another option wanted them, or every driver has them. */
const ALWAYS_ALLOWED = [
  "SPV_GOOGLE_hlsl_functionality1",
  "SPV_GOOGLE_user_type",
  "SPV_GOOGLE_decorate_string",
  "SPV_KHR_non_semantic_info",
  "SPV_KHR_relaxed_extended_instruction",
  "SPV_KHR_storage_buffer_storage_class",
];

export function forbiddenExtensions(spirv: Uint32Array, allowed: readonly string[]): string[] {
  const used: string[] = [];
  for (let at = HEADER_WORDS; at < spirv.length; at += spirv[at] >>> 16) {
    const opcode = spirv[at] & 0xffff;
    // Decoding drops the NULs that end a name.
    if (opcode === Op.Extension)
      used.push(decode(spirv.slice(at + 1, at + (spirv[at] >>> 16)).buffer));
    else if (opcode !== Op.Capability) break;
  }
  const isAllowed = (name: string) =>
    ALWAYS_ALLOWED.includes(name) ||
    (name === DEMOTE && spirv[1] >= SPIRV_1_6) ||
    allowed.includes(name) ||
    (allowed.includes("KHR") && name.startsWith("SPV_KHR_"));
  return used.filter((name) => !isAllowed(name));
}
