/** Turns what a diagnostic suggests into edits. Each is tried, and offered only if it helps. */
import { closestName, type Diagnostic } from "@x/diagnostics";
import { applyEdits } from "@x/syntax/edit";
import { type CodeAction, CodeActionKind } from "vscode-languageserver-types";
import type { Shader } from "../shader.js";
import { endOf, type Token, tokenize } from "../text/tokens.js";
import { placeRange, reported, toProtocol } from "./diagnostics.js";
import { rangeIn, type Request } from "./request.js";

interface Fix {
  readonly title: string;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

interface Subject {
  readonly diagnostic: Diagnostic;
  /** Of the whole file, without comments. */
  readonly tokens: readonly Token[];
  /** Those in the diagnostic's range. */
  readonly inRange: readonly Token[];
  readonly text: string;
}

/** A request for the whole of a broken file must not check it once for each error. */
const MOST_DIAGNOSTICS = 5;

function respell({ diagnostic, inRange }: Subject, meant: string): Fix | undefined {
  const words = inRange.filter(({ kind }) => kind === "word");
  const word = words.findLast(
    ({ text }) => diagnostic.message.includes(text) && closestName(text, [meant]),
  );
  return (
    word && { title: `Change to '${meant}'`, start: word.offset, end: endOf(word), text: meant }
  );
}

/** The value is what follows `return` or the `=`. */
function convert({ inRange, text }: Subject, type: string): Fix | undefined {
  const tokens = inRange.filter((token) => token.text !== ";");
  const value = tokens.slice(tokens.findIndex((token) => /^(=|return)$/.test(token.text)) + 1);
  if (value.length === 0) return undefined;
  const [start, end] = [value[0].offset, endOf(value[value.length - 1])];
  return { title: `Convert to ${type}`, start, end, text: `${type}(${text.slice(start, end)})` };
}

/** Puts a line before the first token that `stays` does not keep above it. */
function addLine({ tokens, text }: Subject, line: string, stays: RegExp): Fix | undefined {
  const directiveOf = ({ directive }: Token): string =>
    directive < 0 ? "" : (/#\s*(\w*)/.exec(text.slice(directive))?.[1] ?? "");
  const start = tokens.find((token) => !stays.test(directiveOf(token)))?.offset;
  if (start === undefined) return undefined;
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const before = /[^\r\n]*$/.exec(text.slice(Math.max(start - 200, 0), start))?.[0] ?? "";
  const indentation = /^[ \t]{0,40}$/.test(before) ? before : "";
  return { title: `Add '${line}'`, start, end: start, text: line + lineEnd + indentation };
}

function setVersion(subject: Subject, line: string): Fix | undefined {
  const [hash, word] = subject.tokens;
  const title = `Use '${line}'`;
  if (word?.text !== "version") return addLine(subject, line, /^version$/);
  const last = subject.tokens.findLast(({ directive }) => directive === hash.offset) ?? word;
  return { title, start: hash.offset, end: endOf(last), text: line };
}

function addSemicolon({ diagnostic: { start } }: Subject): Fix {
  return { title: "Add ';'", start: start.offset, end: start.offset, text: ";" };
}

/** What a message or a note says, and the edit that it stands for. */
const SUGGESTIONS: readonly [RegExp, (subject: Subject, said: string) => Fix | undefined][] = [
  [/did you mean ['<](\w+)['>]/g, respell],
  [/convert it explicitly: (\w+)\(/g, convert],
  [/'(#extension \w+ : enable)'/g, (subject, line) => addLine(subject, line, /^version$/)],
  [/'(precision \w+ \w+;)'/g, (subject, line) => addLine(subject, line, /^(version|extension)$/)],
  [/'(#version [\w ]+)'/g, setVersion],
  [/^a '(;)' is missing/g, addSemicolon],
];

function fixesFor(subject: Subject): Fix[] {
  const { diagnostic } = subject;
  return [diagnostic, ...diagnostic.notes].flatMap(({ message }) =>
    SUGGESTIONS.flatMap(([pattern, fix]) =>
      [...message.matchAll(pattern)].flatMap(([, said]) => fix(subject, said) ?? []),
    ),
  );
}

/** Those that mend the diagnostic, and leave the fewest errors. */
function bestOf({ shader, path, text }: Request, { message }: Diagnostic, fixes: Fix[]): Fix[] {
  const count = ({ diagnostics }: Shader): number =>
    diagnostics.filter((each) => each.message === message).length;
  const errorsAfter = fixes.map((fix) => {
    const after = shader.withOverlay(new Map([[path, applyEdits(text, [fix])]]));
    return count(after) < count(shader) ? after.errorCount() : Infinity;
  });
  const fewest = Math.min(shader.errorCount(), ...errorsAfter);
  return fixes.filter((_, index) => errorsAfter[index] === fewest);
}

/** For the diagnostics between the request's offset and `end`. */
export function quickFixes(request: Request, end: number): CodeAction[] {
  const { workspace, shader, path, text, offset } = request;
  const file = shader.sources.files.find(({ name }) => name === path);
  const touched = reported(shader).filter(
    (each) => each.file === path && each.start.offset <= end && offset <= each.end.offset,
  );
  if (!file || touched.length === 0) return [];
  const tokens = tokenize(text).filter(({ kind }) => kind !== "comment");
  return touched.slice(0, MOST_DIAGNOSTICS).flatMap((diagnostic) => {
    const inRange = tokens.filter(
      (token) => diagnostic.start.offset <= token.offset && token.offset < diagnostic.end.offset,
    );
    const fixes = fixesFor({ diagnostic, tokens, inRange, text });
    return bestOf(request, diagnostic, fixes).map((fix, index) => {
      const edit = { range: rangeIn(file, fix.start, fix.end - fix.start), newText: fix.text };
      return {
        title: fix.title,
        kind: CodeActionKind.QuickFix,
        diagnostics: [toProtocol(workspace, diagnostic, placeRange(diagnostic))],
        isPreferred: index === 0,
        edit: { changes: { [workspace.uriOf(path)]: [edit] } },
      };
    });
  });
}
