/** The formats of storage textures. */

export interface Format {
  readonly name: string;
  readonly components: number;
  /** The feature that a device needs to use it at all, and to both read and write it. */
  readonly feature?: string;
  readonly readWriteFeature?: string;
  readonly canReadWrite: boolean;
}

const [TIER_1, TIER_2] = ["texture-formats-tier1", "texture-formats-tier2"];

/** By the ending of a format's name in GLSL. */
const ENDINGS = { "": "unorm", _snorm: "snorm", f: "float", i: "sint", ui: "uint" };

const PACKED: Record<string, [name: string, components: number]> = {
  r11f_g11f_b10f: ["rg11b10ufloat", 3],
  rgb10_a2: ["rgb10a2unorm", 4],
  rgb10_a2ui: ["rgb10a2uint", 4],
};

function regularFormat(channels: string, bits: number, kind: string): Format {
  const isWide = channels === "rgba";
  const isNormalized = kind === "unorm" || kind === "snorm";
  const isCore = bits === 32 || (isWide && !(bits === 16 && isNormalized));
  const isWord = bits === 32 && channels === "r";
  return {
    name: `${channels}${bits}${kind}`,
    components: channels.length,
    feature: isCore ? undefined : TIER_1,
    readWriteFeature: isWord ? undefined : TIER_2,
    canReadWrite: channels !== "rg" && kind !== "snorm" && !(bits === 16 && isNormalized),
  };
}

let formats: Map<string, Format> | undefined;

function allFormats(): Map<string, Format> {
  const all = new Map<string, Format>();
  for (const channels of ["r", "rg", "rgba"])
    for (const bits of [8, 16, 32])
      for (const [ending, kind] of Object.entries(ENDINGS))
        all.set(channels + bits + ending, regularFormat(channels, bits, kind));
  for (const [glsl, [name, components]] of Object.entries(PACKED))
    all.set(glsl, { name, components, feature: TIER_1, canReadWrite: false });
  return all;
}

export function formatNamed(glsl: string): Format | undefined {
  return (formats ??= allFormats()).get(glsl);
}
