declare module "*?traced" {
  const paths: Record<"coast" | "graticule", string>;
  export default paths;
}

declare module "virtual:land" {
  const outlines: number[][];
  export default outlines;
}
