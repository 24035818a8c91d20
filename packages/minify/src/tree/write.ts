/** Writes the minifier's tree with no character to spare. */
import {
  ASSIGNMENT,
  CONDITIONAL,
  POSTFIX,
  PRECEDENCE,
  SEQUENCE,
  UNARY,
} from "@x/glsl-parser/internal";
import { isNumeric, NOTHING, type Expression, type Module, type Statement } from "./nodes.js";

function isWordPart(code: number): boolean {
  return (
    (code >= 97 && code <= 122) ||
    (code >= 65 && code <= 90) ||
    (code >= 48 && code <= 57) ||
    code === 95
  );
}

/** Joins two texts, the first of which ends in a word or a bracket. */
function join(left: string, right: string): string {
  return isWordPart(left.charCodeAt(left.length - 1)) && isWordPart(right.charCodeAt(0))
    ? `${left} ${right}`
    : left + right;
}

export function precedenceOf({ kind, text }: Expression): number {
  if (kind === "binary") return PRECEDENCE.get(text) ?? SEQUENCE;
  if (kind === "assign") return ASSIGNMENT;
  if (kind === "sequence") return SEQUENCE;
  if (kind === "conditional") return CONDITIONAL;
  // A literal needs parentheses before a dot, as an operation does.
  return kind === "prefix" || kind === "literal" ? UNARY : POSTFIX;
}

function commas(list: readonly Expression[]): string {
  let text = "";
  for (const item of list) text += (text && ",") + spell(item, ASSIGNMENT);
  return text;
}

/** `a- -b` needs its space. */
function afterOperator(operator: string, operand: string): string {
  const joins = (operator === "+" || operator === "-") && operand[0] === operator;
  return joins ? `${operator} ${operand}` : operator + operand;
}

function spellBare(node: Expression): string {
  const { operands } = node;
  const text = node.entity ? node.entity.name : node.text;
  switch (node.kind) {
    case "words":
      return operands.reduce((all, operand) => join(all, spell(operand)), "");
    case "prefix":
      return afterOperator(text, spell(operands[0], UNARY));
    case "postfix":
      return spell(operands[0], POSTFIX) + text;
    case "binary": {
      const level = precedenceOf(node);
      return spell(operands[0], level) + afterOperator(text, spell(operands[1], level + 1));
    }
    case "assign":
      return spell(operands[0], UNARY) + text + spell(operands[1], ASSIGNMENT);
    case "sequence":
      return operands.map((operand) => spell(operand)).join(",");
    case "conditional":
      return `${spell(operands[0], CONDITIONAL + 1)}?${spell(operands[1], ASSIGNMENT)}:${spell(operands[2], CONDITIONAL)}`;
    case "index":
      return `${spell(operands[0], POSTFIX)}[${spell(operands[1], CONDITIONAL)}]`;
    case "member":
      return `${spell(operands[0], POSTFIX)}.${text}`;
    case "call":
      return `${text}(${commas(operands)})`;
    case "apply":
      return `${spell(operands[0])}(${commas(operands.slice(1))})`;
    case "list":
      return `{${commas(operands)}}`;
    default:
      return text;
  }
}

/** `weakest` is the loosest precedence that may stand without parentheses. */
export function spell(node: Expression, weakest = SEQUENCE): string {
  return precedenceOf(node) < weakest ? `(${spellBare(node)})` : spellBare(node);
}

function declarator({ values }: Statement): string {
  return values.length > 2
    ? `${spell(values[1])}=${spell(values[2], ASSIGNMENT)}`
    : spell(values[1]);
}

/** WebGL allows no comma beside a call without a value, an array or a structure. */
function fitsSequence({ kind, values }: Statement): boolean {
  return kind === "expression" && isNumeric(values[0].type);
}

/** Whether an `else` after it would belong to an `if` inside it. */
function takesElse(body: readonly Statement[]): boolean {
  if (body.length !== 1) return false;
  const [{ kind, bodies }] = body;
  if (kind === "if") return bodies[1].length === 0 || takesElse(bodies[1]);
  return kind === "for" && takesElse(bodies[1]);
}

const NEEDS_BRACES = ["variable", "struct", "words", "lines", "case"];

function substatement(body: readonly Statement[]): string {
  if (body.every(fitsSequence)) return `${body.map(({ values }) => spell(values[0])).join(",")};`;
  return body.length > 1 || NEEDS_BRACES.includes(body[0].kind) ? braced(body) : spellList(body);
}

function braced(body: readonly Statement[]): string {
  return `{${spellList(body)}}`;
}

function spellFunction({ values, bodies, entity }: Statement): string {
  const parameters = bodies[0].map((item) => join(spell(item.values[0]), declarator(item)));
  const header = `${join(spell(values[0]), entity?.name ?? "")}(${parameters.join(",")})`;
  return header + (bodies.length > 1 ? braced(bodies[1]) : ";");
}

function spellStatement(node: Statement): string {
  const { values, bodies, text } = node;
  if (node.kind === "function") return spellFunction(node);
  const first = values.length > 0 ? spell(values[0]) : "";
  const second = values.length > 1 ? spell(values[1]) : "";
  switch (node.kind) {
    case "struct":
      return `struct ${node.entity?.name}${braced(bodies[0])};`;
    case "interface":
      return `${first}${braced(bodies[0])}${second};`;
    case "lines":
      return `\n${text}\n`;
    case "block":
      return braced(bodies[0]);
    case "if": {
      if (bodies[1].length === 0) return `if(${first})${substatement(bodies[0])}`;
      const consequent = takesElse(bodies[0]) ? braced(bodies[0]) : substatement(bodies[0]);
      return `if(${first})${consequent}${join("else", substatement(bodies[1]))}`;
    }
    case "for": {
      const isWhile = text === "while" && values[0] !== NOTHING;
      const header = isWhile
        ? `while(${first})`
        : `for(${spellList(bodies[0], true) || ";"}${first};${second})`;
      return header + substatement(bodies[1]);
    }
    case "do":
      return `${join("do", substatement(bodies[0]))}while(${first});`;
    case "switch":
      // A label may not be the last thing in it.
      return `switch(${first}){${spellList(bodies[0])}${bodies[0].at(-1)?.kind === "case" ? "break;" : ""}}`;
    case "case":
      return `${values.length > 0 ? join("case", first) : "default"}:`;
    case "jump":
      return `${join(text, first)};`;
    default:
      return `${first};`;
  }
}

/** Neighbours of one type share a declaration. In a loop's header they have to. */
function spellList(list: readonly Statement[], inHeader = false): string {
  let text = "";
  let open = "";
  for (const node of list) {
    const head = node.kind === "variable" ? spell(node.values[0]) : "";
    if (head !== "" && head === open && (inHeader || !/[[(]/.test(head))) {
      text += `,${declarator(node)}`;
      continue;
    }
    if (open !== "") text += ";";
    text += head === "" ? spellStatement(node) : join(head, declarator(node));
    open = head;
  }
  return open === "" ? text : `${text};`;
}

export function writeModule({ header, items }: Module): string {
  return `${header}\n${spellList(items)}`.replace(/^\n+/, "").replace(/\n\n+/g, "\n");
}
