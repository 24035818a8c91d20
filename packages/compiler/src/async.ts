/**
 * Compiling with includes that have to be waited for. The stages are synchronous, so a compile stops
 * at the first file that it lacks, and starts again once that is there. It is still in the
 * preprocessor then, and no file is fetched that a synchronous compile would not have read.
 */
import type { IncludedFile, IncludeRequest, IncludeResolver, SourceText } from "@x/preprocessor";
import { checkOptions } from "./arguments/check.js";
import type { CompileOptions } from "./options.js";

type Answer = IncludedFile | undefined;

export interface AsyncCompileOptions extends Omit<CompileOptions, "include"> {
  include?: (name: string, request: IncludeRequest) => Answer | Promise<Answer>;
}

class Pending extends Error {
  readonly ready: Promise<unknown>;

  constructor(ready: Promise<unknown>) {
    super();
    this.ready = ready;
  }
}

export async function withFetchedIncludes<Result>(
  compile: (source: SourceText, options: CompileOptions) => Result,
  source: SourceText,
  options: AsyncCompileOptions,
): Promise<Result> {
  checkOptions(options);
  const { include: fetch } = options;
  const answers = new Map<string, Answer>();
  const include: IncludeResolver = (name, request) => {
    const key = JSON.stringify([name, request.from, request.system]);
    if (answers.has(key)) return answers.get(key);
    const ready = Promise.resolve(fetch?.(name, request)).then((answer) =>
      answers.set(key, answer),
    );
    throw new Pending(ready);
  };
  for (;;) {
    try {
      return compile(source, { ...options, include });
    } catch (error) {
      if (!(error instanceof Pending)) throw error;
      await error.ready;
    }
  }
}
