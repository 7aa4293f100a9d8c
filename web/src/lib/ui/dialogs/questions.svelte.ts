/** Every open menu, confirmation and dialog. The clock waits for them, Back closes them, and so does their moment's end. */
import { untrack } from "svelte";

interface OpenQuestion {
  /** Without it, the question must be answered. */
  close?: () => void;
  /** Whether it is about the table as it stands, so that any move outdates it. */
  fleeting?: () => boolean;
  /** It is part of the table, whose keys go on working. */
  inline?: boolean;
  /** It asks nothing, as the chat does: Back closes it, but the clock and the keys go on. */
  passive?: boolean;
}

const stack: OpenQuestion[] = [];
const counts = $state({ all: 0, covering: 0 });

export const questions = {
  get open(): boolean {
    return counts.all > 0;
  },
  get covering(): boolean {
    return counts.covering > 0;
  },
};

function recount(): void {
  const asking = stack.filter(({ passive }) => !passive);
  counts.all = asking.length;
  counts.covering = asking.filter(({ inline }) => !inline).length;
}

/** Call it as a component starts: the question is open for as long as `open` says so. */
export function whileOpen(open: () => boolean, question: OpenQuestion): void {
  const isOpen = $derived(open());
  $effect(() => {
    if (!isOpen) return;
    stack.push(question);
    untrack(recount);
    if (question.close) catchBack();
    return () => {
      stack.splice(stack.indexOf(question), 1);
      queueMicrotask(recount);
    };
  });
}

/** Closes the questions that a move has outdated, and tells whether there were any. */
export function outdate(): boolean {
  const outdated = stack.filter(({ fleeting }) => fleeting?.());
  for (const { close } of outdated) close?.();
  return outdated.length > 0;
}

// Back is caught by a second history entry for the same address. Taking that entry away when its question is
// answered would race with the answer's own navigation, so it stays, and Back passes through it.
const onSpareEntry = (): boolean => history.state === "spare";

let spareFor = onSpareEntry() ? location.href : null;

/** Tells whether the page is left from a spare entry, which the next page then takes over. */
export function leavePage(): boolean {
  spareFor = null;
  return onSpareEntry();
}

function catchBack(): void {
  if (!onSpareEntry()) history.pushState("spare", "");
  spareFor = location.href;
}

addEventListener("popstate", () => {
  const wentBack = spareFor === location.href && !onSpareEntry();
  spareFor = onSpareEntry() ? location.href : null;
  if (!wentBack) return;
  const close = stack.at(-1)?.close;
  if (!close) return history.back();
  if (stack.length > 1) catchBack();
  close();
});
