/**
 * V8 forgets a shape once no object has it, and with the shape all optimized code that relies on
 * it. A full collection between two compiles would then make the next ones several times slower.
 * So the shapes of hot paths that no literal holds, such as those of classes, each keep a sample.
 */

const samples = new Map<() => object, object>();

/** `create` makes blank instances, once. */
export function keepShapes(create: () => object): void {
  if (!samples.has(create)) samples.set(create, create());
}
