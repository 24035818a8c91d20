/** The rules of GL_KHR_memory_scope_semantics for the scopes and semantics that a call spells out. */
import { RAY_STAGES, integerValue } from "@x/intermediate";
import { WORKGROUP_STAGES } from "../columns.js";
import * as messages from "../messages.js";
import { reportArgument } from "../operands.js";
import { argumentSpan, type CallSite } from "../row.js";

const ACQUIRE = 0x2;
const RELEASE = 0x4;
const ACQUIRE_RELEASE = 0x8;
const MAKE_AVAILABLE = 0x2000;
const MAKE_VISIBLE = 0x4000;
const VOLATILE = 0x8000;
const ORDERS = 0xe;
const ALL_SEMANTICS = 0xe00e;
/** Buffer, shared, image and output. */
const ALL_STORAGE = 0x1940;

const DEVICE = 1;
const WORKGROUP = 2;
const SUBGROUP = 3;
const INVOCATION = 4;
const QUEUE_FAMILY = 5;
const SHADER_CALL = 6;

interface Semantics {
  readonly storage: number;
  readonly flags: number;
  /** The argument that holds `flags`. */
  readonly index: number;
}

/** A condition that is a mistake, and how it is worded. */
type Rule = readonly [broken: boolean | number, text: string];

/** Reads the pair of storage classes and semantics that starts at an argument. */
function readSemantics({ args }: CallSite, first: number): Semantics | null {
  const [storage, flags] = [integerValue(args[first]), integerValue(args[first + 1])];
  return storage === null || flags === null ? null : { storage, flags, index: first + 1 };
}

function enforce(site: CallSite, { index }: Semantics, rules: readonly Rule[]): void {
  const rule = rules.find(([broken]) => broken);
  if (!rule) return;
  site.context.log.report(messages.memorySemantics, argumentSpan(site, index), site.name, rule[1]);
}

function generalRules({ storage, flags }: Semantics): Rule[] {
  const order = flags & ORDERS;
  return [
    [flags & ~ALL_SEMANTICS, "the semantics hold a bit that no gl_Semantics constant has"],
    [
      storage & ~ALL_STORAGE,
      "the storage classes hold a bit that no gl_StorageSemantics constant has",
    ],
    [order & (order - 1), "only one of acquire, release and acquire-release may be given"],
    [order && !storage, "acquiring or releasing needs a storage class"],
    [storage && !order, "a storage class needs acquire, release or acquire-release semantics"],
    [flags & MAKE_AVAILABLE && !(order & ~ACQUIRE), "gl_SemanticsMakeAvailable needs a release"],
    [flags & MAKE_VISIBLE && !(order & ~RELEASE), "gl_SemanticsMakeVisible needs an acquire"],
  ];
}

function comparisonRules(equal: Semantics, unequal: Semantics): Rule[] {
  const added = unequal.flags & ~equal.flags;
  return [
    [unequal.flags & (RELEASE | ACQUIRE_RELEASE), "a failed comparison writes nothing to release"],
    [
      added & ACQUIRE && !(equal.flags & ACQUIRE_RELEASE),
      "a failed comparison may acquire only if a successful one does",
    ],
    [
      unequal.storage & ~equal.storage,
      "a failed comparison may name only the storage classes of a successful one",
    ],
    [added & MAKE_VISIBLE, "a failed comparison may make visible only if a successful one does"],
    [(equal.flags ^ unequal.flags) & VOLATILE, "both outcomes must be volatile, or neither"],
  ];
}

/** Holds a scope to what Vulkan allows. `flags` are a memory scope's semantics, and null for execution. */
function checkScope(site: CallSite, index: number, flags: number | null): void {
  const { stage, target, unit } = site.context;
  const scope = integerValue(site.args[index]);
  if (scope === null || target.api !== "vulkan") return;
  const isControl = stage === "tessellation-control";
  const allowed = flags === null ? [SUBGROUP] : [SUBGROUP, DEVICE, QUEUE_FAMILY, INVOCATION];
  if (isControl || WORKGROUP_STAGES.includes(stage)) allowed.push(WORKGROUP);
  if (flags !== null && RAY_STAGES.includes(stage)) allowed.push(SHADER_CALL);
  if (!allowed.includes(scope)) {
    const kind = flags === null ? "execution" : "memory";
    reportArgument(site, index, `a scope that Vulkan allows for ${kind} in the ${stage} stage`);
  } else if (scope === INVOCATION && flags! & ORDERS) {
    reportArgument(site, index, "wider than gl_ScopeInvocation to acquire or release");
  }
  // Only the Vulkan memory model lets the invocations of a patch share memory.
  if (isControl && scope === WORKGROUP && flags !== null) unit.modes.useVulkanMemoryModel = true;
}

/** `word` ends the function's name; `first` is the argument with the storage classes. */
export function checkAtomicSemantics(site: CallSite, word: string, first: number): void {
  const semantics = readSemantics(site, first);
  if (!semantics) return;
  const { flags } = semantics;
  checkScope(site, first - 1, flags);
  enforce(site, semantics, [
    [word === "Store" && flags & (ACQUIRE | ACQUIRE_RELEASE), "a store cannot acquire"],
    [word === "Load" && flags & (RELEASE | ACQUIRE_RELEASE), "a load cannot release"],
    ...generalRules(semantics),
  ]);
  const unequal = word === "CompSwap" ? readSemantics(site, first + 2) : null;
  if (unequal)
    enforce(site, unequal, [...generalRules(unequal), ...comparisonRules(semantics, unequal)]);
}

export function checkBarrierSemantics(site: CallSite): void {
  const { op, args } = site;
  const semantics = args.length > 0 ? readSemantics(site, args.length - 2) : null;
  if (!semantics) return;
  const { flags } = semantics;
  if (op !== "memoryBarrier") checkScope(site, 0, null);
  checkScope(site, args.length - 3, flags);
  enforce(site, semantics, [
    [
      op === "memoryBarrier" && !(flags & ORDERS),
      "a memory barrier must acquire, release or do both",
    ],
    [flags & VOLATILE, "a barrier cannot be volatile"],
    [
      op === "controlBarrierArrive" && flags & (ACQUIRE | ACQUIRE_RELEASE),
      "arriving can only release",
    ],
    [
      op === "controlBarrierWait" && flags & (RELEASE | ACQUIRE_RELEASE),
      "waiting can only acquire",
    ],
    ...generalRules(semantics),
  ]);
}
