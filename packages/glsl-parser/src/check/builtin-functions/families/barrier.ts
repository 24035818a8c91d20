/** Shader invocation and memory control functions (8.16, 8.17), and fragment interlocks. */
import { extension, FRAGMENT, promoted, WORKGROUP_STAGES } from "../columns.js";
import * as messages from "../messages.js";
import { type CallSite, type Row } from "../row.js";
import { checkBarrierSemantics } from "./memory-semantics.js";

/** Every invocation must reach the call, and the compiler must be able to see that it does. */
function checkPlacement({ context, name, span }: CallSite): void {
  const misplaced = (place: string): unknown =>
    context.log.report(messages.misplacedCall, span, name, place);
  if (!context.function?.isEntryPoint) misplaced("outside 'main'");
  else if (context.function.hasReturned) misplaced("after a return from 'main'");
  else if (context.controlFlowDepth > 0) misplaced("in an 'if', a 'switch' or a loop");
}

function checkInterlock(site: CallSite): void {
  const { context, name, op, span } = site;
  const calls = context.interlockCalls;
  checkPlacement(site);
  if (calls.has(op)) {
    context.log.report(messages.misplacedCall, span, name, "a second time");
  } else if (op === "beginInvocationInterlockARB" && calls.size > 0) {
    context.log.report(messages.misplacedCall, span, name, "after 'endInvocationInterlockARB'");
  } else if (op === "endInvocationInterlockARB" && calls.size === 0) {
    context.log.report(messages.misplacedCall, span, name, "before 'beginInvocationInterlockARB'");
  }
  calls.add(op);
  context.unit.modes.interlock ??= "pixel_interlock_ordered";
}

export function barrierRows(): Row[] {
  const compute = { ...promoted(430, ["GL_ARB_compute_shader"], 330), es: 310 };
  const split = {
    names: "controlBarrierArrive controlBarrierWait",
    ...extension("GL_EXT_split_barrier", 420, 310),
  };
  const scoped = {
    ...extension("GL_KHR_memory_scope_semantics", 110, 310),
    check: checkBarrierSemantics,
  };
  return [
    { names: "barrier", sig: "void()", stages: ["tessellation-control"], check: checkPlacement },
    {
      names: "barrier memoryBarrierShared groupMemoryBarrier",
      sig: "void()",
      stages: WORKGROUP_STAGES,
    },
    {
      names: "memoryBarrier",
      sig: "void()",
      ...promoted(420, ["GL_ARB_shader_image_load_store"], 130),
      es: 310,
    },
    { names: "memoryBarrierBuffer memoryBarrierImage", sig: "void()", ...compute },
    { names: "memoryBarrierAtomicCounter", sig: "void()", ...compute, api: "notVulkan" },
    {
      names: "memoryBarrierAtomicCounter",
      sig: "void()",
      op: "memoryBarrierBuffer",
      relaxed: true,
    },
    {
      names: "beginInvocationInterlockARB endInvocationInterlockARB",
      sig: "void()",
      ...extension("GL_ARB_fragment_shader_interlock", 420, 310),
      stages: FRAGMENT,
      check: checkInterlock,
    },
    { names: "memoryBarrier", sig: "void(literal int, literal int, literal int)", ...scoped },
    {
      names: "controlBarrier",
      sig: "void(literal int, literal int, literal int, literal int)",
      ...scoped,
    },
    {
      ...split,
      sig: "void(literal int, literal int, literal int, literal int)",
      check: checkBarrierSemantics,
    },
    { ...split, sig: "void()", stages: ["compute"] },
  ];
}
