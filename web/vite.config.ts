import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import oldest from "./browsers.json" with { type: "json" };
import { art } from "./plugins/art.ts";
import { covers } from "./plugins/covers.ts";
import { coarseLand } from "./plugins/land.ts";
import { mixFallbacks } from "./plugins/mixes.ts";
import { outdatedNotice } from "./plugins/outdated.ts";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const games = readdirSync(path("src/games")).filter((id) => existsSync(path(`src/games/${id}/manifest.ts`)));

/** A few large scripts compress far better than sixty small ones. Each takes what it imports, unless an earlier one has. */
const groups = [
  { name: "home", test: /src[\\/](App|pages[\\/]home)/ },
  { name: "table", test: /src[\\/](lib|pages|games[\\/]cities[\\/](?!map[\\/](plot|coasts|arrangement)))/ },
  ...games.map((name) => ({ name, test: new RegExp(`games[\\\\/]${name}[\\\\/]`) })),
].map((group, index, all) => ({ ...group, priority: all.length - index }));

export default defineConfig({
  plugins: [svelte(), art(path("src/art")), covers(), coarseLand(), outdatedNotice()],
  css: { postcss: { plugins: [mixFallbacks()] } },
  resolve: { alias: { $lib: path("src/lib") } },
  build: {
    outDir: "../src/lazaretto/server/static",
    emptyOutDir: true,
    license: { fileName: "licences.txt" },
    // The content security policy allows no data: addresses for fonts.
    assetsInlineLimit: 0,
    // One small style sheet compresses better than a dozen.
    cssCodeSplit: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
    target: Object.entries(oldest).map(([browser, version]) => `${browser}${version}`),
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true, changeOrigin: false } } },
});
