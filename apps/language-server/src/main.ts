import { createConnection } from "vscode-languageserver/node";
import manifest from "../package.json" with { type: "json" };
import { serve } from "./protocol/server.js";

const USAGE = `usage: xshade-language-server [--stdio]

A language server for GLSL and HLSL. An editor starts it, and speaks to it over stdin and stdout.`;

if (process.argv.includes("--help")) console.log(USAGE);
else if (process.argv.includes("--version")) console.log(manifest.version);
else serve(createConnection(process.stdin, process.stdout));
