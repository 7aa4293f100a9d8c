import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:messages";
const COMMAND_LINE_ONLY = /^(cli|lab)/;

/** Packs each language's Fluent files into one lazily loaded module, so that a visitor fetches only their own. */
export function messages(folder: string): Plugin {
  const languages = (): string[] =>
    readdirSync(folder).filter((name) => existsSync(join(folder, name, "shell.ftl")));
  return {
    name: "lazaretto-messages",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const language = id.split("/")[1];
      if (!language) {
        const loaders = languages().map((name) => `"${name}": () => import("${MODULE}/${name}")`);
        return `export default { ${loaders.join(", ")} };`;
      }
      const files = readdirSync(join(folder, language))
        .filter((name) => name.endsWith(".ftl") && !COMMAND_LINE_ONLY.test(name))
        .sort()
        .map((name) => join(folder, language, name));
      for (const file of files) this.addWatchFile(file);
      const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
      return `export default ${JSON.stringify(source.replaceAll("\r", "").replace(/^#.*\n/gm, ""))};`;
    },
  };
}
