/** A use of each built-in variable in each stage, and of each built-in constant. */
import { STAGES, type Stage } from "@x/intermediate";
import { VERSIONS, waysToHave, type Probe, type Row } from "./probe.js";
import { blockRows, constantRows, VARIABLE_TABLES, type Availability } from "./tables.js";

/** `declaration` is a row's: qualifiers, then a type with its dimensions. */
function use(path: string, declaration: string, isOutput: boolean): Row {
  const [type, ...dimensions] = declaration.split(" ").at(-1)!.split("[");
  const element = path + "[0]".repeat(dimensions.length);
  return { statements: isOutput ? `${type} v; ${element} = v;` : `${type} v = ${element};` };
}

function inEachStage(
  name: string,
  row: Row,
  availability: Availability,
  stages: readonly Stage[],
): Probe[] {
  return VERSIONS.flatMap((version) =>
    waysToHave(availability, version).flatMap((extensions) =>
      stages.map((stage) => ({
        name: ["variable", name, stage, version, ...extensions].join(" "),
        stage,
        version,
        extensions,
        target: availability.api === "notVulkan" ? "opengl" : "any",
        rows: [row],
      })),
    ),
  );
}

export function variableProbes(): Probe[] {
  const loose = VARIABLE_TABLES.flatMap((table) => table()).flatMap(([name, declaration, , row]) =>
    inEachStage(
      name,
      use(name, declaration, /\bout\b/.test(declaration)),
      row,
      row.stages ?? STAGES,
    ),
  );
  const members = blockRows().flatMap(({ instance, declaration: whole, members, availability }) =>
    members.flatMap(([name, declaration, , row]) => {
      const index = instance === "gl_out" ? "gl_InvocationID" : "1";
      const path = instance ? `${instance}[${index}].${name}` : name;
      const stages = availability.stages!.filter((stage) => row.stages?.includes(stage) ?? true);
      const columns = { ...availability, ...row };
      return inEachStage(path, use(path, declaration, /\bout\b/.test(whole)), columns, stages);
    }),
  );
  const constants = [...constantRows()].flatMap(([name, { declaration, availability }]) =>
    inEachStage(
      name,
      use(name, declaration, false),
      availability,
      availability.stages?.slice(0, 1) ?? ["compute"],
    ),
  );
  return [...loose, ...members, ...constants];
}
