import "./styles/base.css";
import { mount } from "svelte";
import { useLanguage } from "$lib/i18n.svelte";
import { settings } from "$lib/settings.svelte";
import App from "./App.svelte";

useLanguage(settings.language).then(() => mount(App, { target: document.body }));
