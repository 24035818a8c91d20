/** A resource is a texture, a sampler or a buffer: something that the host binds. */
import {
  containsType,
  innermostElement,
  isResourceStorage,
  type Expression,
  type Type,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { isLocal } from "../tree/effects.js";

export interface ResourceTypes {
  readonly isResource: (type: Type) => boolean;
  /** Whether it is one, or has one as an element or a member. */
  readonly holdsResource: (type: Type) => boolean;
  /** Whether the host binds it, or its elements. */
  readonly isBound: (variable: Variable) => boolean;
}

export function resourceTypesOf({ globals }: Unit): ResourceTypes {
  const otherBlocks = new Set(
    globals
      .filter(({ qualifier }) => ["input", "output", "shared"].includes(qualifier.storage))
      .map(({ type }) => innermostElement(type)),
  );
  const isResource = (type: Type): boolean =>
    type.kind === "block"
      ? !otherBlocks.has(type) && !type.members.some(({ qualifier }) => qualifier.builtIn)
      : ["image", "sampler", "samplerShadow"].includes(type.kind);
  return {
    isResource,
    holdsResource: (type) => containsType(type, isResource),
    isBound: (variable) =>
      isResourceStorage(variable.qualifier.storage) &&
      !isLocal(variable) &&
      isResource(innermostElement(variable.type)),
  };
}

/** `sampler2D(texture, sampler)`. */
export function isCombination(node: Expression): boolean {
  return node.kind === "construct" && node.type.kind === "image" && node.args.length === 2;
}
