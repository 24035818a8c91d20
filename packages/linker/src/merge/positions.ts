/** A merged stage has one source table, so the positions of each later unit move past the others. */
import { NO_POSITION, type Position } from "@x/diagnostics";
import { hasMembers, innermostElement, walkTree, type Unit, type Variable } from "@x/intermediate";

interface Placed {
  at: Position;
}

function placedThings(unit: Unit): Set<Placed> {
  const things = new Set<Placed>();
  const addVariable = (variable: Variable): void => {
    things.add(variable);
    const type = innermostElement(variable.type);
    if (hasMembers(type)) for (const thing of [type, ...type.members]) things.add(thing);
  };
  unit.globals.forEach(addVariable);
  for (const item of unit.items) {
    walkTree(item, (node) => {
      things.add(node);
      if (node.kind === "symbol" || node.kind === "declaration") addVariable(node.variable);
      if (node.kind === "call") things.add(node.callee);
      if (node.kind === "function") {
        things.add(node.signature);
        node.signature.parameters.forEach(addVariable);
      }
    });
  }
  return things;
}

export function adoptSources(target: Unit, unit: Unit): void {
  const { files } = target.sources;
  const last = files[files.length - 1];
  const distance = last.base + last.text.length + 1;
  const moved = (at: Position): Position => (at === NO_POSITION ? at : at + distance);
  for (const thing of placedThings(unit)) thing.at = moved(thing.at);
  for (const item of unit.items) if (item.kind === "function") item.endAt = moved(item.endAt);
  for (const file of unit.sources.files) {
    files.push({ ...file, base: moved(file.base), includedAt: moved(file.includedAt) });
  }
}
