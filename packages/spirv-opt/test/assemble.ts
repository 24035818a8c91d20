/** A small assembler: `%x = Opcode %type operands`, with enumerants written `StorageClass.Uniform`. */
import { writeModule } from "@x/spirv";
import * as spirv from "@x/spirv/encoding";

export function assemble(text: string): Uint32Array {
  const ids = new Map<string, number>();
  const idOf = (name) => ids.get(name) ?? ids.set(name, ids.size + 1).size;
  const wordsOf = (token) => {
    if (token[0] === "%") return idOf(token);
    if (token[0] === '"') return spirv.encodeString(token.slice(1, -1));
    if (token.endsWith("f") && /^-?\d/.test(token))
      return new Uint32Array(Float32Array.of(parseFloat(token)).buffer)[0];
    if (/^-?\d/.test(token)) return Number(token) >>> 0;
    const [enumeration, name] = token.split(".");
    return spirv[enumeration][name];
  };
  const lines = text.split(/[\n;]/).filter((line) => line.trim());
  const instructions = lines.map((line) => {
    const tokens = line.trim().split(/\s+/);
    const result = tokens[1] === "=" ? idOf(tokens.splice(0, 2)[0]) : 0;
    const opcode = spirv.Op[tokens.shift()];
    const type = spirv.grammarOf(opcode).hasType ? idOf(tokens.shift()) : 0;
    return { opcode, type, result, operands: tokens.flatMap(wordsOf) };
  });
  return writeModule({ version: 0x10000, generator: 0, bound: ids.size + 1, instructions });
}

/** A fragment shader with an input `%in` and an output `%out` of one type. */
export const fragment = (
  body: string,
  { type = "%int", decorations = "", globals = "", functions = "" } = {},
) =>
  assemble(`
    Capability Capability.Shader; MemoryModel 0 1
    EntryPoint ExecutionModel.Fragment %main "main" %in %out
    Name %in "in"; Name %out "out"
    ${decorations}
    %void = TypeVoid; %action = TypeFunction %void; %bool = TypeBool
    %int = TypeInt 32 1; %float = TypeFloat 32; %ivec2 = TypeVector %int 2
    %0 = Constant %int 0; %1 = Constant %int 1; %2 = Constant %int 2; %true = ConstantTrue %bool
    %local = TypePointer StorageClass.Function ${type}
    %input = TypePointer StorageClass.Input ${type}; %in = Variable %input StorageClass.Input
    %output = TypePointer StorageClass.Output ${type}; %out = Variable %output StorageClass.Output
    ${globals}
    %main = Function %void 0 %action; %entry = Label
    ${body}
    Return; FunctionEnd
    ${functions}`);
