/** Natural Earth's unbent coastlines, fetched only for a player's own board. */
import outlines from "virtual:land";
import type { MultiPolygon, Position } from "geojson";

const GRID = 25;

function walk(steps: number[]): Position[] {
  const ring: Position[] = [];
  for (let index = 0; index < steps.length; index += 2) {
    const [x, y] = ring.at(-1) ?? [0, 0];
    ring.push([x + steps[index], y + steps[index + 1]]);
  }
  return ring.map(([x, y]) => [x / GRID, y / GRID]);
}

export const land: MultiPolygon = {
  type: "MultiPolygon",
  coordinates: outlines.map((steps) => [walk(steps)]),
};
