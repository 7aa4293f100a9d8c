import { disc } from "$lib/table/ending/drawing";
import type { Sketch } from "$lib/table/ending/types";
import globes from "./board/globes.json";
import type { CureBox } from "./types";

const [WIDTH, HEIGHT, RADIUS] = [1280, 600, 128];
/** The first three regions' places from the middle. The others lie opposite. */
const PLACES = [
  [-200, -150],
  [200, -150],
  [470, 0],
];

/** The ring in small, for the end screen. */
export async function sketch({ regions }: CureBox): Promise<Sketch> {
  const centres = regions.map((_, index) => {
    const [x, y] = PLACES[index % 3].map((length) => (index < 3 ? length : -length));
    return [WIDTH / 2 + x, HEIGHT / 2 + y];
  });
  return {
    width: WIDTH,
    height: HEIGHT,
    places: Object.fromEntries(regions.map((id, index) => [id, centres[index]])),
    piece: 20,
    pawnDrop: RADIUS - 6,
    paint(pen, palette) {
      pen.fillStyle = palette("baize");
      pen.fillRect(0, 0, WIDTH, HEIGHT);
      pen.lineWidth = 3;
      pen.strokeStyle = palette("brass");
      pen.stroke(new Path2D(`M${centres.join("L")}z`));
      for (const [index, [x, y]] of centres.entries()) {
        disc(pen, [x, y], RADIUS + 7, palette("brass"));
        disc(pen, [x, y], RADIUS, palette("sea"));
        pen.save();
        pen.clip();
        pen.transform(RADIUS / 100, 0, 0, RADIUS / 100, x, y);
        pen.fillStyle = palette("land");
        pen.fill(new Path2D(globes[index]));
        pen.restore();
      }
    },
  };
}
