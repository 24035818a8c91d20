// TextMate grammars. The two languages share their rules, and differ in their lists of words.

const raw = String.raw;
const anyOf = (list) => `(?:${list.trim().split(/\s+/).join("|")})`;
const words = (name, list) => ({ name, match: raw`(?<!\.)\b${anyOf(list)}\b` });
const named = (...names) => Object.fromEntries(names.map((name, index) => [index + 1, { name }]));

const NUMBER = {
  name: "constant.numeric",
  match: raw`(?i)(?<![\w.])(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[fhlsu]*(?!\w)`,
};

const CONTROL = "if else for while do switch case default break continue return discard";

const GLSL = {
  control: `${CONTROL} demote terminateInvocation (?:terminateRay|ignoreIntersection)EXT`,
  declarations: "struct",
  modifiers: `const uniform buffer shared attribute varying in out inout centroid flat smooth
    noperspective patch sample invariant precise coherent volatile restrict readonly writeonly
    layout precision highp mediump lowp subroutine nonuniformEXT per(?:vertex|primitive)EXT
    (?:rayPayload|callableData)(?:In)?EXT hitAttributeEXT shaderRecordEXT taskPayloadSharedEXT`,
  types: raw`void bool u?int(?:(?:8|16|32|64)_t)? float(?:(?:16|32|64)_t)? double atomic_uint
    (?:[biud]|[iuf](?:8|16|32|64))?vec[234] (?:d|f(?:16|32|64))?mat[234](?:x[234])?
    [iu]?(?:sampler|image|texture)(?:[123]D|Cube|2DRect|Buffer|2DMS)(?:Array)?(?:Shadow)?(?!\s*\()
    sampler(?:Shadow|ExternalOES)? [iu]?subpassInput(?:MS)? (?:accelerationStructure|rayQuery)EXT`,
  own: [
    { name: "variable.language", match: raw`\bgl_\w+` },
    {
      begin: raw`\b(layout)\s*\(`,
      beginCaptures: named("storage.modifier"),
      end: raw`\)|(?=[;{\x60])`,
      patterns: [{ name: "entity.other.attribute-name", match: raw`\b[a-z]\w*` }, NUMBER],
    },
  ],
};

const HLSL = {
  control: CONTROL,
  declarations:
    "struct class interface enum namespace cbuffer tbuffer typedef using template typename operator",
  modifiers: `const static extern uniform volatile inline export precise groupshared shared
    globallycoherent in out inout linear centroid nointerpolation noperspective sample row_major
    column_major snorm unorm unsigned register packoffset sizeof this`,
  types: `void vector matrix string RayDesc RayQuery RaytracingAccelerationStructure
    (?:bool|u?int|dword|half|float|double|min1[026](?:float|u?int)|(?:u?int|float)(?:16|32|64)_t)(?:[1-4](?:x[1-4])?)?
    (?:RW|RasterizerOrdered)?(?:Texture(?:[123]D|Cube|2DMS)(?:Array)?|(?:Structured|ByteAddress)?Buffer)
    (?:AppendStructured|ConsumeStructured|Constant|Texture)Buffer Sampler(?:Comparison)?State
    sampler(?:[123]D|CUBE)? (?:Input|Output)Patch (?:Point|Line|Triangle)Stream SubpassInput(?:MS)?`,
  own: [
    { name: "variable.language", match: raw`(?i)\bSV_\w+` },
    {
      match: raw`(?<!:):\s*([A-Z][A-Z_]+\d*)\b(?=\s*(?:[;,){]|$))`,
      captures: named("variable.language"),
    },
    {
      match: raw`(?:^\s*\[|\[\[)\s*([A-Za-z_][\w:]*)`,
      captures: named("entity.other.attribute-name"),
    },
  ],
};

/** In a template string, a backtick ends the text even in a comment. */
function comments(stop) {
  return [
    { name: "comment.line.double-slash", begin: "//", end: `$${stop}` },
    { name: "comment.block", begin: raw`/\*`, end: raw`\*/${stop}` },
  ];
}

function patternsOf({ control, declarations, modifiers, types, own }, stop = "") {
  return [
    ...comments(stop),
    {
      match: raw`(#\s*include)\b\s*(<[^>]*>|[\w./@-]+)?`,
      captures: named("keyword.control.directive", "string.quoted.other"),
    },
    {
      match: raw`(#\s*(?:define|undef|ifn?def|extension))\s+(\w+)`,
      captures: named("keyword.control.directive", "entity.name.function.preprocessor"),
    },
    { name: "keyword.control.directive", match: raw`(?<!#)#\s*[a-z]+|\bdefined\b` },
    { name: "string.quoted.double", match: raw`"(?:[^"\\]|\\.)*"` },
    NUMBER,
    words("constant.language", "true false"),
    ...own,
    words("keyword.control", control),
    {
      match: raw`\b(struct|class|enum|namespace|cbuffer)\s+(?!class\b)(\w+)`,
      captures: named("storage.type", "entity.name.type"),
    },
    words("storage.type", `${declarations} ${types}`),
    words("storage.modifier", modifiers),
    { name: "entity.name.function", match: raw`\b[A-Za-z_]\w*(?=\s*\()` },
    { name: "variable.other.constant", match: raw`\b[A-Z][A-Z\d_]+\b` },
    { name: "variable.other", match: raw`\b[A-Za-z_]\w*` },
    { name: "keyword.operator", match: raw`[-+*/%=<>!&|^~?:]` },
  ];
}

const TEMPLATE = {
  scopeName: "inline.glsl",
  injectionSelector: "L:source -comment -string -meta.embedded.block.glsl",
  patterns: [
    {
      begin: raw`(?:\b(glsl)|(/\*\s*(?i:glsl)\s*\*/))\s*(\x60)`,
      beginCaptures: named(
        "entity.name.function.tagged-template",
        "comment.block",
        "string.template",
      ),
      end: raw`\x60`,
      endCaptures: { 0: { name: "string.template" } },
      contentName: "meta.embedded.block.glsl",
      patterns: patternsOf(GLSL, raw`|(?=\x60)`),
    },
  ],
};

/** Injected, so that holes and escapes are seen in comments too. */
const HOLES = {
  scopeName: "inline.glsl.holes",
  injectionSelector: "L:meta.embedded.block.glsl -meta.template.expression",
  patterns: [
    { name: "constant.character.escape", match: raw`\\.` },
    {
      name: "meta.template.expression",
      begin: raw`\$\{`,
      end: raw`\}`,
      captures: { 0: { name: "punctuation.definition.template-expression" } },
      patterns: [{ include: "source.ts#expression" }, { name: "variable.other", match: raw`\w+` }],
    },
  ],
};

/** By the first part of their files' names. */
export const GRAMMARS = {
  glsl: { scopeName: "source.glsl", patterns: patternsOf(GLSL) },
  hlsl: { scopeName: "source.hlsl", patterns: patternsOf(HLSL) },
  template: TEMPLATE,
  holes: HOLES,
};
