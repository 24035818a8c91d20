export interface Writer {
  write(text: string): unknown;
  /** True on a terminal, as on Node's own streams. */
  readonly isTTY?: boolean;
}

export interface Io {
  readonly stdout: Writer;
  readonly stderr: Writer;
}

/** glslang's exit statuses. */
export const Exit = { success: 0, usage: 1, compile: 2, link: 3 } as const;

/** A mistake in the command line, or a file that cannot be read or written. */
export class CommandError extends Error {}

/** Turns a `CommandError` into its message and status; any other error is a bug, and goes on. */
export function reportFailure(error: unknown, prefix: string, io: Io): number {
  if (!(error instanceof CommandError)) throw error;
  io.stderr.write(`${prefix} ${error.message}\n`);
  return Exit.usage;
}
