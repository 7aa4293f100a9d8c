import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { GeoPermissibleObjects, GeoProjection } from "d3-geo";
import * as geo from "d3-geo";
import type { Plugin } from "vite";
import { land } from "./land.ts";

type Point = [number, number];

/** `projection` is one of d3-geo's, and `settings` are calls of its methods. */
interface CoverMap {
  atlas: string;
  projection: string;
  settings: Record<string, unknown>;
  /** Degrees between its lines. */
  graticule?: number;
}

const QUERY = ".json?traced";
const PREFIX = "\0traced:";

/** A path in whole units and relative steps, without the detail that a small picture cannot show. */
function trace(shape: GeoPermissibleObjects, projection: GeoProjection, step: number, close = "z"): string {
  const lines: Point[][] = [];
  const skip = (): void => {};
  geo.geoPath(projection, {
    beginPath: skip,
    closePath: skip,
    arc: skip,
    moveTo: (x, y) => lines.push([[Math.round(x), Math.round(y)]]),
    lineTo(x, y) {
      const line = lines[lines.length - 1];
      const [lastX, lastY] = line[line.length - 1];
      if (Math.hypot(x - lastX, y - lastY) >= step) line.push([Math.round(x), Math.round(y)]);
    },
  })(shape);
  return lines
    .filter((line) => line.length > (close ? 3 : 1))
    .map(([first, ...rest]) => {
      const steps = rest.map(([x, y], index) => {
        const [fromX, fromY] = index ? rest[index - 1] : first;
        return `${x - fromX} ${y - fromY}`;
      });
      return `M${first.join(" ")}l${steps.join(" ").replaceAll(" -", "-")}${close}`;
    })
    .join("");
}

/** Importing `FILE.json?traced` draws a cover's coastline at build time, so that no atlas is shipped for it. */
export function covers(): Plugin {
  return {
    name: "lazaretto-covers",
    enforce: "pre",
    resolveId: (id, importer = "") =>
      id.endsWith(QUERY) ? PREFIX + join(dirname(importer), id.slice(0, -QUERY.length)) : null,
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const map: CoverMap = JSON.parse(readFileSync(`${id.slice(PREFIX.length)}.json`, "utf8"));
      const projection: GeoProjection = Reflect.get(geo, map.projection)();
      for (const [method, value] of Object.entries(map.settings)) Reflect.get(projection, method)(value);
      const step = map.graticule;
      const paths = {
        coast: trace(land(map.atlas), projection, 4),
        graticule: step ? trace(geo.geoGraticule().step([step, step])(), projection, 1, "") : "",
      };
      return `export default ${JSON.stringify(paths)};`;
    },
  };
}
