import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { covers } from "./plugins/covers.ts";
import { coarseLand } from "./plugins/land.ts";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  plugins: [svelte(), covers(), coarseLand()],
  resolve: { alias: { $lib: path("src/lib") } },
  build: {
    outDir: "../src/lazaretto/server/static",
    emptyOutDir: true,
    license: { fileName: "licences.txt" },
    // The content security policy allows no data: addresses for fonts, and every target has modulepreload.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // One small style sheet compresses better than a dozen.
    cssCodeSplit: false,
    target: "es2023",
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true, changeOrigin: false } } },
});
