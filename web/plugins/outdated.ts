import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";
import oldest from "../browsers.json" with { type: "json" };

const LOCALES = new URL("../../src/lazaretto/locales/", import.meta.url);
const SCRIPT = "outdated.js";

/** In the JavaScript of 2009, for any browser. `toSorted` came with exactly the oldest versions that are supported. */
const script = (texts: Record<string, string>): string => `(function (texts) {
  if ([].toSorted) return;
  var lang = (navigator.languages || [navigator.language])
    .map(function (tag) { return tag.split("-")[0]; })
    .filter(function (tag) { return texts[tag]; })[0] || "en";
  var notice = document.body.appendChild(document.createElement("p"));
  notice.id = "outdated";
  notice.className = "silent";
  notice.setAttribute("role", "alert");
  notice.textContent = texts[lang];
  document.documentElement.lang = lang;
})(${JSON.stringify(texts)});
`;

function texts(): Record<string, string> {
  const found: Record<string, string> = {};
  for (const file of readdirSync(LOCALES, { recursive: true, encoding: "utf8" })) {
    const [lang, name] = file.split(/[\\/]/);
    if (name !== "browsers.ftl") continue;
    const bundle = new FluentBundle(lang, { useIsolating: false });
    bundle.addResource(new FluentResource(readFileSync(new URL(`${lang}/${name}`, LOCALES), "utf8")));
    found[lang] = bundle.formatPattern(bundle.getMessage("browser-outdated")?.value ?? "", oldest);
  }
  return found;
}

/** Tells a browser that is too old to run the client. The script is a file, since the page may hold none inline. */
export function outdatedNotice(): Plugin {
  return {
    name: "lazaretto-outdated",
    apply: "build",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: SCRIPT, source: script(texts()) });
    },
    transformIndexHtml: () => [{ tag: "script", attrs: { src: `/${SCRIPT}` }, injectTo: "body" }],
  };
}
