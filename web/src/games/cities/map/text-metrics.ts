import { NAME_SIZE } from "./layout";

const FONT = `600 ${NAME_SIZE}px Alegreya, Georgia, serif`;
const context = document.createElement("canvas").getContext("2d");

/** Names are placed by their width, which is known only once their font is there. */
export const fontReady = (): Promise<unknown> => document.fonts.load(FONT).catch(() => null);

export function measureName(text: string): number {
  if (!context) return text.length * NAME_SIZE * 0.5;
  context.font = FONT;
  return context.measureText(text).width;
}
