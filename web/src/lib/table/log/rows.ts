import type { LogLine } from "$lib/session/types";

export interface Row {
  line: LogLine;
  /** The cubes that followed in the same city, drawn beside the line unless a rule of their own brought them. */
  cubes: LogLine[];
  /** How often the same piece was placed or stopped, one after another. */
  times: number;
}

function repeats(a: LogLine, b: LogLine): boolean {
  return b.fact.kind.startsWith("cube") && JSON.stringify(a.fact) === JSON.stringify(b.fact);
}

export function rowsOf(lines: LogLine[]): Row[] {
  const rows: Row[] = [];
  for (const line of lines) {
    const last = rows.at(-1);
    const drawn = last?.line.fact.kind.endsWith("-card") && last.line.fact.city === line.fact.city;
    if (last && drawn && line.fact.kind === "cube-placed" && !line.fact.cause) last.cubes.push(line);
    else if (last && repeats(last.line, line)) last.times++;
    else rows.push({ line, cubes: [], times: 1 });
  }
  return rows;
}
