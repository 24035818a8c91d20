/** Lists an input of the first stage or an output of the last. */
import { hasMembers, isAnonymous, blockOf, type Type, type Variable } from "@x/intermediate";
import { record, type Database } from "./database.js";
import { glType } from "./gl-types.js";
import { isBasic } from "./uniforms.js";

export function addPipelineVariable(database: Database, variable: Variable, stages: number): void {
  const { options } = database;
  const section = variable.qualifier.storage === "input" ? database.inputs : database.outputs;
  const add = (name: string, type: Type): void => {
    const size = type.kind === "array" ? type.size : 1;
    record(section, { name, offset: 0, glType: glType(type), size, index: 0, binding: -1, stages });
  };
  const unwrap = (name: string, type: Type): void => {
    if (hasMembers(type)) {
      for (const member of type.members) {
        if (!member.hidden) unwrap(name ? `${name}.${member.name}` : member.name, member.type);
      }
    } else if (type.kind === "array" && !isBasic(type.element)) {
      for (let i = 0; i < Math.max(type.size, 1); i++) unwrap(`${name}[${i}]`, type.element);
    } else {
      add(type.kind === "array" && options.basicArraySuffix ? `${name}[0]` : name, type);
    }
  };
  const block = blockOf(variable);
  if (!options.unwrapIoBlocks) add(variable.name, variable.type);
  else if (block) unwrap(isAnonymous(variable) ? "" : block.name, block);
  else unwrap(variable.name, variable.type);
}
