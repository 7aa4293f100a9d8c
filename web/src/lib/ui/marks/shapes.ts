/** Each disease's shape, in a box from -1 to 1, so that none is told by colour alone. */
export const SHAPES: Record<string, string> = {
  blue: "M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0z",
  yellow: "M0-.95L1 .82H-1z",
  black: "M-.8-.8H.8V.8H-.8z",
  red: "M0-1L1 0 0 1-1 0z",
  purple: "M0-1L.35-.41 1.02-.26 .56.25 .63.94 0 .66-.63.94-.56.25-1.02-.26-.35-.41z",
};

/** A game's colours in the order in which they are shown. */
export const inDisplayOrder = (colours: string[]): string[] =>
  Object.keys(SHAPES).filter((colour) => colours.includes(colour));
