/** Has Dawn make a pipeline from nothing but what the compiler says. It needs no driver. */
import { create, globals } from "webgpu";

Object.assign(globalThis, globals);

// A device dies with its instance, so that must stay referenced.
const instance = create(["backend=null"]);
const devices = new Map();

/** A device with just these features, so that one that the result fails to list is missed. */
async function deviceFor(descriptor) {
  const key = JSON.stringify(descriptor);
  if (!devices.has(key))
    devices.set(key, await (await instance.requestAdapter()).requestDevice(descriptor));
  return devices.get(key);
}

const formatOf = ({ type }) =>
  ({ i: "r8sint", u: "r8uint" })[type.startsWith("vec") ? type.at(-1) : type[0]] ?? "r8unorm";

/** What stands in for the stage that a lone shader lacks. */
function vertexFeeding({ code, inputs }) {
  const fields = inputs.map(({ location }) => {
    const [field] = new RegExp(`@location\\(${location}\\).*`).exec(
      code.slice(code.indexOf("struct FragmentInput")),
    );
    return field.replace(/\w+:/, `v${location}:`);
  });
  return `${code.includes("enable f16") ? "enable f16;" : ""}
    struct Out { @builtin(position) position: vec4f, ${fields.join("")} }
    @vertex fn main() -> Out { return Out(); }`;
}

function renderPipeline(
  device,
  layout,
  { vertex, fragment },
  { vertexBuffer, primitive },
  stageOf,
) {
  const targets = [];
  for (const output of fragment?.outputs ?? [])
    targets[output.location] = { format: formatOf(output) };
  const dual = { srcFactor: "src1", dstFactor: "zero" };
  if (fragment?.features.includes("dual-source-blending") && targets[0].format === "r8unorm")
    targets[0].blend = { color: dual, alpha: {} };
  return device.createRenderPipeline({
    layout,
    vertex: vertex
      ? { ...stageOf(vertex), buffers: [vertexBuffer] }
      : { module: device.createShaderModule({ code: vertexFeeding(fragment) }) },
    ...(fragment && {
      fragment: { ...stageOf(fragment), targets: Array.from(targets, (target) => target ?? null) },
    }),
    primitive,
    depthStencil: { format: "depth32float", depthWriteEnabled: true, depthCompare: "less" },
  });
}

/** What Dawn has against the program, or null. */
export async function complaintOf(modules, pipeline) {
  const device = await deviceFor(pipeline.device);
  const stages = Object.fromEntries(modules.map((module) => [module.stage, module]));
  const stageOf = ({ code, entryPoint, overrides }) => ({
    module: device.createShaderModule({ code }),
    entryPoint,
    constants: Object.fromEntries(overrides.map((each) => [each.key, each.default])),
  });
  device.pushErrorScope("validation");
  device.pushErrorScope("internal");
  const bindGroupLayouts = pipeline.bindGroupLayouts.map((group) =>
    device.createBindGroupLayout(group),
  );
  const layout = device.createPipelineLayout({ bindGroupLayouts });
  if (stages.compute) device.createComputePipeline({ layout, compute: stageOf(stages.compute) });
  else renderPipeline(device, layout, stages, pipeline, stageOf);
  const errors = [await device.popErrorScope(), await device.popErrorScope()];
  return errors.find(Boolean)?.message ?? null;
}
