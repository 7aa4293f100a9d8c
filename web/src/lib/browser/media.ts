import { MediaQuery } from "svelte/reactivity";

/** A phone held either way, or a window zoomed until it is as small. */
export const phone = new MediaQuery("(max-width: 760px), (max-height: 560px)");
export const touch = new MediaQuery("pointer: coarse");
