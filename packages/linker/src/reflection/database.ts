/** The active resources of a program, as OpenGL's program interface queries list them. */

export interface ReflectionListOptions {
  /** Give every array index in a name, as OpenGL does. */
  strictArraySuffix?: boolean;
  /** End the name of an array of scalars, vectors or matrices in `[0]`. */
  basicArraySuffix?: boolean;
  /** List the interface of the first and last stages present, not of vertex and fragment. */
  intermediateIo?: boolean;
  /** List buffer blocks and their members apart from uniforms. */
  separateBuffers?: boolean;
  /** List the unused members of an active block too. */
  allBlockVariables?: boolean;
  /** List the members of input and output blocks, not the blocks. */
  unwrapIoBlocks?: boolean;
  /** List unused inputs and outputs too. */
  allIoVariables?: boolean;
  /** Count std140 and shared uniform blocks as active, used or not. */
  sharedStd140UniformBlocks?: boolean;
  /** The same for buffer blocks. */
  sharedStd140BufferBlocks?: boolean;
}

export interface Entry {
  readonly name: string;
  readonly offset: number;
  readonly glType: number;
  /** The elements of a variable, or the bytes of a block. */
  size: number;
  /** The block that holds a variable, or a block's own index. */
  readonly index: number;
  readonly binding: number;
  /** One bit for each stage that uses it. */
  stages: number;
  counter?: number;
  readonly members?: number;
  readonly arrayStride?: number;
  readonly topLevelArrayStride?: number;
}

/** Entries by name, in the order that they were first met. */
export type Section = Map<string, Entry>;

export interface Database {
  readonly options: ReflectionListOptions;
  readonly uniforms: Section;
  readonly uniformBlocks: Section;
  readonly bufferVariables: Section;
  readonly bufferBlocks: Section;
  readonly inputs: Section;
  readonly outputs: Section;
}

/** A name that is met again gains the new stage, and the larger of the two sizes. */
export function record(section: Section, entry: Entry): Entry {
  const known = section.get(entry.name) ?? entry;
  section.set(entry.name, known);
  known.stages |= entry.stages;
  // A use of the first element leaves an array of unknown size at 0.
  if (entry.size > 1) known.size = Math.max(known.size, entry.size);
  return known;
}
