import { disc } from "$lib/table/ending/drawing";
import type { Sketch } from "$lib/table/ending/types";
import { Chart, type Geography, pathOf } from "./map/geography";
import type { BoardData } from "./types";

/** A board on the game's own geography, or on one plotted for it if it has other cities. */
export async function chartOf(board: BoardData, usual: Geography): Promise<Chart> {
  const charted = board.cities.every((city) => city.id in usual.places);
  return new Chart(board, charted ? usual : await (await import("./map/plot")).plot(board));
}

/** A map in small, for the end screen. */
export async function sketchOf(board: BoardData, usual: Geography): Promise<Sketch> {
  const { geography, links } = await chartOf(board, usual);
  const { width, height } = geography;
  const places = Object.fromEntries(board.cities.map(({ id }) => [id, geography.places[id]]));
  return {
    width,
    height,
    places,
    piece: 10,
    pawnDrop: -10,
    paint(pen, palette) {
      const land = new Path2D(geography.land);
      pen.fillStyle = palette("sea");
      pen.fillRect(0, 0, width, height);
      pen.lineJoin = "round";
      pen.lineWidth = 2.5;
      pen.strokeStyle = palette("coast");
      pen.stroke(land);
      pen.fillStyle = palette("land");
      pen.fill(land);
      pen.lineWidth = 1;
      pen.strokeStyle = palette("route");
      pen.stroke(new Path2D(pathOf(links.flatMap(({ segments }) => segments))));
      for (const place of Object.values(places)) disc(pen, place, 4, palette("route"));
    },
  };
}
