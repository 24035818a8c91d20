import { expect, test } from "vitest";
import { BUILD_FLAGS } from "../src/build/settings.js";
import { FLAGS as DXC_FLAGS } from "../src/dxc/flags.js";
import { helpMarkdown } from "../src/flags/help.js";
import { FORMAT_FLAGS } from "../src/format/settings.js";
import { MINIFY_FLAGS } from "../src/minify/settings.js";
import { FLAGS } from "../src/glslang/flags.js";
import { FLAGS as GLSLC_FLAGS } from "../src/glslc/flags.js";

test("docs/reference/flags.md lists every flag", async () => {
  const page = [
    "# Flags\n",
    "<!-- Generated from the tables of flags: `pnpm --filter @x/cli test flags-page -u`. -->\n",
    "[The command line](../command-line.md) describes files, streams and exit statuses.\n",
    "## xshade\n",
    helpMarkdown([...FLAGS, BUILD_FLAGS]),
    "## xshade format\n",
    helpMarkdown([FORMAT_FLAGS]),
    "## xshade minify\n",
    helpMarkdown([MINIFY_FLAGS]),
    "## xshade-glslc\n",
    helpMarkdown(GLSLC_FLAGS),
    "## xshade-dxc\n",
    helpMarkdown(DXC_FLAGS),
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../../docs/reference/flags.md");
});

test.each([[[...FLAGS, BUILD_FLAGS]], [GLSLC_FLAGS], [DXC_FLAGS]])(
  "no two flags share a name: %#",
  (groups) => {
    const names = groups.flatMap(({ flags }) => flags.flatMap((flag) => flag.names));
    expect(names).toEqual([...new Set(names)]);
  },
);
