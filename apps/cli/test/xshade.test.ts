import { readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { BAD, GOOD, INCLUDING, sandbox } from "./sandbox.js";

const example = (name) => readFileSync(new URL(`../../../examples/${name}`, import.meta.url));

describe("compiling", () => {
  test("-V writes STAGE.spv, and names the file on standard error", async () => {
    const { xshade, bytes } = sandbox({ "a.frag": GOOD });
    expect(await xshade("-V", "a.frag")).toEqual({ status: 0, stdout: "", stderr: "a.frag\n" });
    expect(bytes("frag.spv").readUInt32LE(0)).toBe(0x07230203);
  });

  test("a mistake gives its line, status 2, and leaves the old output", async () => {
    const { xshade, text, list } = sandbox({ "a.frag": BAD, "a.spv": "old" });
    const { status, stderr } = await xshade("-V", "a.frag", "-o", "a.spv");
    expect([status, text("a.spv"), list()]).toEqual([2, "old", ["a.frag", "a.spv"]]);
    expect(stderr).toMatch(/^ERROR: a\.frag:3: .*missing/m);
  });

  test("a link error gives status 3", async () => {
    expect((await sandbox({ "a.frag": "#version 450\n" }).xshade("-V", "a.frag")).status).toBe(3);
  });

  test.each([
    [["--auto-map-location"], "did you mean '--auto-map-locations'"],
    [["-o", "x", "a.frag"], "-o needs a module"],
    [["-V", "-G", "a.frag"], "not both"],
    [["-S", "pixel", "a.frag"], "'pixel' is not a stage"],
    [["--target-env"], "needs one of vulkan1.0"],
    [["--vn", "x[1];", "-V", "a.frag"], "not a C identifier"],
    [["b.frag"], "cannot read 'b.frag'"],
    [["-V", "a.frag", "-o", "no/a.spv"], "cannot write 'no/a.spv'"],
  ])("%j is refused with status 1", async (args, message) => {
    const { status, stderr } = await sandbox({ "a.frag": GOOD }).xshade(...args);
    expect(status).toBe(1);
    expect(stderr).toContain(message);
  });

  test("a .conf file sets limits, and -c prints one", async () => {
    const { xshade, write } = sandbox({
      "a.frag": GOOD.replace("}", "float a[gl_MaxDrawBuffers - 4]; }"),
    });
    write(
      "small.conf",
      (await xshade("-c")).stdout.replace(/MaxDrawBuffers \d+/, "MaxDrawBuffers 4"),
    );
    expect([
      (await xshade("a.frag")).status,
      (await xshade("a.frag", "small.conf")).status,
    ]).toEqual([0, 2]);
  });
});

describe("the calls of editors and RenderDoc", () => {
  test("-C FILE prints ERROR: 0:LINE: on standard output", async () => {
    const { status, stdout } = await sandbox({ "a.frag": BAD }).xshade("-C", "a.frag");
    expect([status, /^ERROR: 0:(\d+): .+$/m.exec(stdout)?.[1]]).toEqual([2, "3"]);
  });

  test("--stdin -S STAGE", () => {
    const { status, stdout } = sandbox().spawn(["--stdin", "-S", "frag"], { input: BAD });
    expect([status, /^ERROR: 0:(\d+): /m.exec(stdout.toString())?.[1]]).toEqual([2, "3"]);
  });

  test("-g -V -o OUT IN -S STAGE keeps the source in the module", async () => {
    const { xshade, text } = sandbox({ input: GOOD });
    expect((await xshade("-g", "-V", "-o", "output", "input", "-S", "frag")).status).toBe(0);
    expect(text("output")).toContain(GOOD);
  });
});

describe("diagnostics", () => {
  test("a terminal gets a coloured frame, unless NO_COLOR is set", async () => {
    const { terminal } = sandbox({ "a.frag": BAD });
    for (const [name, value] of Object.entries({ TERM: "xterm", FORCE_COLOR: "", NO_COLOR: "" }))
      vi.stubEnv(name, value);
    const coloured = (await terminal("a.frag")).stdout;
    vi.stubEnv("NO_COLOR", "1");
    const plain = (await terminal("a.frag")).stdout;
    vi.unstubAllEnvs();
    expect([coloured.includes("\x1b["), plain.includes("\x1b[")]).toEqual([true, false]);
    expect(plain).toContain("missing = 1;");
  });

  test("json is one array, and nothing else", async () => {
    const { stdout } = await sandbox({ "a.frag": BAD, "b.frag": BAD }).xshade(
      "--diagnostics",
      "json",
      "a.frag",
      "b.frag",
    );
    expect(JSON.parse(stdout)).toMatchObject([
      { file: "a.frag", start: { line: 3 } },
      { file: "b.frag" },
    ]);
  });
});

describe("outputs", () => {
  test("-x and --vn hold the module's words", async () => {
    const { xshade, text, bytes } = sandbox({ "a.frag": GOOD });
    await xshade("-V", "a.frag");
    await xshade("-V", "--vn", "shader", "-o", "a.h", "a.frag");
    expect(text("a.h")).toContain("const uint32_t shader[] = {");
    expect(Buffer.from(Uint32Array.from(text("a.h").match(/0x\w{8}/g)!, Number).buffer)).toEqual(
      bytes("frag.spv"),
    );
  });

  test("a depfile lists includes, and escapes what Make would read", async () => {
    const { xshade, text } = sandbox({ "my $dir/a#.frag": INCLUDING, "my $dir/lib/a.h": "" });
    await xshade("-V", "--depfile", "a.d", "-o", "a.spv", "my $dir/a#.frag");
    expect(text("a.d")).toBe("a.spv: my\\ $$dir/a\\#.frag my\\ $$dir/lib/a.h\n");
  });

  test("-o writes to devices and through links without replacing them", async () => {
    const { xshade, spawn, bytes } = sandbox({ "a.frag": GOOD, "real.spv": "" });
    symlinkSync("real.spv", "link.spv");
    await xshade("-V", "a.frag", "-o", "link.spv");
    expect(spawn(["-V", "a.frag", "-o", "/dev/stdout"]).stdout).toEqual(bytes("real.spv"));
    expect([
      (await xshade("-V", "a.frag", "-o", "/dev/null")).status,
      statSync("/dev/null").isFile(),
    ]).toEqual([0, false]);
  });

  test("--reflect-json has an entry for each module", async () => {
    const { xshade, text } = sandbox({ "a.frag": GOOD });
    await xshade("-V", "a.frag", "--reflect-json", "a.json");
    expect(JSON.parse(text("a.json"))).toMatchObject([
      { outputs: [{ name: "color", location: 0 }] },
    ]);
  });

  test("--spirv-val warns when there is no validator", () => {
    const { status, stderr } = sandbox({ "a.frag": GOOD }).spawn(["-V", "--spirv-val", "a.frag"], {
      env: { PATH: "" },
    });
    expect([status, stderr.toString()]).toEqual([
      0,
      expect.stringContaining("WARNING: --spirv-val"),
    ]);
  });

  test("--include-root refuses a link that leads outside", async () => {
    const { xshade } = sandbox({ "src/a.frag": INCLUDING, "outside/a.h": "" });
    symlinkSync("../outside", "src/lib");
    expect([
      (await xshade("src/a.frag")).status,
      (await xshade("--include-root", "src", "src/a.frag")).status,
    ]).toEqual([0, 2]);
  });
});

describe("intermediate files", () => {
  test.each(["triangle.vert", "histogram.comp", "blur.frag.hlsl"])(
    "%s gives the same bytes in two processes",
    (name) => {
      const { spawn, bytes } = sandbox({ [name]: example(name) });
      spawn(["-V", "-e", "main", name, "-o", "direct.spv"]);
      spawn(["-V", "-e", "main", name, "--emit-ir", "a.xir"]);
      spawn(["-V", "a.xir", "-o", "stored.spv"]);
      expect(bytes("stored.spv")).toEqual(bytes("direct.spv"));
    },
  );

  test.each([
    ["cut short", (text) => text.slice(0, 500), "not JSON, or it is cut short"],
    ["changed", (text) => text.replace('"color"', '"colour"'), "checksum"],
    [
      "edited to nonsense",
      (text) =>
        text.replace(/"checksum":"\w+",/, "").replace('"constant","type":0', '"constant","type":1'),
      "ill-formed",
    ],
    ["newer", (text) => text.replace('"version":2,', '"version":99,'), "format version 99"],
  ])("a file that is %s gets a clear error", async (_, damage, message) => {
    const { xshade, text, write, list } = sandbox({ "a.frag": GOOD });
    await xshade("-V", "a.frag", "--emit-ir", "a.xir");
    write("a.xir", damage(text("a.xir")));
    const { status, stderr } = await xshade("-V", "a.xir");
    expect([status, stderr, list()]).toEqual([
      2,
      expect.stringContaining(message),
      ["a.frag", "a.xir"],
    ]);
  });

  test("a unit keeps the target that it was checked for", async () => {
    const { xshade } = sandbox({ "a.frag": GOOD });
    await xshade("-G", "a.frag", "--emit-ir", "a.xir");
    expect((await xshade("-V", "a.xir")).stderr).toContain("another target");
  });
});

describe("where glslang differs", () => {
  const NEEDS_A = "#version 450\n#ifndef A\n#error no A\n#endif\nvoid main() {}";

  test.each([
    [["-DA", "a.frag"], 0],
    [["-P#define A", "a.frag"], 0],
    [["-DA", "-UA", "a.frag"], 2],
    [["-D", "-e", "main", "good.frag"], 0],
    [["-D", "-e", "main", "bad.frag"], 2],
  ])("%j checks the shader without -l or -V", async (args, status) => {
    const { xshade } = sandbox({
      "a.frag": NEEDS_A,
      "good.frag": "float4 main() : SV_Target { return 1; }",
      "bad.frag": "float4 main() : SV_Target { return missing; }",
    });
    expect((await xshade(...args)).status).toBe(status);
  });

  test("a block whose offsets would wrap around is refused", async () => {
    const block = "#version 450\nuniform U { float a[256 / 0]; float b; };\nvoid main() {}";
    const { status, stderr } = await sandbox({ "a.frag": block }).xshade("-V", "--amb", "a.frag");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/a\.frag:2: .*2147483647 scalar/)]);
  });
});
