export interface ComputeBuffer {
  binding: number;
  words: Uint32Array;
  uniform?: boolean;
}

export interface ComputeDevice {
  /** One shader at a time. After a crash of the driver, which rejects, the next gets a new one. */
  run(spirv: Uint32Array, buffers: readonly ComputeBuffer[]): Promise<Uint32Array[]>;
  close(): void;
}

export function canRunCompute(): boolean;

/** Gives what each buffer holds afterwards. */
export function runCompute(
  spirv: Uint32Array,
  buffers: readonly ComputeBuffer[],
  options?: { entryPoint?: string; workgroups?: number },
): Uint32Array[];

export function openDevice(): ComputeDevice;
