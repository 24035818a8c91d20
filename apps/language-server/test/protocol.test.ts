import { expect, test } from "vitest";
import { startEditor } from "./editor.js";

const SHADER = "#version 450\nstruct S { float f; };\nfloat g(float x);\nvoid main() { g(¦1.0); }";

test("a client that offers nothing gets the protocol's first forms", async () => {
  const editor = await startEditor({}, undefined, {});
  expect(editor.initialized).toMatchObject({
    capabilities: { renameProvider: true, codeActionProvider: false },
  });
  expect((await editor.ask("hover", "a.frag", SHADER.replace("g(¦", "¦g("))).contents).toEqual({
    kind: "plaintext",
    value: "float g(float x)",
  });
  const { items } = await editor.ask("completion", "a.frag", SHADER);
  expect(Math.max(...items.map(({ kind }) => kind))).toBeLessThanOrEqual(18);
  const { signatures } = await editor.ask("signatureHelp", "a.frag", SHADER);
  expect(signatures[0].parameters).toEqual([{ label: "float x" }]);
  const symbols = await editor.ask("documentSymbol", "a.frag", SHADER);
  expect(symbols.slice(0, 2)).toMatchObject([
    { name: "S", kind: 5, location: { uri: editor.uri("a.frag") } },
    { name: "f", containerName: "S" },
  ]);
  const [twice] = await editor.check("b.frag", "#version 450\nint a;\nint a;\nvoid main() {}");
  expect(twice).not.toHaveProperty("relatedInformation");
  expect(twice.message).toContain("b.frag:2: the earlier declaration");
});

test("of a burst of keys, only the requests that are still wanted are answered", async () => {
  const editor = await startEditor();
  const textDocument = { uri: editor.uri("a.frag") };
  await editor.check("a.frag", "#version 450\nvoid main() { }");
  const position = { line: 1, character: 14 };
  const key = (version) => ({
    method: "textDocument/didChange",
    params: {
      textDocument: { ...textDocument, version },
      contentChanges: [{ range: { start: position, end: position }, text: "a" }],
    },
  });
  const ask = (id, method) => ({
    id,
    method: `textDocument/${method}`,
    params: { textDocument, position },
  });
  const burst = [
    ask("outdated", "hover"),
    ask("replaced", "completion"),
    key(2),
    ask("last", "completion"),
    key(3),
    ask("cancelled", "hover"),
    { method: "$/cancelRequest", params: { id: "cancelled" } },
  ].map((message) => JSON.stringify({ jsonrpc: "2.0", ...message }));
  let output = "";
  editor.server.stdout.on("data", (data) => (output += data));
  // One write, so that all has arrived before the server starts on any of it.
  editor.server.stdin.write(
    burst.map((body) => `Content-Length: ${body.length}\r\n\r\n${body}`).join(""),
  );
  await expect.poll(() => output, { timeout: 30_000 }).toContain("publishDiagnostics");
  const sent = output
    .split(/Content-Length: \d+\r\n\r\n/)
    .slice(1)
    .map((body) => JSON.parse(body));
  expect(sent.map(({ id, error, params }) => [id ?? params.version, error?.code])).toEqual([
    ["outdated", -32801],
    ["replaced", -32801],
    ["last", undefined],
    ["cancelled", -32800],
    [3, undefined],
  ]);
});
