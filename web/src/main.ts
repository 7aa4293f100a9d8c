import "./styles/base.css";
import "@oddbird/popover-polyfill";
import { mount } from "svelte";
import { fetchDownloads } from "$lib/api/downloads";
import { watchLongPresses } from "$lib/browser/longpress";
import { wakeSoundOnGestures } from "$lib/browser/sound";
import { settings } from "$lib/settings.svelte";
import { site } from "$lib/site.svelte";
import { preferred, useLanguage } from "$lib/text/i18n.svelte";
import { ignoreDoubleClicks } from "$lib/ui/doubleClicks";
import App from "./App.svelte";

const RETRY = 3000;
/** Every other text comes from the server. */
const SILENT: Record<string, string> = {
  en: "Lazaretto’s server is not answering. Trying again…",
  it: "Il server di Lazaretto non risponde. Nuovo tentativo in corso…",
  fr: "Le serveur de Lazaretto ne répond pas. Nouvelle tentative en cours…",
};

async function start(): Promise<void> {
  try {
    await site.enter();
    await useLanguage(settings.language, site.catalogue.languages);
  } catch {
    const lang = preferred(settings.language, Object.keys(SILENT));
    const line = { className: "silent", role: "status", lang, textContent: SILENT[lang] };
    document.body.replaceChildren(Object.assign(document.createElement("p"), line));
    setTimeout(start, RETRY);
    return;
  }
  document.body.replaceChildren();
  mount(App, { target: document.body });
}

// See plugins/outdated.ts.
if (!document.getElementById("outdated")) {
  ignoreDoubleClicks();
  fetchDownloads();
  watchLongPresses();
  wakeSoundOnGestures();
  start();
}
