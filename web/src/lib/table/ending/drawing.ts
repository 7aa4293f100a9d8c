/** Draws a moment of a game on a canvas, in its sketch's units. */
import { SHAPES } from "$lib/ui/marks/shapes";
import type { Frame, Palette, Sketch } from "./types";

type Pen = CanvasRenderingContext2D;

/** The colours as they are at an element. Only a computed style has resolved `light-dark()`. */
export function paletteAt(element: Element): Palette {
  const known = new Map<string, string>();
  return (token) => {
    if (!known.has(token)) {
      const probe = element.appendChild(document.createElement("i"));
      probe.style.color = `var(--${token})`;
      known.set(token, getComputedStyle(probe).color);
      probe.remove();
    }
    return known.get(token) ?? "";
  };
}

export function disc(pen: Pen, [x, y]: number[], radius: number, fill: string, alpha = 1): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.globalAlpha = alpha;
  pen.fillStyle = fill;
  pen.fill();
  pen.globalAlpha = 1;
}

export function drawDisease(
  pen: Pen,
  palette: Palette,
  colour: string,
  [x, y]: number[],
  size: number,
): void {
  const shape = new Path2D(SHAPES[colour]);
  pen.save();
  pen.transform(size, 0, 0, size, x, y);
  pen.fillStyle = palette(colour);
  pen.strokeStyle = palette("paper-raised");
  pen.lineWidth = 0.3;
  pen.stroke(shape);
  pen.fill(shape);
  pen.restore();
}

const between = (from: number, to: number, share: number): number => from + (to - from) * share;

/** `at` counts frames, and may lie between two. */
export function drawMoment(pen: Pen, sketch: Sketch, palette: Palette, frames: Frame[], at: number): void {
  const { places, piece } = sketch;
  const [before, after, share] = [frames[Math.floor(at)], frames[Math.ceil(at)], at % 1];

  // Each outbreak leaves a scorch.
  pen.strokeStyle = palette("danger");
  pen.lineWidth = 2.5;
  for (const [index, { outbreaks }] of frames.slice(0, Math.ceil(at) + 1).entries())
    for (const place of outbreaks.filter((each) => each in places)) {
      disc(pen, places[place], piece * 3.6 * (index > at ? share : 1), palette("danger"), 0.2);
      pen.stroke();
    }

  for (const [place, [x, y]] of Object.entries(places)) {
    const counts = Object.keys(SHAPES)
      .map((colour) => {
        const [from, to] = [before, after].map(({ pieces }) => pieces[place]?.[colour] ?? 0);
        return { colour, count: between(from, to, share) };
      })
      .filter(({ count }) => count);
    for (const { colour, count } of counts) disc(pen, [x, y], piece * (1.2 + count), palette(colour), 0.17);
    const pieces = counts.flatMap(({ colour, count }) =>
      Array.from({ length: Math.ceil(count) }, (_, index) => ({ colour, grown: Math.min(1, count - index) })),
    );
    // They lie in a ring, which widens to hold them.
    const radius = pieces.length > 1 ? (piece * 0.9) / Math.sin(Math.PI / pieces.length) : 0;
    for (const [index, { colour, grown }] of pieces.entries()) {
      const angle = (2 * Math.PI * index) / pieces.length;
      const spot = [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
      drawDisease(pen, palette, colour, spot, piece * grown);
    }
  }

  pen.strokeStyle = palette("paper-raised");
  for (const [seat, place] of after.pawns.entries()) {
    const [from, to] = [places[before.pawns[seat]] ?? places[place], places[place]];
    if (!to) continue;
    const [x, y] = to.map((end, axis) => between(from[axis], end, share));
    const shift = (seat - (after.pawns.length - 1) / 2) * 13;
    const pin = new Path2D(`M${x + shift} ${y + sketch.pawnDrop}l-11-19a13 13 0 1 1 22 0z`);
    pen.fillStyle = palette(`seat-${seat}`);
    pen.fill(pin);
    pen.stroke(pin);
  }
}
