declare module "virtual:covers" {
  const paths: Record<"globe" | "graticule" | "pole" | "peninsula", string>;
  export default paths;
}
