// Loads the bundled command with V8's code cache, which saves most of the time of a short run.
"use strict";
const { readFileSync, renameSync, rmSync, writeFileSync } = require("node:fs");
const nodePath = require("node:path");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");

const DIST = nodePath.join(__dirname, "..", "dist");

const chunks = new Map();

// Node 20's V8 has no middle tier, and in a run of seconds spends more on optimizing than it wins.
// So it is told to wait for hotter code. Later versions lack the flag. This comes first, because
// V8 refuses a cache that was made under other flags.
if (process.versions.v8.startsWith("11."))
  require("node:v8").setFlagsFromString("--interrupt-budget=1000000");

// V8 checks its own version and flags, but of the source only the length. The build therefore
// starts each chunk with a hash of its text, and the hash is part of the cache's name.
function cachePathOf(name, source) {
  const hash = source.slice("// ".length, source.indexOf("\n"));
  return nodePath.join(DIST, `${name}.${hash}.${process.arch}.${process.versions.v8}.cache`);
}

// V8 trusts a cache's content, and would crash on a damaged one.
function readCache(path) {
  try {
    const bytes = readFileSync(path);
    const data = bytes.subarray(8);
    return bytes.readUInt32LE(0) === crc32(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(path, script) {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    // Made first, so that a folder that cannot be written costs no time.
    writeFileSync(draft, "");
    const data = script.createCachedData();
    const header = Buffer.alloc(8);
    header.writeUInt32LE(crc32(data));
    writeFileSync(draft, Buffer.concat([header, data]));
    renameSync(draft, path);
  } catch {
    try {
      rmSync(draft, { force: true });
    } catch {
      // Without a cache the command is only slower.
    }
  }
}

function load(name) {
  const known = chunks.get(name);
  if (known) return known.exports;
  const filename = nodePath.join(DIST, `${name}.cjs`);
  const source = readFileSync(filename, "latin1");
  const cachePath = cachePathOf(name, source);
  const cachedData = readCache(cachePath);
  const script = new Script(source, { filename, cachedData });
  const chunk = {
    exports: {},
    script,
    cachePath,
    isCached: !!cachedData && !script.cachedDataRejected,
  };
  chunks.set(name, chunk);
  script.runInThisContext()(chunk.exports, resolve, filename);
  return chunk.exports;
}

// Chunks read each other's exports where they use them, so this one can wait until then.
const extras = new Proxy({}, { get: (_, name) => load("extras")[name] });

function resolve(id) {
  if (id === "./extras.cjs") return extras;
  return id.startsWith("./") ? load(id.slice("./".length, -".cjs".length)) : require(id);
}

/** A cache holds the functions that have run so far, so it is written after the work. */
function saveCaches() {
  for (const { script, cachePath, isCached } of chunks.values()) {
    if (!isCached) writeCache(cachePath, script);
  }
}

function start(command, args) {
  return load("start").start(command, args, load);
}

function run(command) {
  const args = process.argv.slice(2);
  const finish = (status) => {
    process.exitCode = status;
    // A lone flag such as --version runs too little of the compiler to be worth caching.
    if (status === 0 && args.length > 1) saveCaches();
  };
  const result = start(command, args);
  if (typeof result !== "number") return void result.then(finish);
  finish(result);
  // All output was written at once, so there is no need to wait while V8 tidies up.
  process.exit();
}

module.exports = { run, saveCaches, start };
