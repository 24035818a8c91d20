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
  // The caller may change its options while this waits.
  const { include: fetch, ...own } = { ...options, defines: { ...options.defines } };
  const answers = new Map<string, Answer>();
  const include: IncludeResolver = (name, { includers, ...request }) => {
    let key = JSON.stringify([name, request.from, request.system]);
    const chainKey = key + JSON.stringify(includers);
    for (const known of [key, chainKey]) if (answers.has(known)) return answers.get(known);
    const answer = fetch?.(name, {
      ...request,
      // An answer that looked at them holds only under these includers.
      get includers() {
        key = chainKey;
        return includers;
      },
    });
    if (!(answer instanceof Object && "then" in answer)) return answers.set(key, answer).get(key);
    throw new Pending(answer.then((found) => answers.set(key, found)));
  };
  for (;;) {
    try {
      return compile(source, { ...own, include });
    } catch (error) {
      if (!(error instanceof Pending)) throw error;
      await error.ready;
    }
  }
}
