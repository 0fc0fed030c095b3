// Marks guesses, and swaps pictures that were drawn in advance. The book reads without it.
/* global recall, remember, thisPage, setUpMenu, setUpPlace, setUpContents, carryLanguage */
"use strict";

/**
 * @template {Element} T
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function part(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`no ${selector}`);
  return found;
}

/** @param {Element} widget */
function reveal(widget) {
  for (const control of [widget, ...widget.querySelectorAll("[hidden]")]) {
    control.removeAttribute("hidden");
  }
}

/**
 * @param {Element} widget
 * @param {Record<string, () => void>} actions what each `data-action` does
 */
function wire(widget, actions) {
  for (const [name, action] of Object.entries(actions)) {
    widget.querySelector(`[data-action=${name}]`)?.addEventListener("click", action);
  }
}

/**
 * Keys with a modifier belong to the browser: Alt+Left goes back.
 * @param {HTMLElement} widget
 * @param {Record<string, number>} steps
 * @param {(step: number) => void} move
 */
function onArrows(widget, steps, move) {
  widget.addEventListener("keydown", (event) => {
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isModified || !steps[event.key] || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    move(steps[event.key]);
  });
}

/**
 * @param {Element} question
 * @returns {[Reply, (reply: Reply) => void]} what the reader said to it last time, and a way to keep more
 */
function replyTo(question) {
  const words = question.firstElementChild?.textContent ?? "";
  return [
    thisPage(recall()).replies?.[words] ?? {},
    (reply) => remember((memory) => ((thisPage(memory).replies ??= {})[words] = reply)),
  ];
}

/** @param {HTMLElement} question */
function setUpQuestion(question) {
  const form = part(question, "form", HTMLFormElement);
  const nudge = part(question, ".nudge", HTMLElement);
  const [earlier, keep] = replyTo(question);
  /** @type {string[]} */
  const guesses = [];

  /**
   * @param {string} guess empty for a skip
   * @returns {boolean} whether that settles it
   */
  function mark(guess) {
    const isRight = guess === question.dataset.key;
    const replies = [...question.querySelectorAll("[data-guess]")];
    const reply = replies.find((one) => one.getAttribute("data-guess") === guess);
    if (guesses.push(guess) < Number(question.dataset.tries) && guess && !isRight) {
      nudge.innerHTML = `<b class="verdict">Not quite.</b> ${reply?.innerHTML ?? ""} Try once more.`;
      return false;
    }
    const verdict = isRight ? "Right! " : `Not quite: you said ${guess}. `;
    nudge.textContent = "";
    part(question, ".answer .verdict", HTMLElement).textContent = guess ? verdict : "Skipped. ";
    reply?.removeAttribute("hidden");
    question.classList.remove("pending", "waiting");
    return true;
  }

  form.hidden = false;
  part(question, "details", HTMLDetailsElement).open = true;
  earlier.guesses?.some(mark);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    const field = form.querySelector("input");
    const typed = field?.type === "number" ? `${field.valueAsNumber}` : (field ?? button).value;
    if (mark(button.formNoValidate ? "" : typed.trim().toLowerCase())) part(question, ".answer", HTMLElement).focus();
    else field?.select();
    keep({ guesses });
  });
}

/**
 * Each number stands for a piece of markup, or in `moves` for another scene.
 * @typedef {Record<"pieces" | "key" | "words" | "panel", number[]>} Parts
 * @typedef {Parts & {moves?: (number | number[])[]}} Scene
 * @typedef {{pieces: string[], scenes: Scene[], crosses: number[], worked: number}} Drawn
 */

/**
 * @param {Element} widget
 * @returns {[Drawn, (scene: Parts) => void]} its scenes, and a function that shows one
 */
function projector(widget) {
  /** @type {Drawn} */
  const drawn = JSON.parse(part(widget, "script", HTMLScriptElement).text);
  reveal(widget);
  // Unseen copies hold room for the most that any scene needs, so the page never jumps.
  const [keys, words] = [".key", ".words"].map((selector) => part(widget, `.player ${selector} + .room`, Element));
  /** @type {(markup: string) => string} */
  const plain = (markup) => markup.replace(/<svg.*<\/svg>|<[^>]*>/g, "");
  const entries = drawn.scenes.flatMap((scene) => scene.key.map((at) => drawn.pieces[at]));
  keys.innerHTML = [...new Map(entries.map((entry) => [plain(entry), entry])).values()].join("");
  const sentences = drawn.scenes.map((scene) => drawn.pieces[scene.words[0]]);
  words.innerHTML = sentences.reduce((most, one) => (plain(one).length > plain(most).length ? one : most));
  return [drawn, (scene) => {
    for (const name of /** @type {const} */ (["pieces", "key", "words", "panel"])) {
      part(widget, `.player .${name}`, Element).innerHTML = scene[name].map((at) => drawn.pieces[at]).join("");
    }
  }];
}

/** @param {Element} section */
function setUpFilm(section) {
  const [{ scenes }, show] = projector(section);
  const slider = part(section, "[type=range]", HTMLInputElement);
  const speed = part(section, "select", HTMLSelectElement);
  const playButton = part(section, "[data-action=play]", HTMLButtonElement);
  const link = part(section, ".frame", HTMLElement);
  /** @type {number[]} */
  const landmarks = JSON.parse(section.querySelector("[data-frames]")?.getAttribute("data-frames") ?? "[]");
  const last = Number(slider.max);
  const now = () => slider.valueAsNumber;
  let timer = 0;

  /** @param {number} frame */
  function goTo(frame) {
    clearTimeout(timer);
    timer = 0;
    playButton.textContent = "Play";
    slider.valueAsNumber = Math.max(0, Math.min(frame, last));
    if (link instanceof HTMLAnchorElement) link.hash = `frame-${now() + 1}`;
    link.textContent = `Frame ${now() + 1} of ${last + 1}`;
    show(scenes[now()]);
    for (const code of section.querySelectorAll("[data-lines]")) {
      const current = JSON.parse(code.getAttribute("data-lines") ?? "[]")[now()];
      code.querySelectorAll("code > span").forEach((line, at) => line.classList.toggle("current", at === current));
    }
  }

  /** @param {number} frame */
  function playFrom(frame) {
    goTo(frame);
    if (frame >= last) return;
    playButton.textContent = "Pause";
    timer = setTimeout(() => playFrom(frame + 1), 1000 / Number(speed.value));
  }

  wire(section, {
    first: () => goTo(0),
    back: () => goTo(now() - 1),
    play: () => (timer ? goTo(now()) : playFrom(now() % last)),
    forward: () => goTo(now() + 1),
    last: () => goTo(last),
    landmark: () => goTo(landmarks.find((frame) => frame > now()) ?? landmarks[0]),
  });
  slider.addEventListener("input", () => goTo(now()));
  onArrows(part(section, ".player", HTMLElement), { ArrowLeft: -1, ArrowRight: 1 }, (step) => goTo(now() + step));
  // With no frame in the address, a browser may have restored the slider.
  const linked = () => (section.closest("#replay") ? location.hash.match(/^#frame-(\d+)$/)?.[1] : undefined);
  const resume = () => goTo(Number(linked() ?? now() + 1) - 1);
  addEventListener("pageshow", resume);
  addEventListener("hashchange", resume);
}

/**
 * The board is one stop for Tab, and the arrow keys move within it.
 * @param {Element} widget
 * @param {(square: number) => void} choose
 * @param {boolean} arrowsChoose
 */
function setUpSquares(widget, choose, arrowsChoose) {
  const grid = part(widget, ".squares", HTMLElement);
  const cols = Number(grid.dataset.cols);
  const squares = [...grid.querySelectorAll("button")];
  let here = Math.max(0, squares.findIndex((square) => square.ariaPressed === "true"));
  const markStop = () => squares.forEach((square, index) => (square.tabIndex = index === here ? 0 : -1));
  markStop();
  squares.forEach((square, index) => {
    square.addEventListener("click", () => choose(index));
    square.addEventListener("focus", () => {
      here = index;
      markStop();
    });
  });
  onArrows(grid, { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }, (step) => {
    const wraps = Math.abs(((here + step) % cols) - (here % cols)) > 1;
    if (wraps || !squares[here + step]) return;
    squares[here + step].focus();
    if (arrowsChoose) choose(here);
  });
  return squares;
}

/** @param {Element} section */
function setUpExplorer(section) {
  const [{ scenes }, show] = projector(section);
  const squares = setUpSquares(section, choose, true);

  /** @param {number} chosen */
  function choose(chosen) {
    squares.forEach((square, index) => (square.ariaPressed = String(index === chosen)));
    show(scenes[chosen]);
  }
}

/** @param {Element} attempt */
function setUpTry(attempt) {
  const [{ scenes, crosses, worked }, show] = projector(attempt);
  const [earlier, keep] = replyTo(attempt);
  /** @type {number[]} */
  let picks = [];
  /** @type {(squares: number[]) => Scene} */
  const after = (squares) => squares.reduce((scene, square) => {
    const outcome = scene.moves?.[square];
    return typeof outcome === "number" ? scenes[outcome] : scene;
  }, scenes[0]);
  let now = scenes[0];

  /** @param {Reply} reply */
  function goTo(reply) {
    picks = reply.picks ?? [];
    now = reply.isSkipped ? scenes[worked] : after(picks);
    show(now);
    const ending = reply.isSkipped ? `Skipped. ${part(attempt, ".worked", HTMLElement).textContent}` : "Done!";
    part(attempt, ".verdict", HTMLElement).textContent = now.moves ? "" : ending;
    if (!now.moves) attempt.classList.remove("pending", "waiting");
  }

  /** @param {Reply} reply */
  function say(reply) {
    goTo(reply);
    keep(reply);
  }

  /** @param {number} square */
  function pick(square) {
    const outcome = now.moves?.[square];
    if (typeof outcome === "number") say({ picks: [...picks, square] });
    else if (outcome) show({ ...now, words: outcome, pieces: [...now.pieces, crosses[square]] });
  }

  // On paper, a try is still to be done.
  const redraw = () => show(document.documentElement.dataset.view === "worksheet" ? scenes[0] : now);
  addEventListener("beforeprint", () => show(scenes[0]));
  for (const event of ["afterprint", "viewchange"]) addEventListener(event, redraw);
  goTo(earlier);
  setUpSquares(attempt, pick, false);
  wire(attempt, {
    undo: () => say({ picks: now === after(picks) ? picks.slice(0, -1) : picks }),
    clear: () => say({}),
    skip: () => say({ picks, isSkipped: true }),
  });
}

/** @param {Element} game */
function setUpGame(game) {
  /** @type {{jumps: Record<number, string>, knight: string, choice: string, visit: string}[]} */
  const board = JSON.parse(part(game, "script", HTMLScriptElement).text);
  /** @type {number[]} */
  let walk = [];
  const squares = setUpSquares(game, jumpTo, false);
  const choices = () => Object.keys(board[walk[0]]?.jumps ?? {}).map(Number).filter((to) => !walk.includes(to));

  function news() {
    const [count, open] = [`${walk.length} of ${board.length}.`, choices().map((to) => squares[to].ariaLabel)];
    if (walk.length === 0) return "Try it. Click a square to put the knight there; a corner is a good start.";
    if (walk.length === board.length) return `${count} That is a tour!`;
    return `${count} ${open.length ? `Jump to a green circle: ${open.join(", ")}.` : "A dead end. Undo, and try another way."}`;
  }

  /** @param {number[]} squaresSoFar latest first */
  function show(squaresSoFar) {
    walk = squaresSoFar;
    part(game, ".pieces", SVGElement).innerHTML = [
      ...walk.slice(1).map((from, back) => board[from].jumps[walk[back]]),
      ...walk.map((at, back) => (back ? board[at].visit.replace("#", `${walk.length - back}`) : board[at].knight)),
      ...choices().map((to) => board[to].choice),
    ].join("");
    part(game, ".words", HTMLElement).textContent = news();
  }

  /** @param {number} square */
  function jumpTo(square) {
    if (walk.length === 0 || choices().includes(square)) show([square, ...walk]);
    else part(game, ".words", HTMLElement).textContent = `The knight cannot go to ${squares[square].ariaLabel}. ${news()}`;
  }

  wire(game, { undo: () => show(walk.slice(1)), clear: () => show([]) });
  reveal(game);
  show([]);
}

for (const [selector, setUp] of Object.entries({
  ".question:not(.try)": setUpQuestion,
  ".try": setUpTry,
  ".lang, .view": setUpMenu,
  ".film": setUpFilm,
  "#explorer": setUpExplorer,
  "#game": setUpGame,
  ".go-on": setUpContents,
  "body[data-lesson]": setUpPlace,
})) {
  document.querySelectorAll(selector).forEach((widget) => setUp(/** @type {HTMLElement} */ (widget)));
}
carryLanguage();
