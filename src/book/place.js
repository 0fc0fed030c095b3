// Where the reader is: links into a lesson, the menus, and the front page's way back in.
/* global part, reveal, wire, recall, remember, forget, thisPage */
/* exported setUpMenu, setUpPlace, setUpContents, carryLanguage */
"use strict";

/**
 * The styles do the switching. The address comes before what was kept, so a teacher can link to a choice.
 * @param {HTMLElement} label
 */
function setUpMenu(label) {
  const name = label.classList.contains("lang") ? "lang" : "view";
  const menu = part(label, "select", HTMLSelectElement);
  const wanted = new URLSearchParams(location.search).get(name) ?? recall()[name];
  menu.selectedIndex = Math.max(0, [...menu.options].findIndex((option) => option.value === wanted));
  const apply = () => name === "view" && (document.documentElement.dataset.view = menu.value);
  reveal(label);
  apply();
  addEventListener("pageshow", apply);
  menu.addEventListener("change", () => {
    const address = new URL(location.href);
    address.searchParams.set(name, menu.value);
    history.replaceState(null, "", address);
    remember((memory) => (memory[name] = menu.value));
    apply();
    carryLanguage();
  });
}

function carryLanguage() {
  const lang = new URLSearchParams(location.search).get("lang");
  for (const link of document.querySelectorAll("a")) {
    if (lang && /^[\w-]+\.html/.test(link.getAttribute("href") ?? "")) link.search = `${new URLSearchParams({ lang })}`;
  }
}

/**
 * The predictions above it stay open to guess, but no longer hold the lesson up.
 * @param {Element} target
 */
function openUpTo(target) {
  for (const question of document.querySelectorAll(".waiting")) {
    if (target.compareDocumentPosition(question) === Node.DOCUMENT_POSITION_PRECEDING) question.classList.remove("waiting");
  }
}

function followLink() {
  const isFrame = location.hash.startsWith("#frame-");
  const target = document.getElementById(isFrame ? "replay" : location.hash.slice(1));
  if (!target) return;
  openUpTo(target);
  const shown = isFrame ? part(target, ".player", HTMLElement) : target;
  shown.scrollIntoView();
  if (isFrame) shown.focus({ preventScroll: true });
}

/** @param {HTMLElement} body of a lesson */
function setUpPlace(body) {
  const kept = document.getElementById(thisPage(recall()).place ?? "");
  if (kept) openUpTo(kept);
  // After a reload or Back, the browser knows the place more exactly.
  const [arrival] = performance.getEntriesByType("navigation");
  const isNew = !(arrival instanceof PerformanceNavigationTiming) || arrival.type === "navigate";
  if (isNew && !location.hash) kept?.scrollIntoView();
  followLink();
  addEventListener("hashchange", followLink);

  const sections = [...body.querySelectorAll("section")];
  const exercise = document.getElementById(body.dataset.exercise ?? "");
  /** @type {(section: HTMLElement | null, share: number) => boolean} */
  const hasRisen = (section, share) => !!section?.offsetParent && section.getBoundingClientRect().top < share * innerHeight;
  const note = () => remember((memory) => {
    if (document.documentElement.dataset.view === "worksheet") return;
    const page = thisPage(memory);
    const isAnswered = document.documentElement.dataset.view !== "paced" || !body.querySelector(".pending:not(.waiting)");
    memory.last = body.dataset.lesson;
    page.place = scrollY > 0 ? sections.filter((section) => hasRisen(section, 0.5)).pop()?.id : undefined;
    page.isDone ||= isAnswered && hasRisen(exercise, 1);
  });
  for (const event of ["scroll", "click", "submit"]) addEventListener(event, note);
  remember((memory) => (memory.last = body.dataset.lesson));
}

/** @param {HTMLElement} offer to go on, which stands above the list of lessons */
function setUpContents(offer) {
  const links = [...document.querySelectorAll(".contents a")].filter((link) => link instanceof HTMLAnchorElement);
  const goOn = part(offer, "a", HTMLAnchorElement);
  const show = () => {
    const { pages, last } = recall();
    /** @type {(link: HTMLAnchorElement) => boolean} */
    const isDone = (link) => !!pages[link.dataset.lesson ?? ""]?.isDone;
    links.forEach((link) => link.nextElementSibling?.toggleAttribute("hidden", !isDone(link)));
    const from = links.findIndex((link) => link.dataset.lesson === last);
    const next = [...links.slice(Math.max(from, 0)), ...links].find((link) => !isDone(link));
    offer.hidden = from < 0;
    goOn.hidden = !next;
    goOn.href = next?.href ?? "";
    goOn.textContent = `Go on with lesson ${next ? links.indexOf(next) + 1 : ""}`;
  };
  wire(offer, {
    forget: () => {
      if (!confirm("Forget your answers and your place in this book?")) return;
      forget();
      show();
      links[0].focus();
    },
  });
  addEventListener("pageshow", show);
}
