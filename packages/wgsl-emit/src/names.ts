/** The author's names are kept, unless WGSL reserves them or they would hide something. */

const RESERVED = `alias break case const const_assert continue continuing default diagnostic discard else
enable false fn for if let loop override requires return struct switch true var while NULL Self
abstract active alignas alignof as asm asm_fragment async attribute auto await become binding_array
cast catch class co_await co_return co_yield coherent column_major common compile compile_fragment
concept const_cast consteval constexpr constinit crate debugger decltype delete demote
demote_to_helper do dynamic_cast enum explicit export extends extern external fallthrough filter
final finally friend from fxgroup get goto groupshared highp impl implements import inline
instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut mutable
namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null
nullptr of operator package packoffset partition pass patch pixelfragment precise precision premerge
priv protected pub public readonly ref regardless register reinterpret_cast require resource
restrict self set shared sizeof smooth snorm static static_assert static_cast std subroutine super
target template this thread_local throw trait try type typedef typeid typename typeof union unless
unorm unsafe unsized use using varying virtual volatile wgsl where with writeonly yield`;

/** What the emitted code refers to, and a declaration could hide. */
const PREDECLARED = `array atomic bool f32 i32 u32 ptr function private workgroup uniform storage read
write read_write sampler sampler_comparison bitcast all any select arrayLength abs acos acosh asin
asinh atan atanh atan2 ceil clamp cos cosh countOneBits cross degrees determinant distance dot exp
exp2 extractBits faceForward firstLeadingBit firstTrailingBit floor fma fract frexp insertBits
inverseSqrt ldexp length log log2 max min mix modf normalize pow radians reflect refract reverseBits
round sign sin sinh smoothstep sqrt step tan tanh transpose trunc storageBarrier workgroupBarrier
f16 workgroupUniformLoad quadBroadcast quadSwapX quadSwapY quadSwapDiagonal dot4I8Packed dot4U8Packed
countLeadingZeros countTrailingZeros`;

const PREDECLARED_FAMILIES = /* @__PURE__ */ new RegExp(
  "^(vec[2-4][fiuh]?|mat[2-4]x[2-4][fh]?|subgroup[A-Z]\\w+|texture(_\\w+|[A-Z]\\w+)|atomic[A-Z]\\w+|(un)?pack\\dx\\w+" +
    "|(dpd[xy]|fwidth)(Fine|Coarse)?|(r|rg|rgba?|bgra)\\d\\w*(int|norm|float))$",
);

let reserved: Set<string> | undefined;
let predeclared: Set<string> | undefined;

function identifier(name: string): string {
  const cleaned = name.replace(/^[^A-Za-z]+(?=[A-Za-z])/, "").replace(/\W+/g, "_");
  reserved ??= new Set(RESERVED.split(/\s+/));
  if (!/^[A-Za-z]/.test(cleaned)) return `v${cleaned}`;
  return reserved.has(cleaned) ? `${cleaned}_` : cleaned;
}

function isPredeclared(name: string): boolean {
  predeclared ??= new Set(PREDECLARED.split(/\s+/));
  return predeclared.has(name) || PREDECLARED_FAMILIES.test(name);
}

/** One set of names in which each is used once. */
export class NameSpace {
  readonly taken = new Set<string>();
  private readonly nextSuffix = new Map<string, number>();

  claim(wanted: string, isFree: (name: string) => boolean = () => true): string {
    const stem = identifier(wanted);
    let name = stem;
    let suffix = this.nextSuffix.get(stem) ?? 1;
    // A suffix does not take a name out of a predeclared family, but a prefix does.
    while (this.taken.has(name) || !isFree(name))
      name = `${isPredeclared(`${stem}_1`) ? "my_" : ""}${stem}_${suffix++}`;
    this.nextSuffix.set(stem, suffix);
    this.taken.add(name);
    return name;
  }
}

/** No local shares a name with anything at module scope, whichever is declared first. */
export class Names {
  private readonly globals = new NameSpace();
  private readonly allLocals = new Set<string>();
  private locals = new NameSpace();

  global(wanted: string): string {
    return this.globals.claim(wanted, (name) => !isPredeclared(name) && !this.allLocals.has(name));
  }

  local(wanted: string): string {
    const name = this.locals.claim(
      wanted,
      (other) => !isPredeclared(other) && !this.globals.taken.has(other),
    );
    this.allLocals.add(name);
    return name;
  }

  enterFunction(): void {
    this.locals = new NameSpace();
  }
}
