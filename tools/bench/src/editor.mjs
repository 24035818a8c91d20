// The time from an edit to its diagnostics or its completions, through the language server's process and protocol.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  CancellationTokenSource,
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { median } from "./measure.mjs";

const SERVER = fileURLToPath(
  import.meta.resolve("@x/language-server/bin/xshade-language-server.js"),
);
/** A typical file, and a long one. */
const LINES = [300, 2000];
const EDITS_A_ROUND = 10;
const FIRST_EDITS = 10;
const HUGE_LINES = 20_000;
const KEYS = "float z = sin(2.0) +";
const MS_A_KEY = 100;

/** Ten lines that mean the same in both languages, once the names of types are changed. */
const shadingFunction = (index) => `vec3 shade${index}(vec3 normal, vec3 view, float roughness) {
  vec3 halfway = normalize(view + vec3(0.${index}, 1.0, 0.5));
  float facing = max(dot(normal, halfway), 0.0);
  vec3 color = ${index === 0 ? "normal" : `shade${index - 1}(normal.zxy, view, roughness * 0.9)`};
  for (int i = 0; i < 4; i++) {
    if (facing > 0.25) color.rg += pow(facing, roughness) * halfway.xy;
  }
  return clamp(color * facing, 0.0, 1.0);
}
`;

function shaders(lines) {
  const count = lines / 10;
  const functions = Array.from({ length: count }, (_, index) => shadingFunction(index)).join("\n");
  const color = `vec4(shade${count - 1}(normal, normal, 0.5), 1.0)`;
  const glsl = `#version 450\n${functions}in vec3 normal; out vec4 color; void main() { color = ${color}; }`;
  const hlsl = `${functions}vec4 main(vec3 normal : NORMAL) : SV_Target { return ${color}; }`;
  return { "lit.frag": glsl, "lit.frag.hlsl": hlsl.replaceAll("vec", "float") };
}

/** Of a process's main thread, in ms, on Linux. Unlike the clock, it means much the same on a busy machine. */
function cpuTimeOf(pid) {
  const file = `/proc/${pid}/schedstat`;
  return existsSync(file) ? parseInt(readFileSync(file, "utf8")) / 1e6 : NaN;
}

/** Breaks a name in the middle of the text and mends it, by turns. Gives the time of each edit. */
async function timeEdits(connection, pid, uri, text, count) {
  let deliver;
  connection.onNotification("textDocument/publishDiagnostics", (params) => deliver(params));
  const diagnosticsAfter = (method, params) =>
    new Promise((resolve) => {
      deliver = ({ diagnostics }) => resolve(diagnostics);
      void connection.sendNotification(method, params);
    });
  await diagnosticsAfter("textDocument/didOpen", {
    textDocument: { uri, languageId: "", version: 0, text },
  });

  const lines = text.split("\n");
  const line = lines.findIndex(
    (candidate, index) => index > lines.length / 2 && candidate.includes("dot(normal"),
  );
  const character = lines[line].indexOf("normal");
  const range = { start: { line, character }, end: { line, character: character + 1 } };
  const times = [];
  for (let version = 1; version <= count; version++) {
    const errors = version % 2;
    const [start, cpuStart] = [performance.now(), cpuTimeOf(pid)];
    const { length } = await diagnosticsAfter("textDocument/didChange", {
      textDocument: { uri, version },
      contentChanges: [{ range, text: errors ? "f" : "n" }],
    });
    times.push({ wall: performance.now() - start, cpu: cpuTimeOf(pid) - cpuStart });
    if (length !== errors) throw new Error(`expected ${errors} diagnostics, but got ${length}`);
  }
  return times;
}

/** Each key asks for completion and cancels the last request. Gives how late the last answer is. */
async function timeTyping(connection, uri, text) {
  await new Promise((resolve) => {
    connection.onNotification("textDocument/publishDiagnostics", resolve);
    void connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri, languageId: "", version: 0, text },
    });
  });
  const line = text.split("\n").findLastIndex((candidate) => candidate.includes("return clamp"));
  let last;
  for (const [character, key] of KEYS.split("").entries()) {
    if (last) await sleep(MS_A_KEY);
    last?.source.cancel();
    const [at, source] = [{ line, character }, new CancellationTokenSource()];
    void connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version: character + 1 },
      contentChanges: [{ range: { start: at, end: at }, text: key }],
    });
    const params = { textDocument: { uri }, position: { line, character: character + 1 } };
    const answer = connection.sendRequest("textDocument/completion", params, source.token);
    last = { source, answer: answer.catch(() => null) };
  }
  const start = performance.now();
  const list = await last.answer;
  if (!list?.items.some(({ label }) => label === "facing")) throw new Error("no completion came");
  return performance.now() - start;
}

async function withServer(action) {
  const server = spawn(process.execPath, [SERVER], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createProtocolConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  connection.listen();
  try {
    await connection.sendRequest("initialize", {
      processId: null,
      rootUri: null,
      capabilities: {},
    });
    return await action(connection, server.pid);
  } finally {
    connection.dispose();
    server.kill();
  }
}

/** A line of the report for each language. The first edits run before V8 has optimized anything. */
export async function editLatency(scratch, rounds) {
  const report = [];
  const files = LINES.flatMap((lines) =>
    Object.entries(shaders(lines)).map((file) => [...file, lines]),
  );
  for (const [name, text, lines] of files) {
    const uri = pathToFileURL(join(scratch, name)).href;
    const times = await withServer((connection, pid) =>
      timeEdits(connection, pid, uri, text, FIRST_EDITS + rounds * EDITS_A_ROUND),
    );
    const [first, later] = [times.slice(0, FIRST_EDITS), times.slice(FIRST_EDITS)].map((part) => {
      const [wall, cpu] = ["wall", "cpu"].map((clock) => median(part.map((time) => time[clock])));
      return `${wall.toFixed(1)} ms (${cpu.toFixed(1)} of CPU)`;
    });
    report.push(
      `Diagnostics after an edit to ${name} (${lines} lines): ${later}; ${first} over the first ${FIRST_EDITS} edits`,
    );
  }
  for (const [name, text] of Object.entries(shaders(HUGE_LINES))) {
    const uri = pathToFileURL(join(scratch, name)).href;
    const times = [];
    for (let round = 0; round < rounds; round++)
      times.push(await withServer((connection) => timeTyping(connection, uri, text)));
    report.push(
      `Completion after the last of ${KEYS.length} keys in ${name} (${HUGE_LINES} lines): ${median(times).toFixed(0)} ms`,
    );
  }
  return report.join("\n");
}
