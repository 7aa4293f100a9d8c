import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { digest } from "../src/lib/ui/art/digest.ts";

const MODULE = "virtual:art";
const SEALED = "sealed/";

/**
 * Importing `virtual:art` gives every `KIND/ID.svg` of a folder, by `KIND/ID`. Those under `sealed/` would spoil
 * a story, so each is a file of its own, of which the module has only the digest of its name.
 */
export function art(folder: string): Plugin {
  return {
    name: "lazaretto-art",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const open: Record<string, string> = {};
      const sealed: number[] = [];
      const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
      for (const file of files.filter((name) => name.endsWith(".svg")).sort()) {
        const name = file.replaceAll("\\", "/").slice(0, -".svg".length);
        const source = readFileSync(join(folder, file), "utf8").replace(/>\s+/g, ">");
        if (name.startsWith(SEALED)) {
          sealed.push(digest(name.slice(SEALED.length)));
          this.emitFile({ type: "asset", fileName: `sealed/${sealed.at(-1)}.svg`, source });
        } else open[name] = source;
      }
      return `export const open = ${JSON.stringify(open)}, sealed = ${JSON.stringify(sealed)};`;
    },
  };
}
