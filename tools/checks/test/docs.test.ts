// Each `js` block of the manual is a whole program. A comment after `console.log` is its output.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { manualPages, ROOT } from "./workspace.js";

const pages = manualPages();

const examples = pages.flatMap(({ name, text }) =>
  Array.from(text.matchAll(/^```js\n([^]*?)^```$/gm), (match, index) => ({
    name,
    index,
    code: match[1],
  })),
);

// Inside this package, so that the examples find the built `@x` packages.
const scratch = mkdtempSync(join(ROOT, "tools/checks/node_modules/.examples-"));
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(examples)("example $index of $name prints what it says", ({ code }) => {
  const file = join(scratch, "example.mjs");
  writeFileSync(file, code);
  const printed = execFileSync(process.execPath, [file], {
    cwd: ROOT,
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  const claimed = Array.from(
    code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm),
    (match) => match[1],
  );
  expect(printed.split("\n")).toEqual(expect.arrayContaining(claimed));
});

test.each(pages)("the links of $name lead somewhere", ({ path, text }) => {
  const prose = text.replace(/^```[^]*?^```$|`[^`\n]*`/gm, "");
  const targets = Array.from(prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g), (match) => match[1]);
  expect(targets.filter((target) => !existsSync(join(dirname(path), target)))).toEqual([]);
});
