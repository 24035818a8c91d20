/** Makes the minifier's tree from a syntax tree that has been checked. */
import { fileAt } from "@x/diagnostics";
import type { SyntaxTree } from "@x/glsl-parser";
import { compact } from "../text/compact.js";
import type { Preface } from "../text/drivers.js";
import { buildStatement, directives } from "./build-statement.js";
import { Builder, Unsupported } from "./builder.js";
import type { Findings } from "./findings.js";
import { NONE, Precision, type Module, type Statement } from "./nodes.js";

function versionLine({ versionDirective, version, profile }: SyntaxTree): string {
  if (!versionDirective) return "";
  return `#version ${version}${version < 150 || profile === "core" ? "" : ` ${profile}`}`;
}

/** Where the main file has, or includes, what is at a position. A preamble is before its start. */
function placeInMainFile({ sources }: SyntaxTree, position: number): number {
  if (position < sources.files[0].text.length) return position;
  for (let file = fileAt(sources, position); file?.base; file = fileAt(sources, position))
    position = file.includedAt;
  return position;
}

function buildItems(builder: Builder, tree: SyntaxTree, prefaces: readonly Preface[]): Statement[] {
  const items: Statement[] = [];
  let next = 0;
  for (let index = 0; index < tree.items.length; index++) {
    const item = tree.items[index];
    const start = placeInMainFile(tree, item.start);
    for (; next < prefaces.length && prefaces[next].start <= start; next++) {
      items.push(directives(compact(prefaces[next].text)));
      for (const type of prefaces[next].types)
        builder.setDefaultPrecision(type, Precision.mediumOrHigh);
    }
    if (next > 0 && start < prefaces[next - 1].end) continue;
    buildStatement(builder, item, start >= 0 ? items : []);
    if (start >= 0) continue;
    // What a preamble declares is the host's, and is not written.
    for (const entity of builder.entities) {
      entity.fixed = entity.pinned = true;
      entity.declarations = NONE;
    }
  }
  return items;
}

const isPrototype = ({ bodies }: Statement): boolean => bodies.length === 1;

/** `prefaces` are kept as text, in place of the items in them. */
export function buildModule(
  tree: SyntaxTree,
  findings: Findings,
  prefaces: readonly Preface[],
  reserved: readonly string[],
): Module {
  const builder = new Builder(findings, tree.profile === "es");
  const isFragment = tree.stage === "fragment";
  builder.setDefaultPrecision("int", isFragment ? Precision.mediump : Precision.highp);
  if (!isFragment) builder.setDefaultPrecision("float", Precision.highp);
  for (const item of tree.items)
    if (item.kind === "function-prototype") (builder.prototyped ??= new Set()).add(item.name.name);
  const items = buildItems(builder, tree, prefaces);
  const { entities, called, exact } = builder;
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    // What has no body here has it in another unit of the stage.
    if (entity.role === "function") entity.fixed ||= entity.declarations.every(isPrototype);
    // It hides a built-in function from some of the code, so no code may move.
    if (entity.fixed && entity.role !== "field" && called.includes(entity.name))
      throw new Unsupported();
    // Bindings and locations that are assigned in order must not shift.
    if (entity.role === "input" && tree.target.api !== "none") entity.pinned = true;
  }
  return { header: versionLine(tree), items, entities, exact, reserved };
}
