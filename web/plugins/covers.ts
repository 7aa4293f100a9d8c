import {
  type GeoPermissibleObjects,
  type GeoProjection,
  geoAzimuthalEquidistant,
  geoGraticule,
  geoMercator,
  geoOrthographic,
  geoPath,
} from "d3-geo";

import type { Plugin } from "vite";
import { land } from "./land.ts";

type Point = [number, number];

const MODULE = "virtual:covers";

/** A path in whole units and relative steps, without the detail that a small picture cannot show. */
function trace(shape: GeoPermissibleObjects, projection: GeoProjection, step: number, close = "z"): string {
  const lines: Point[][] = [];
  const skip = (): void => {};
  geoPath(projection, {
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

/** Draws the home page's coastlines at build time, in a box of 600 by 440, so that no atlas is shipped for them. */
export function covers(): Plugin {
  return {
    name: "lazaretto-covers",
    resolveId: (id) => (id === MODULE ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const globe = geoOrthographic().rotate([32, -24]).scale(186).translate([300, 220]);
      const pole = geoAzimuthalEquidistant()
        .rotate([-10, -90])
        .scale(68)
        .translate([300, 220])
        .clipAngle(132);
      const peninsula = geoMercator()
        .center([-3.2, 40.1])
        .scale(1900)
        .translate([300, 226])
        .clipExtent([
          [-40, -40],
          [640, 480],
        ]);
      const paths = {
        globe: trace(land("110m"), globe, 4),
        graticule: trace(geoGraticule().step([30, 30])(), globe, 1, ""),
        pole: trace(land("110m"), pole, 4),
        peninsula: trace(land("50m"), peninsula, 4),
      };
      return `export default ${JSON.stringify(paths)};`;
    },
  };
}
