/** The settings that an editor sends. They are checked, since users type them by hand. */
import type { EnvironmentName } from "@x/compiler";
import type { HlslVersion } from "@x/hlsl-parser";
import { isTargetName, STAGES, type Stage, type TargetName } from "@x/intermediate";

export interface Settings {
  readonly environment?: EnvironmentName | "none";
  readonly stage?: Stage;
  readonly target?: TargetName;
  readonly includeFolders?: readonly string[];
  readonly defines?: Readonly<Record<string, string | number | null>>;
  readonly defaultVersion?: number | string;
  readonly entryPoint?: string;
  readonly hlslVersion?: HlslVersion;
  readonly enable16BitTypes?: boolean;
}

type Rule = [expected: string, test: (value: unknown) => boolean];

const isString = (value: unknown): value is string => typeof value === "string";
const isScalar = (value: unknown): boolean => isString(value) || typeof value === "number";
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const oneOf = (values: readonly unknown[]): Rule => [
  `one of ${values.map((value) => JSON.stringify(value)).join(", ")}`,
  (value) => values.includes(value),
];

const RULES = new Map<string, Rule>(
  Object.entries({
    environment: oneOf(["none", "webgl", "three", "shadertoy", "gl-transitions"]),
    stage: oneOf(STAGES),
    target: [
      '"none", "opengl", or "vulkan1.0" to "vulkan1.4"',
      (value) => isString(value) && isTargetName(value),
    ],
    includeFolders: ["a list of paths", (value) => Array.isArray(value) && value.every(isString)],
    defines: [
      "a table of names and values",
      (value) =>
        isObject(value) &&
        Object.entries(value).every(
          ([name, body]) => /^\D/.test(name) && (body === null || isScalar(body)),
        ),
    ],
    defaultVersion: ['a version, such as 450 or "300es"', isScalar],
    entryPoint: ["a name", isString],
    hlslVersion: oneOf(["2018", "2021", "202x"]),
    enable16BitTypes: oneOf([true, false]),
  } satisfies Record<keyof Settings, Rule>),
);

/** Reads the `xshade` section. Null if there is none; a bad setting is left out and described. */
export function readSettings(sent: unknown): { settings: Settings; problems: string[] } | null {
  if (!isObject(sent) || !isObject(sent.xshade)) return null;
  const settings: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [name, value] of Object.entries(sent.xshade)) {
    const rule = RULES.get(name);
    if (!rule) problems.push(`There is no setting xshade.${name}.`);
    else if (rule[1](value)) settings[name] = value;
    else if (value !== null) problems.push(`The setting xshade.${name} must be ${rule[0]}.`);
  }
  return { settings, problems };
}
