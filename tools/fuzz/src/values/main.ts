/** The command line of the programs with known results. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { openDevice } from "../../../run-compute/index.mjs";
import { checkPrograms } from "./check.js";
import { openDawn } from "./dawn.js";
import { vulkanWays, wgslWay } from "./ways.js";

const PROGRESS_STEP = 100;

const { values } = parseArgs({
  options: {
    first: { type: "string", default: "0" },
    count: { type: "string", default: "100" },
    way: { type: "string", multiple: true },
    validate: { type: "boolean", default: false },
    whole: { type: "boolean", default: false },
  },
});
const [first, count] = [Number(values.first), Number(values.count)];
const dawn = await openDawn();
if (!dawn) throw new Error("Dawn finds no driver");
const device = openDevice();
const scratch = mkdtempSync(join(tmpdir(), "xshade-values-"));
const ways = [...vulkanWays(device, values.validate ? scratch : undefined), wgslWay(dawn)].filter(
  ({ name }) => values.way?.includes(name) ?? true,
);
if (ways.length === 0 || !(first >= 0 && count > 0))
  throw new Error("no program or no way is chosen; see the README");

let found = 0;
for await (const { end, faults } of checkPrograms({ first, count, ways, shrinks: !values.whole })) {
  for (const { number, description, source } of faults)
    console.log(`program ${number}: ${description}\n${source}`);
  found += faults.length;
  if (end % PROGRESS_STEP === 0 || end === first + count)
    console.log(`${end - first} programs, ${found} faults`);
}
device.close();
rmSync(scratch, { recursive: true });
// Dawn's device would keep the process alive.
process.exit(found > 0 ? 1 : 0);
