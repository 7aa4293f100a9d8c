// Words the samples of tests/browser/test_wording.py with the client's own code: JSON in, JSON out.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createServer } from "vite";

const [source, target] = process.argv.slice(2);
const { catalogue, texts, tables } = JSON.parse(readFileSync(source, "utf8"));

const vite = await createServer({
  cacheDir: join(dirname(target), "vite"),
  logLevel: "error",
  // The components word nothing here, and need a browser.
  plugins: [{ name: "blank", enforce: "pre", load: (id) => (id.endsWith(".svelte") ? "" : null) }],
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, watch: null, ws: false },
});
const load = (path) => vite.ssrLoadModule(`/src/${path}`);
const { useLanguage } = await load("lib/text/i18n.svelte.ts");
const { site } = await load("lib/site.svelte.ts");
const { ReadOnlySession } = await load("lib/session/read-only.svelte.ts");
const { planSteps } = await load("lib/table/panels/plans.ts");
const { promptText } = await load("lib/table/bars/status-text.ts");
const { loadGame } = await load("lib/game/registry.ts");
const modules = {};
for (const { id } of catalogue.games) modules[id] = await loadGame(id);

site.catalogue = catalogue;
globalThis.document = { documentElement: {} };
globalThis.navigator ??= { languages: [] };
globalThis.fetch = async (address) => new Response(texts[/(\w+)\.ftl$/.exec(address)[1]]);

const WORDERS = {
  move: (session, move) => session.moveText(move),
  plan: (session, plan) => planSteps(session, plan).join(" · "),
  prompt: promptText,
  fact: (session, fact) => session.factText(fact),
  refusal: (session, refusal) => session.refusalText(refusal),
  log(session, facts) {
    session.log = facts.map((fact) => ({ fact }));
    return facts.map(session.factText).join(" | ");
  },
};

const worded = {};
for (const language of Object.keys(texts)) {
  await useLanguage(language, [language]);
  worded[language] = tables.flatMap(({ view, board, names, samples }) => {
    const seats = names.map((name) => ({ name }));
    const session = new ReadOnlySession(modules[view.game], board, view, seats);
    return samples.map(({ type, data, prompt }) => {
      session.view = prompt ? { ...view, prompt } : view;
      return WORDERS[type](session, data);
    });
  });
}
writeFileSync(target, JSON.stringify(worded));
await vite.close();
