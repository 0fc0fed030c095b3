// What the reader has done, kept in the browser's own storage. Without that, nothing is kept.
/* exported recall, remember, forget, thisPage */
"use strict";

/**
 * A question is known by its words, so that a later book still finds its answer.
 * @typedef {{guesses?: string[], picks?: number[], isSkipped?: boolean}} Reply
 * @typedef {{isDone?: boolean, place?: string, replies?: Record<string, Reply>}} Page
 * @typedef {{version: 1, lang?: string, view?: string, last?: string, pages: Record<string, Page>}} Memory
 */

// Two books on one host share its storage, and differ in their folders.
const STORAGE_KEY = `knight-lessons ${new URL(".", location.href).pathname}`;

/** @returns {Memory | undefined} nothing if storage is refused, or holds what is not ours to change */
function stored() {
  try {
    const memory = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{"version":1,"pages":{}}');
    return memory.version === 1 && memory.pages instanceof Object ? memory : undefined;
  } catch {
    return undefined;
  }
}

/** @returns {Memory} */
function recall() {
  return stored() ?? { version: 1, pages: {} };
}

/** @param {(memory: Memory) => void} change is given what is stored now, as another tab may have written */
function remember(change) {
  const memory = stored();
  if (!memory) return;
  change(memory);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(memory));
  } catch {
    // The storage is full. The page goes on working.
  }
}

function forget() {
  localStorage.removeItem(STORAGE_KEY);
}

/** @param {Memory} memory */
function thisPage(memory) {
  return (memory.pages[document.body.dataset.lesson ?? ""] ??= {});
}
