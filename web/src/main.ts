import "./styles/base.css";
import { mount } from "svelte";
import { useLanguage } from "$lib/i18n.svelte";
import { settings } from "$lib/settings.svelte";
import { site } from "$lib/site.svelte";
import App from "./App.svelte";

const RETRY = 3000;

async function start(): Promise<void> {
  try {
    await site.enter();
    await useLanguage(settings.language, site.catalogue.languages);
  } catch {
    // The texts come from the server too, so this one cannot be translated.
    document.body.textContent = "Lazaretto's server is not answering. Trying again…";
    setTimeout(start, RETRY);
    return;
  }
  document.body.replaceChildren();
  mount(App, { target: document.body });
}

start();
