/** The chapters with which the rules of every map game begin. */
export const MAP_CHAPTERS = [
  "aim",
  "setup",
  "turn",
  "travel",
  "actions",
  "diseases",
  "cards",
  "outbreaks",
  "epidemics",
];
