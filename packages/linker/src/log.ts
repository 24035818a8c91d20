/** Link errors concern several units, each with a source table of its own. */
import { Log, type Definition, type Diagnostic, type Position } from "@x/diagnostics";
import type { Unit } from "@x/intermediate";
import { otherDeclaration } from "./messages.js";

/** Something that was declared, and where. */
export interface Site {
  readonly unit: Unit;
  readonly at: Position;
}

function diagnose<Args extends unknown[]>(
  definition: Definition<Args>,
  { unit, at }: Site,
  args: Args,
): Diagnostic {
  const log = new Log(unit.sources);
  log.report(definition, at, ...args);
  return log.diagnostics[0];
}

export class LinkLog {
  readonly diagnostics: Diagnostic[] = [];
  errorCount = 0;

  report<Args extends unknown[]>(definition: Definition<Args>, site: Site, ...args: Args): void {
    this.add(diagnose(definition, site, args), site);
  }

  /** The other declaration is named in the message too, because the one-line form has no notes. */
  conflict<Args extends unknown[]>(
    definition: Definition<Args>,
    site: Site,
    other: Site,
    ...args: Args
  ): void {
    const diagnostic = diagnose(definition, site, args);
    const { file, start, end, message } = diagnose(otherDeclaration, other, []);
    const place = start.line > 0 ? `${file}:${start.line}` : file;
    this.add(
      {
        ...diagnostic,
        message: `${diagnostic.message} (the other declaration is at ${place})`,
        notes: [{ message, place: { file, start, end } }],
      },
      site,
    );
  }

  private add(diagnostic: Diagnostic, { unit }: Site): void {
    if (diagnostic.severity === "error") this.errorCount++;
    const message = `Linking ${stageName(unit)} stage: ${diagnostic.message}`;
    this.diagnostics.push({ ...diagnostic, message });
  }
}

/** As the reference's logs name a stage. */
export function stageName({ stage }: Unit): string {
  return stage.replace("tessellation-", "tessellation ");
}
