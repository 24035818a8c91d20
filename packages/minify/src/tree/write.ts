/** Writes the minifier's tree with no character to spare. */
import { ASSIGNMENT, CONDITIONAL, POSTFIX, SEQUENCE, UNARY } from "@x/glsl-parser/internal";
import { isSmallWholeFloat } from "../literals.js";
import { NOTHING, type Expression } from "./expression.js";
import { isConstructor, isNumeric, same } from "./facts.js";
import type { Module, Statement } from "./nodes.js";
import { Output } from "./output.js";

/** In `vec2(1., -2.)` the dots can go. A zero would lose its sign. */
function losesDot(node: Expression): boolean {
  const negated = node.kind === "prefix" && node.text === "-";
  const { kind, text } = negated ? node.operands[0] : node;
  return kind === "literal" && isSmallWholeFloat(text) && !(negated && text === "0.");
}

function writeCommas(out: Output, node: Expression, from: number, weakest: number): void {
  const { operands, type } = node;
  const makesFloats = isConstructor(node) && isNumeric(type) && type.scalar === "float";
  for (let index = from; index < operands.length; index++) {
    if (index > from) out.mark(",");
    write(out, operands[index], weakest);
    if (makesFloats && losesDot(operands[index])) out.drop();
  }
}

function writeBare(out: Output, node: Expression): void {
  const { operands, entity } = node;
  const text = entity ? entity.name : node.text;
  switch (node.kind) {
    case "name":
    case "literal":
    case "word":
      return out.word(text);
    case "binary":
      write(out, operands[0], node.precedence);
      out.text(text);
      return write(out, operands[1], node.precedence + 1);
    case "call":
      out.word(text);
      out.mark("(");
      writeCommas(out, node, 0, ASSIGNMENT);
      return out.mark(")");
    case "member":
      write(out, operands[0], POSTFIX);
      out.mark(".");
      return out.text(text);
    case "assign":
      write(out, operands[0], UNARY);
      out.text(text);
      return write(out, operands[1], ASSIGNMENT);
    case "words":
      for (let index = 0; index < operands.length; index++) write(out, operands[index], SEQUENCE);
      return;
    case "prefix":
      out.prefix(text);
      return write(out, operands[0], UNARY);
    case "conditional":
      write(out, operands[0], CONDITIONAL + 1);
      out.mark("?");
      write(out, operands[1], ASSIGNMENT);
      out.mark(":");
      return write(out, operands[2], CONDITIONAL);
    case "postfix":
      write(out, operands[0], POSTFIX);
      return out.text(text);
    case "index":
      write(out, operands[0], POSTFIX);
      out.mark("[");
      write(out, operands[1], CONDITIONAL);
      return out.mark("]");
    case "sequence":
      return writeCommas(out, node, 0, SEQUENCE);
    case "apply":
      write(out, operands[0], SEQUENCE);
      out.mark("(");
      writeCommas(out, node, 1, ASSIGNMENT);
      return out.mark(")");
    case "list":
      out.mark("{");
      writeCommas(out, node, 0, ASSIGNMENT);
      return out.mark("}");
  }
}

/** `weakest` is the loosest precedence that may stand without parentheses. */
function write(out: Output, node: Expression, weakest: number): void {
  if (node.precedence >= weakest) return writeBare(out, node);
  out.mark("(");
  writeBare(out, node);
  out.mark(")");
}

function writeDeclarator(out: Output, { values }: Statement): void {
  writeBare(out, values[1]);
  if (values.length < 3) return;
  out.mark("=");
  write(out, values[2], ASSIGNMENT);
}

/** WebGL allows no comma beside a call without a value, an array or a structure. */
function fitsSequence({ kind, values }: Statement): boolean {
  return kind === "expression" && isNumeric(values[0].type);
}

/** Whether an `else` after it would belong to an `if` inside it. */
function takesElse(body: readonly Statement[]): boolean {
  if (body.length !== 1) return false;
  const { kind, bodies } = body[0];
  if (kind === "if") return bodies[1].length === 0 || takesElse(bodies[1]);
  return kind === "for" && takesElse(bodies[1]);
}

const NEEDS_BRACES = ["variable", "struct", "words", "lines", "case"];

function writeSubstatement(out: Output, body: readonly Statement[]): void {
  if (body.every(fitsSequence)) {
    for (let index = 0; index < body.length; index++) {
      if (index > 0) out.mark(",");
      writeBare(out, body[index].values[0]);
    }
    out.mark(";");
  } else if (body.length > 1 || NEEDS_BRACES.includes(body[0].kind)) writeBraced(out, body);
  else writeStatement(out, body[0]);
}

function writeBraced(out: Output, body: readonly Statement[]): void {
  out.mark("{");
  writeList(out, body, false);
  out.mark("}");
}

function writeFunction(out: Output, { values, bodies, entity }: Statement): void {
  writeBare(out, values[0]);
  out.word(entity?.name ?? "");
  out.mark("(");
  for (let index = 0; index < bodies[0].length; index++) {
    if (index > 0) out.mark(",");
    writeBare(out, bodies[0][index].values[0]);
    writeDeclarator(out, bodies[0][index]);
  }
  out.mark(")");
  if (bodies.length > 1) writeBraced(out, bodies[1]);
  else out.mark(";");
}

function writeHeader(out: Output, keyword: string, value: Expression): void {
  out.word(keyword);
  out.mark("(");
  writeBare(out, value);
  out.mark(")");
}

function writeIf(out: Output, { values, bodies }: Statement): void {
  writeHeader(out, "if", values[0]);
  const hasElse = bodies[1].length > 0;
  if (hasElse && takesElse(bodies[0])) writeBraced(out, bodies[0]);
  else writeSubstatement(out, bodies[0]);
  if (!hasElse) return;
  out.word("else");
  writeSubstatement(out, bodies[1]);
}

function writeLoop(out: Output, { text, values, bodies }: Statement): void {
  if (text === "while" && values[0] !== NOTHING) {
    writeHeader(out, "while", values[0]);
  } else {
    out.word("for(");
    if (bodies[0].length > 0) writeList(out, bodies[0], true);
    else out.mark(";");
    writeBare(out, values[0]);
    out.mark(";");
    writeBare(out, values[1]);
    out.mark(")");
  }
  writeSubstatement(out, bodies[1]);
}

function writeSwitch(out: Output, { values, bodies }: Statement): void {
  writeHeader(out, "switch", values[0]);
  out.mark("{");
  writeList(out, bodies[0], false);
  // A label may not be the last thing in it.
  out.text(bodies[0].at(-1)?.kind === "case" ? "break;}" : "}");
}

function writeStatement(out: Output, node: Statement): void {
  const { values, bodies, text } = node;
  switch (node.kind) {
    case "jump":
      out.word(text);
      if (values.length > 0) writeBare(out, values[0]);
      break;
    case "function":
      return writeFunction(out, node);
    case "if":
      return writeIf(out, node);
    case "for":
      return writeLoop(out, node);
    case "switch":
      return writeSwitch(out, node);
    case "block":
      return writeBraced(out, bodies[0]);
    case "lines":
      return out.lines(text);
    case "case":
      out.word(values.length > 0 ? "case" : "default");
      if (values.length > 0) writeBare(out, values[0]);
      return out.mark(":");
    case "do":
      out.word("do");
      writeSubstatement(out, bodies[0]);
      writeHeader(out, "while", values[0]);
      break;
    case "struct":
      out.word("struct");
      out.word(node.entity?.name ?? "");
      writeBraced(out, bodies[0]);
      break;
    case "interface":
      writeBare(out, values[0]);
      writeBraced(out, bodies[0]);
      if (values.length > 1) writeBare(out, values[1]);
      break;
    default:
      writeBare(out, values[0]);
  }
  out.mark(";");
}

const isWord = ({ kind }: Expression): boolean => kind === "word" || kind === "name";

/** A `layout` or an array type is not shared. */
function isShareable(head: Expression): boolean {
  return head.kind === "words" ? head.operands.every(isWord) : isWord(head);
}

/** Neighbours of one type share a declaration. In a loop's header they have to. */
function writeList(out: Output, list: readonly Statement[], inHeader: boolean): void {
  let open: Expression | null = null;
  for (let index = 0; index < list.length; index++) {
    const node = list[index];
    const head = node.kind === "variable" ? node.values[0] : null;
    if (head && open && (inHeader || (same(head, open) && isShareable(head)))) {
      out.mark(",");
    } else {
      if (open) out.mark(";");
      if (head) writeBare(out, head);
    }
    if (head) writeDeclarator(out, node);
    else writeStatement(out, node);
    open = head;
  }
  if (open) out.mark(";");
}

export function writeModule({ header, items }: Module): string {
  const out = new Output();
  if (header) out.lines(header);
  writeList(out, items, false);
  return out.finish();
}
