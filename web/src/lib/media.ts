import { MediaQuery } from "svelte/reactivity";

export const phone = new MediaQuery("max-width: 760px");
export const touch = new MediaQuery("pointer: coarse");
