declare module "virtual:covers" {
  const paths: Record<"globe" | "graticule" | "pole" | "peninsula", string>;
  export default paths;
}

declare module "virtual:land" {
  const outlines: number[][];
  export default outlines;
}
