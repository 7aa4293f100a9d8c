/** The end of a game as a picture to keep. */
import { drawDisease, drawMoment, paletteAt } from "./drawing";
import type { Frame, Sketch, Story } from "./types";

const [WIDTH, HEAD, FOOT, MARGIN] = [1360, 200, 190, 40];
const INHERITED = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "opacity",
  "display",
];

/** An engraving on the page, with the styles that it has there. */
async function imageOf(svg: Element): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as Element;
  const twins = [...copy.querySelectorAll("*")];
  for (const [index, shape] of svg.querySelectorAll("*").entries()) {
    const style = getComputedStyle(shape);
    for (const name of INHERITED) twins[index].setAttribute(name, style.getPropertyValue(name));
  }
  for (const side of ["width", "height"]) copy.setAttribute(side, "256");
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** `screen` gives it its colours, its crest and the seats' emblems. */
export async function pictureOf(
  screen: Element,
  story: Story,
  caption: string,
  sketch: Sketch,
  frames: Frame[],
): Promise<Blob | null> {
  const [crest, ...emblems] = await Promise.all([...screen.querySelectorAll("svg.engraved")].map(imageOf));
  const palette = paletteAt(screen);
  const scale = (WIDTH - 2 * MARGIN) / sketch.width;
  const foot = HEAD + sketch.height * scale;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: foot + FOOT });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;

  function write(text: string, x: number, y: number, font: string, ink: string, room?: number): void {
    // A canvas cannot ask for lining figures, and Alegreya's nought reads as an o.
    pen.font = `${font} ${/^\d+$/.test(text) ? "system-ui" : "Alegreya"}, serif`;
    pen.fillStyle = palette(ink);
    pen.fillText(text, x, y, room);
  }

  pen.fillStyle = palette("paper-raised");
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.fillStyle = palette("banner");
  pen.fillRect(0, 0, WIDTH, HEAD - 16);
  pen.drawImage(crest, MARGIN, 22, 140, 140);
  const [title, face] = story.won ? [story.title.toUpperCase(), "700"] : [story.title, "italic 500"];
  write(title, 204, 88, `${face} 68px`, "on-banner", 520);
  write(story.why, 204, 126, "italic 500 27px", "on-banner", 1110);
  write(story.closeness, 204, 159, "500 24px", "on-banner", 1110);
  pen.textAlign = "center";
  for (const [index, { label, count }] of story.tallies.entries()) {
    write(String(count), 880 + index * 128, 58, "700 42px", "on-banner");
    write(label, 880 + index * 128, 84, "500 20px", "on-banner", 120);
  }
  write(caption, WIDTH / 2, canvas.height - 18, "italic 500 20px", "ink-soft");
  pen.textAlign = "left";

  const column = (WIDTH - 2 * MARGIN) / story.team.length;
  for (const [seat, { name, cures, deeds }] of story.team.entries()) {
    const [x, room] = [MARGIN + seat * column, column - 104];
    pen.drawImage(emblems[seat], x, foot + 20, 80, 80);
    write(name, x + 92, foot + 42, "700 25px", `seat-${seat}`, room);
    for (const [line, deed] of deeds.entries())
      write(deed, x + 92, foot + 68 + line * 23, "500 21px", "ink", room);
    for (const [index, colour] of cures.entries())
      drawDisease(pen, palette, colour, [x + 40 + (index - (cures.length - 1) / 2) * 21, foot + 118], 9);
  }

  pen.transform(scale, 0, 0, scale, MARGIN, HEAD);
  pen.beginPath();
  pen.rect(0, 0, sketch.width, sketch.height);
  pen.clip();
  sketch.paint(pen, palette);
  drawMoment(pen, sketch, palette, frames, frames.length - 1);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
