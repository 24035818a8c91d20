/**
 * Uses of whole features, which no table spells out. They are written by hand in probes/: a line
 * `= name | stage | version | target | extensions` starts a group, `+` adds a line to each of its
 * shaders, and any other line is a shader, as `declarations @ statements`.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Stage } from "@x/intermediate";
import type { Probe, TargetChoice } from "./probe.js";

function probesOfGroup(group: string): Probe[] {
  const [heading, ...lines] = group.trim().split("\n");
  const [name, stage, version, target, names] = heading.split("|").map((field) => field.trim());
  const extensions = names.match(/\w+/g)?.map((each) => `GL_${each}`) ?? [];
  const preamble = lines.filter((line) => line.startsWith("+")).map((line) => line.slice(2));
  return lines
    .filter((line) => !line.startsWith("+"))
    .map((line, i) => {
      const [declarations, statements] = line.split("@");
      return {
        name: `construct ${name} #${i}`,
        stage: stage as Stage,
        version,
        target: target as TargetChoice,
        extensions,
        preamble,
        rows: [{ declarations, statements }],
      };
    });
}

export function constructProbes(folder: string): Probe[] {
  const texts = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  return texts.flatMap((text) => text.split(/^=/m).slice(1)).flatMap(probesOfGroup);
}
