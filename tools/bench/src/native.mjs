// Native glslang, warm: a helper process that holds libglslang and times its own compiles.
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";

export function buildHelper(prefix, scratch) {
  const helper = join(scratch, "native");
  const library = join(prefix, "lib");
  const paths = [`-I${join(prefix, "include")}`, `-L${library}`, `-Wl,-rpath,${library}`];
  const source = join(import.meta.dirname, "native.cpp");
  execFileSync("g++", [
    "-O2",
    "-std=c++17",
    source,
    ...paths,
    "-lglslang",
    "-lglslang-default-resource-limits",
    "-o",
    helper,
  ]);
  return helper;
}

export async function startHelper(helper, shaders) {
  const child = spawn(
    helper,
    shaders.flatMap(({ kind, path }) => [kind, path]),
    { stdio: ["pipe", "pipe", "ignore"] },
  );
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function answer() {
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error("the native helper ended early");
      // glslang prints some warnings itself.
      if (value.startsWith("=")) return value.slice(1);
    }
  }
  const verdicts = await answer();
  const indexes = new Map(shaders.map((shader, index) => [shader, index]));
  return {
    accepts: (shader) => verdicts[indexes.get(shader)] === "1",
    async time(chosen) {
      child.stdin.write(`${chosen.map((shader) => indexes.get(shader)).join(" ")}\n`);
      return Number(await answer());
    },
    stop: () => child.stdin.end(),
  };
}
