import { format as formatGlsl } from "@x/glsl-parser/format";
import { format as formatHlsl } from "@x/hlsl-parser/format";
import { configuredOptions } from "@x/project/format";
import { isAbsolute } from "pathe";
import type { FormattingOptions, TextEdit } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { pathOf } from "../node/files.js";
import { languageOf } from "../reading/profile.js";
import { isScript } from "../reading/templates.js";

/** `.editorconfig` decides, and the editor's indentation holds where that is silent. */
export function formatting(document: TextDocument, editor: FormattingOptions): TextEdit[] | null {
  const path = pathOf(document.uri);
  if (isScript(path, document.languageId)) return null;
  const configured = isAbsolute(path) ? configuredOptions(path) : {};
  const { indentSize = editor.tabSize, useTabs = !editor.insertSpaces } = configured;
  const format = languageOf(path, document.languageId) === "hlsl" ? formatHlsl : formatGlsl;
  const text = document.getText();
  const newText = format(text, { ...configured, indentSize, useTabs });
  const range = { start: document.positionAt(0), end: document.positionAt(text.length) };
  return newText === text ? [] : [{ range, newText }];
}
