/** Prints a module, and notes where in the source each line comes from. */
import { NO_POSITION, type Position } from "@x/diagnostics";
import { checkLimit } from "../limits.js";
import { printExpression as print } from "./print-expression.js";
import type { Block, Field, Item, SimpleStmt, Stmt } from "./statement.js";

export interface Line {
  readonly indent: number;
  readonly text: string;
  readonly at: Position;
}

const INDENT = 2;

function prefixed(attributes: readonly string[] | undefined, text: string): string {
  return attributes?.length ? `${attributes.join(" ")} ${text}` : text;
}

function fieldText({ attributes, name, type }: Field): string {
  return prefixed(attributes, `${name}: ${type}`);
}

function simpleText(stmt: SimpleStmt): string {
  switch (stmt.kind) {
    case "let":
    case "var":
      return `${stmt.kind} ${stmt.name}${stmt.value ? ` = ${print(stmt.value)}` : `: ${stmt.type}`}`;
    case "assign":
      return `${print(stmt.target)} ${stmt.symbol ?? ""}= ${print(stmt.value)}`;
    case "call":
      return print(stmt.call);
    default: {
      const { kind, target } = stmt;
      return (
        (target.kind === "unary" ? `(${print(target)})` : print(target)) +
        (kind === "increment" ? "++" : "--")
      );
    }
  }
}

class Printer {
  readonly lines: Line[] = [];
  private indent = 0;
  /** WGSL counts a statement, its braces and each `else if` as a level. */
  private depth = 0;

  line(text: string, at = NO_POSITION): void {
    this.lines.push({ indent: this.indent, text, at });
  }

  private inside(at: Position, write: () => void): void {
    this.indent += INDENT;
    checkLimit("nesting", (this.depth += 2), at);
    write();
    this.depth -= 2;
    this.indent -= INDENT;
  }

  private block(block: Block, at: Position): void {
    this.inside(at, () => block.forEach((stmt) => this.statement(stmt)));
  }

  private braced(head: string, at: Position, body: Block | (() => void)): void {
    this.line(`${head} {`, at);
    if (typeof body === "function") this.inside(at, body);
    else this.block(body, at);
    this.line("}");
  }

  private conditional(stmt: Stmt & { kind: "if" }, keyword: string): void {
    const { condition, body, otherwise, at } = stmt;
    this.line(`${keyword} ${print(condition)} {`, at);
    this.block(body, at);
    if (otherwise.length === 1 && otherwise[0].kind === "if") {
      this.depth++;
      this.conditional(otherwise[0], "} else if");
      this.depth--;
    } else if (otherwise.length > 0) this.braced("} else", at, otherwise);
    else this.line("}");
  }

  private statement(stmt: Stmt): void {
    const { at } = stmt;
    switch (stmt.kind) {
      case "if":
        return this.conditional(stmt, "if");
      case "switch":
        return this.braced(`switch ${print(stmt.selector)}`, at, () => {
          for (const { labels, body } of stmt.clauses) {
            const list = labels.map((label) => (label ? print(label) : "default")).join(", ");
            this.braced(labels.some(Boolean) ? `case ${list}` : list, at, body);
          }
        });
      case "for": {
        const { first, condition, step, body } = stmt;
        const parts = [
          first && simpleText(first),
          condition && print(condition),
          step && simpleText(step),
        ];
        return this.braced(
          first || step ? `for (${parts.join("; ")})` : condition ? `while ${parts[1]}` : "loop",
          at,
          body,
        );
      }
      case "loop":
        return this.braced("loop", at, () => {
          for (const inner of stmt.body) this.statement(inner);
          if (stmt.continuing.length > 0) this.braced("continuing", at, stmt.continuing);
        });
      case "return":
      case "break if":
        return this.line(stmt.value ? `${stmt.kind} ${print(stmt.value)};` : `${stmt.kind};`, at);
      case "break":
      case "continue":
      case "discard":
        return this.line(`${stmt.kind};`, at);
      default:
        return this.line(`${simpleText(stmt)};`, at);
    }
  }

  item(item: Item): void {
    const { name, at } = item;
    if (item.kind === "struct") {
      this.braced(`struct ${name}`, at, () =>
        item.fields.forEach((field) => this.line(`${fieldText(field)},`)),
      );
    } else if (item.kind === "global") {
      const value = item.value ? ` = ${print(item.value)}` : "";
      this.line(prefixed(item.attributes, `${item.keyword} ${name}: ${item.type}${value};`), at);
    } else {
      const { attributes, parameters, result, body } = item;
      if (attributes) this.line(attributes.join(" "), at);
      const head = `fn ${name}(${parameters.map(fieldText).join(", ")})${result ? ` -> ${result}` : ""}`;
      this.braced(
        head,
        at,
        typeof body === "string" ? () => body.split("\n").forEach((text) => this.line(text)) : body,
      );
    }
  }
}

const SECTIONS: readonly Item["kind"][] = ["struct", "global", "function"];

export function printModule(directives: readonly string[], items: readonly Item[]): Line[] {
  const printer = new Printer();
  for (const directive of directives) printer.line(`${directive};`);
  for (const section of SECTIONS) {
    for (const [i, item] of items.filter(({ kind }) => kind === section).entries()) {
      if (printer.lines.length > 0 && (i === 0 || section !== "global")) printer.line("");
      printer.item(item);
    }
  }
  return printer.lines;
}

export function textOf(lines: readonly Line[]): string {
  return lines.map(({ indent, text }) => `${" ".repeat(indent)}${text}\n`).join("");
}
