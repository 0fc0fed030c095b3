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
  const [linked, kept] = [new URLSearchParams(location.search).get(name), recall()[name]];
  menu.selectedIndex = Math.max(0, [...menu.options].findIndex((option) => option.value === (linked ?? kept)));
  // A worksheet is for one lesson, and for one printing.
  const keep = () => menu.value !== "worksheet" && remember((memory) => (memory[name] = menu.value));
  const apply = () => {
    if (name === "view") document.documentElement.dataset.view = menu.value;
    dispatchEvent(new Event("viewchange"));
  };
  if (name === "lang" && linked && !kept) keep();
  reveal(label);
  apply();
  addEventListener("pageshow", apply);
  menu.addEventListener("change", () => {
    const address = new URL(location.href);
    address.searchParams.set(name, menu.value);
    history.replaceState(null, "", address);
    keep();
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
  const { place, isDone } = thisPage(recall());
  const kept = document.getElementById(place ?? "");
  if (kept) openUpTo(kept);
  // After a reload or Back, the browser knows the place more exactly.
  const [arrival] = performance.getEntriesByType("navigation");
  const isNew = !(arrival instanceof PerformanceNavigationTiming) || arrival.type === "navigate";
  if (kept && isNew && !isDone && !location.hash) {
    kept.scrollIntoView();
    kept.querySelector("a")?.focus({ preventScroll: true });
  }
  followLink();
  addEventListener("hashchange", followLink);

  const sections = [...body.querySelectorAll("section")];
  /** @type {(id: string | undefined) => number} */
  const number = (id) => sections.findIndex((section) => section.id === id);
  // The place is the furthest reached, so neither looking back nor following a link moves it.
  const note = () => remember((memory) => {
    const [page, view] = [thisPage(memory), document.documentElement.dataset.view];
    const open = sections.findIndex((section, at) => at >= number(page.place) && section.querySelector(".pending"));
    const earned = view === "paced" && open >= 0 ? sections.slice(0, open + 1) : sections;
    /** @type {(share: number) => number} */
    const risen = (share) => earned.filter((one) => one.offsetParent && one.getBoundingClientRect().top < share * innerHeight).length - 1;
    if (view === "worksheet" || page.isDone) return;
    memory.last = body.dataset.lesson;
    if (scrollY > 0 && risen(0.5) > number(page.place)) page.place = sections[risen(0.5)].id;
    page.isDone = risen(1) >= number(body.dataset.exercise);
  });
  for (const event of ["scroll", "click", "submit"]) addEventListener(event, note);
}

/** @param {HTMLElement} offer to go on, on the front page */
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
