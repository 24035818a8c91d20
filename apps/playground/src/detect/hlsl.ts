/** The functions of an HLSL text that can be entry points, and their stages. */
import { parse, type FunctionDeclaration, type Suffix, type TypeSpecifier } from "@x/hlsl-parser";
import { listEntryPoints, type MarkedEntryPoint } from "@x/hlsl-parser/check";
import type { Stage } from "@x/intermediate";

/** In order: a mesh shader has `numthreads` too, and a hull shader `domain`. */
const ATTRIBUTE_STAGES: readonly [string, Stage][] = [
  ["patchconstantfunc", "tessellation-control"],
  ["domain", "tessellation-evaluation"],
  ["maxvertexcount", "geometry"],
  ["outputtopology", "mesh"],
  ["numthreads", "compute"],
];

/** In order: a vertex shader may write a `COLOR` beside its position. */
const OUTPUT_STAGES: readonly [RegExp, Stage][] = [
  [/^(SV_)?Position0?$/i, "vertex"],
  [/^(SV_Target|SV_Depth|COLOR)/i, "fragment"],
];

type Structs = ReadonlyMap<string, string[]>;

const semanticsIn = (suffixes: Suffix[]): string[] =>
  suffixes.flatMap((suffix) => (suffix.kind === "semantic" ? suffix.name : []));

function stageOf(node: FunctionDeclaration, structs: Structs): Stage | undefined {
  const attributes = node.attributes.map(({ name }) => name.toLowerCase());
  const marked = ATTRIBUTE_STAGES.find(([name]) => attributes.includes(name));
  if (marked) return marked[1];
  const outputs = node.parameters.filter(({ modifiers }) =>
    modifiers.some((modifier) => modifier.kind === "keyword" && modifier.name === "out"),
  );
  const membersOf = (type: TypeSpecifier) =>
    (type.kind === "typeName" && structs.get(type.name)) || [];
  const written = [node, ...outputs].flatMap(({ suffixes, specifier }) => [
    ...semanticsIn(suffixes),
    ...membersOf(specifier),
  ]);
  return OUTPUT_STAGES.find(([clue]) => written.some((name) => clue.test(name)))?.[1];
}

/** In the order of the source. */
export function hlslEntryPoints(source: string): MarkedEntryPoint[] {
  const { tree } = parse(source, { hlslVersion: "2021" });
  const found = listEntryPoints(tree);
  const structs = new Map<string, string[]>();
  for (const node of tree.declarations) {
    if (node.kind === "variables" && node.specifier.kind === "struct") {
      const declarators = node.specifier.members?.flatMap((member) =>
        member.kind === "variables" ? member.declarators : [],
      );
      structs.set(
        node.specifier.name,
        semanticsIn(declarators?.flatMap(({ suffixes }) => suffixes) ?? []),
      );
    }
    if (node.kind !== "function" || !node.body || found.some(({ name }) => name === node.name))
      continue;
    const stage = stageOf(node, structs) ?? (node.name === "main" ? "fragment" : undefined);
    if (stage) found.push({ name: node.name, stage });
  }
  return found;
}
