declare module "virtual:art" {
  export const open: Record<string, string>;
  export const sealed: number[];
}
