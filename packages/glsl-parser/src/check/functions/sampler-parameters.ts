/** With `autoSampledTextures` each texture carries its sampler, so none is passed to a function. */
import { innermostElement, walkTree, type Type, type Unit } from "@x/intermediate";

export function isSampler(type: Type): boolean {
  const { kind } = innermostElement(type);
  return kind === "sampler" || kind === "samplerShadow";
}

const withoutSamplers = <T extends { type: Type }>(list: readonly T[]): T[] =>
  list.filter(({ type }) => !isSampler(type));

/** Once all calls are resolved. A function's mangled name still tells its overloads apart. */
export function dropSamplerParameters(unit: Unit): void {
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "call") Object.assign(node, { args: withoutSamplers(node.args) });
      if (node.kind !== "call" && node.kind !== "function") return;
      const signature = node.kind === "call" ? node.callee : node.signature;
      Object.assign(signature, { parameters: withoutSamplers(signature.parameters) });
    });
  }
}
