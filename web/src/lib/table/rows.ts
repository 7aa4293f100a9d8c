import type { LogLine } from "$lib/session/types";

export interface Row {
  line: LogLine;
  /** The cubes that followed in the same city, drawn beside the line instead of each having its own. */
  cubes: LogLine[];
}

export function rowsOf(lines: LogLine[]): Row[] {
  const rows: Row[] = [];
  for (const line of lines) {
    const last = rows.at(-1);
    const drawn = last?.line.fact.kind.endsWith("-card") && last.line.fact.city === line.fact.city;
    if (last && drawn && line.fact.kind === "cube-placed") last.cubes.push(line);
    else rows.push({ line, cubes: [] });
  }
  return rows;
}
