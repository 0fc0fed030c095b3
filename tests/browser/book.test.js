// The book, in Chromium, from files and from a server of its own. CHROMIUM names another browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const site = mkdtempSync(join(tmpdir(), "book-"));
execFileSync("cargo", ["run", "--quiet", "--", "book", site]);
const pages = readdirSync(site).filter((name) => name.endsWith(".html"));

const onPath = process.env.PATH.split(delimiter).map((dir) => join(dir, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-quic"],
});

const server = createServer(({ url }, response) => {
  const name = url.replace(/^\/a\/(class|other)\/|\?.*/g, "");
  const isThere = readdirSync(site).includes(name);
  const type = { html: "text/html", css: "text/css", js: "text/javascript" }[name.split(".").pop()];
  response.writeHead(isThere ? 200 : 404, { "content-type": type ?? "text/plain" });
  response.end(isThere ? readFileSync(join(site, name)) : "");
}).listen(0, "127.0.0.1");
await once(server, "listening");
const fromFiles = `${pathToFileURL(site)}/`;
const fromServer = `http://127.0.0.1:${server.address().port}/a/class/`;

after(async () => {
  server.close();
  await browser.close();
  rmSync(site, { recursive: true });
});

async function open(t, name, { base = fromFiles, view, reader = browser, ...options } = {}) {
  const page = await reader.newPage(options);
  t.after(() => page.close());
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("requestfailed", (request) => problems.push(request.url()));
  page.on("request", (request) => {
    if (!request.url().startsWith(base)) problems.push(request.url());
  });
  await page.goto(base + name);
  if (view && /^\d/.test(name)) await page.selectOption(".view select", view);
  return { page, problems };
}

/** One person's browser, whose storage outlasts its pages. */
async function newReader(t, options) {
  const reader = await browser.newContext(options);
  t.after(() => reader.close());
  return reader;
}

async function guess(question, typed) {
  await question.getByLabel("Your guess").fill(typed);
  await question.page().keyboard.press("Enter");
}

test("there is a page for each lesson, the contents and the program", () => {
  assert.equal(pages.length, readdirSync("lessons").filter((name) => /^\d/.test(name)).length + 2);
});

for (const name of pages) {
  for (const [width, colorScheme, base] of [[375, "dark", fromServer], [1280, "light", fromFiles]]) {
    test(`${name} is clean and accessible at ${width}, ${colorScheme}`, async (t) => {
      const viewport = { width, height: 800 };
      const { page, problems } = await open(t, name, { viewport, colorScheme, base, view: "everything" });
      assert.deepEqual(problems, []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      const cutOff = await page.$$eval(".listing", (all) => all.filter((pre) => pre.scrollWidth > pre.clientWidth));
      assert.equal(cutOff.length, 0);

      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(violations.map((v) => `${v.id}: ${v.nodes[0].html}`), []);
    });
  }
}

test("a guess is marked, has a second try, and what follows waits for it", async (t) => {
  const { page } = await open(t, "02-board.html");
  const first = page.locator(".question").first();
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run({ preload: false }))).violations, []);
  await guess(first, "22");
  assert.match(await first.locator(".nudge").innerText(), /^Not quite. That counts from 1.*Try once more/);
  assert.equal(await page.locator("#step-2").isVisible(), false);
  assert.equal(await first.locator(".answer").isVisible(), false);
  await guess(first, "21.0");
  assert.match(await first.locator(".answer").innerText(), /^Right!/);

  for (const step of ["#step-2", "#step-3"]) await page.locator(step).getByRole("button", { name: "Skip" }).click();
  const name = page.locator("#step-4 .question");
  for (const typed of ["z9", "f9", "f3"]) await guess(name, typed);
  assert.equal(await name.locator(".answer").isVisible(), false);
  await guess(name, " A1");
  assert.match(await name.locator(".answer").innerText(), /^Not quite: you said a1.*is f6/);
});

test("a try is done by mouse, with a wrong square explained and a move undone", async (t) => {
  const { page, problems } = await open(t, "01-offsets.html");
  const attempt = page.locator(".try").first();
  const press = (name) => attempt.getByRole("button", { name }).click();
  await press("b2");
  assert.match(await attempt.locator(".words").innerText(), /a3 to b2 goes 1 row and 1 column/);
  assert.equal(await attempt.locator(".stage .wrong").count(), 1);
  for (const name of ["b1", "Undo", ..."c2 a1 b3 d2 b1 c3 a2 c1 d3 b2".split(" ")]) await press(name);
  assert.equal(await page.locator("#step-2").isVisible(), false);
  await press("d1");
  assert.equal(await attempt.locator(".verdict").innerText(), "Done!");
  assert.equal(await page.locator("#step-2").isVisible(), true);
  assert.deepEqual(problems, []);
});

test("a try is done by keyboard, in any order", async (t) => {
  const { page } = await open(t, "03-destinations.html");
  const attempt = page.locator(".try");
  await attempt.getByRole("button", { name: "c1" }).focus();
  for (const key of "Enter Enter".split(" ")) await page.keyboard.press(key);
  assert.match(await attempt.locator(".words").innerText(), /have that one already/);
  for (const key of "ArrowUp ArrowUp Space ArrowUp ArrowLeft Enter".split(" ")) await page.keyboard.press(key);
  assert.equal(await attempt.locator(".verdict").innerText(), "Done!");
  assert.match(await attempt.locator(".panel").innerText(), /\(6, 0\) \+ \(1, 2\) += \(7, 2\) +c1/);
});

test("a run moves its line, its board and its stack, in either language", async (t) => {
  const { page } = await open(t, "06-backtracking.html", { view: "everything" });
  const run = page.locator(".run");
  const line = async () => (await run.locator(".current:visible").innerText()).trim();
  await run.getByRole("button", { name: "Next dead end" }).click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await line(), "board.unmark(here);");
  assert.match(await run.locator(".stack").innerText(), /^ +7 +c1 +b3\n/);
  assert.equal(await run.locator(".stage .knight text").textContent(), "7");
  await page.selectOption(".lang select", "python");
  assert.equal(await line(), "board.unmark(here)");
});

test("Python is carried from page to page, and shows no Rust", async (t) => {
  const { page } = await open(t, "01-offsets.html");
  await page.selectOption(".lang select", "python");
  for (const link of await page.locator(".lessons li a").all()) {
    await link.click();
    await page.selectOption(".view select", "everything");
    await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
    const text = (await page.locator("main section, .source:visible").allInnerTexts()).join();
    assert.match(text, /def /);
    assert.doesNotMatch(text, /Rust|pub fn|&mut/);
    assert.equal(await page.locator("[data-lang] .question").count(), 0);
  }
});

test("every prediction can be skipped, and hides all that is below it until then", async (t) => {
  for (const name of pages.filter((name) => /^\d/.test(name))) {
    const { page } = await open(t, name);
    for (const question of await page.locator(".question").all()) {
      const below = await question.evaluate((asked) =>
        [...document.querySelectorAll("main :is(p, pre, figure, li, nav)")].filter(
          (part) => asked.compareDocumentPosition(part) === 4 && part.checkVisibility(),
        ).length);
      assert.equal(below, 0, name);
      await question.getByRole("button", { name: "Skip" }).click();
    }
    await page.getByText(/^Hint 1 of/).first().click();
    const shown = await page.$$eval(".hint p", (all) => all.filter((p) => p.checkVisibility()).length);
    assert.equal(shown, 1);
    await page.getByRole("link", { name: "getting the program" }).click();
    assert.match(await page.locator("#install").innerText(), /cargo install/);
  }
});

test("without JavaScript, all of it reads", async (t) => {
  const { page } = await open(t, "04-naive.html", { javaScriptEnabled: false });
  await page.getByText("Show the answer").click();
  assert.equal(await page.locator(".answer").innerText(), "The answer is about half (37).");
  await page.getByText("Show it worked").first().click();
  assert.match(await page.locator(".worked").first().innerText(), /g8 h6 g4/);
  assert.equal(await page.locator("#replay .stage svg").isVisible(), true);
  assert.equal(await page.getByRole("button").count(), 0);
});

test("a link opens at its step or its frame", async (t) => {
  const { page } = await open(t, "04-naive.html#step-3", { base: fromServer });
  assert.ok(Math.abs((await page.locator("#step-3").boundingBox()).y) < 60);
  const { page: other } = await open(t, "04-naive.html#frame-12");
  assert.match(await other.locator("#replay .words").innerText(), /^Visit 12,/);
  assert.equal(await other.locator("#replay .frame").innerText(), "Frame 12 of 54");
  assert.ok(Math.abs((await other.locator("#replay .player").boundingBox()).y) < 60);
});

test("a replay steps by button, key and slider, and plays", async (t) => {
  const { page, problems } = await open(t, "05-warnsdorff.html#replay");
  const replay = page.locator("#replay");
  const knight = () => replay.locator(".stage .knight text").textContent();
  const press = (name) => replay.getByRole("button", { name }).click();

  await press("Forward");
  assert.equal(await knight(), "2");
  await page.keyboard.press("ArrowRight");
  assert.equal(await knight(), "3");
  await press("Back");
  assert.equal(await knight(), "2");
  await replay.getByRole("slider").fill("61");
  await press("Play");
  await replay.locator(".words", { hasText: "The tour is complete" }).waitFor();
  await press("Start");
  assert.equal(await knight(), "1");
  assert.deepEqual(problems, []);
});

test("a replay goes to the next dead end, and marks it and the rewind", async (t) => {
  const { page } = await open(t, "06-backtracking.html#replay");
  const replay = page.locator("#replay");
  await replay.getByRole("button", { name: "Next dead end" }).click();
  assert.match(await replay.locator(".key").innerText(), /dead end/);
  await replay.getByRole("button", { name: "Forward" }).click();
  assert.match(await replay.locator(".words").innerText(), /^Rewind/);
  assert.match(await replay.locator(".key").innerText(), /just rewound/);
});

test("in a low window, a replay's board, words and buttons fit together", async (t) => {
  for (const name of ["06-backtracking.html", "08-growing.html"]) {
    const widths = [];
    for (const [width, height] of [[1280, 800], [640, 400], [844, 340]]) {
      const { page } = await open(t, `${name}#frame-9999`, { viewport: { width, height } });
      for (const part of [".stage", ".words", ".controls"]) {
        const box = await page.locator(`#replay ${part}`).boundingBox();
        assert.ok(box.y > -1 && box.y + box.height <= height && box.x >= 0 && box.x + box.width <= width, part);
      }
      const size = await page.$eval("#replay .pieces > text", (text) => 16 * text.getScreenCTM().a);
      assert.ok(size >= 9.5, `${name} has digits of ${size} at ${width}`);
      widths.push((await page.locator("#replay .stage").boundingBox()).width);
    }
    assert.ok(2 * widths[1] > 1.2 * widths[0], "200% zoom makes the board larger");
  }
});

test("keys drive only what has the focus", async (t) => {
  const { page } = await open(t, "04-naive.html#explorer");
  const words = (id) => page.locator(`${id} .words`).textContent();
  await page.locator("#explorer").getByRole("button", { name: "f4" }).click();
  await page.keyboard.press("Alt+ArrowRight");
  assert.match(await words("#explorer"), /^From f4/);
  await page.keyboard.press("ArrowRight");
  assert.match(await words("#replay"), /^Visit 1,/);
  await page.locator("#replay .stage").click();
  await page.keyboard.press("ArrowRight");
  assert.match(await words("#replay"), /^Visit 2,/);
  assert.match(await words("#explorer"), /^From g4/);
});

test("a clicked board agrees with its words and its key", async (t) => {
  const { page } = await open(t, "04-naive.html#explorer");
  const button = page.locator("#explorer").getByRole("button", { name: "g1" });
  await button.click();
  assert.match(await page.locator("#explorer .words").innerText(), /visits 10 squares/);
  assert.deepEqual(await page.locator("#explorer :is(.stage, .key) .knight text").allTextContents(), ["10", "10"]);
  const [over, under] = [await button.boundingBox(), await page.locator("#explorer .stage rect.start").boundingBox()];
  assert.ok(Math.hypot(over.x - under.x, over.y - under.y) < 8);

  const { page: third } = await open(t, "03-destinations.html#explorer");
  await third.locator("#explorer").getByRole("button", { name: "a1" }).click();
  assert.deepEqual(await third.locator("#explorer .stage .choice text").allTextContents(), ["+5", "+5"]);
});

test("every mark has a key", async (t) => {
  for (const name of pages) {
    const { page } = await open(t, name);
    const unexplained = await page.$$eval("figure:has(.pieces), section .player", (all) =>
      all.flatMap((figure) =>
        [...figure.querySelectorAll(".pieces > g")]
          .map((mark) => mark.classList[0].replace(/\d/, ""))
          .filter((role) => !figure.querySelector(`.key g[class^=${role}]`))
          .map((role) => `${figure.closest("section").id} ${role}`)));
    assert.deepEqual([...new Set(unexplained)], [], name);
  }
});

test("print has the answers, a worksheet has blanks, and the screen is left alone", async (t) => {
  const { page } = await open(t, "04-naive.html");
  await page.pdf();
  assert.equal(await page.locator(".answer").first().isVisible(), false);
  await page.emulateMedia({ media: "print" });
  assert.match(await page.locator("main").innerText(), /about half \(37\)/);
  assert.equal(await page.locator("#replay").isVisible(), false);
  assert.equal(await page.$eval("h2", (heading) => getComputedStyle(heading).breakAfter), "avoid");

  const { page: sheet } = await open(t, "04-naive.html", { view: "worksheet" });
  await sheet.emulateMedia({ media: "print" });
  const text = await sheet.locator("main").innerText();
  assert.equal(text.match(/Your (guess|squares)/g).length, await sheet.locator(".question").count());
  assert.doesNotMatch(text, /The answer is|it is worked|Recap|Your turn/);
});

test("an edited page is kept, beside the rest written afresh", async (t) => {
  const path = join(site, "program.html");
  const written = readFileSync(path, "utf8");
  t.after(() => writeFileSync(path, written));
  writeFileSync(path, written.replace("Install it", "Ask me for it"));
  assert.throws(() => execFileSync("cargo", ["run", "--quiet", "--", "book", site], { stdio: "pipe" }), /program\.html/);
  const { page } = await open(t, "program.html");
  assert.equal(await page.locator("#install h2").innerText(), "Ask me for it");
});

test("short bars can be compared", async (t) => {
  const { page } = await open(t, "09-counting.html", { view: "everything" });
  const chart = page.locator("figure", { hasText: "magnified" });
  const [long, short] = await chart.locator("rect").evaluateAll((all) => all.map((bar) => bar.width.baseVal.value));
  assert.ok(long > 3 * short && short > 20);
});

test("the front page's board can be played to a tour, with undo", async (t) => {
  const { page } = await open(t, "index.html");
  const press = (name) => page.getByRole("button", { name }).click();
  const words = () => page.locator(".words").innerText();
  for (const name of ["a1", "a2", "b3", "Undo"]) await press(name);
  assert.equal(await words(), "1 of 25. Jump to a green circle: b3, c2.");
  await press("Start again");
  const tour = execFileSync("cargo", ["run", "--quiet", "--", "tour", "--size", "5", "--format", "moves"]);
  for (const name of String(tour).trim().split("\n")) await press(name);
  assert.equal(await words(), "25 of 25. That is a tour!");
});

for (const base of [fromFiles, fromServer]) {
  test(`a lesson is as it was left, from ${new URL(base).protocol}`, async (t) => {
    const reader = await newReader(t);
    const { page } = await open(t, "03-destinations.html", { base, reader });
    await page.selectOption(".lang select", "python");
    await page.locator(".try").getByRole("button", { name: "c1" }).click();
    const words = await page.locator(".try .words").innerText();
    await page.goto(`${base}02-board.html`);
    await guess(page.locator(".question").first(), "22");
    await guess(page.locator(".question").first(), "21");
    await page.locator("#step-2").getByRole("button", { name: "Skip" }).click();
    await page.locator("#step-2").evaluate((step) => new Promise((done) => {
      addEventListener("scroll", done);
      step.scrollIntoView();
    }));
    await page.locator("h1").click();
    await page.goto(`${base}02-board.html#step-5`);
    await page.locator("#step-5 h2").click();
    await page.close();

    const { page: again, problems } = await open(t, "index.html", { base, reader });
    await again.getByRole("link", { name: "Go on with lesson 2" }).click();
    await again.waitForLoadState();
    assert.match(await again.locator(".answer").first().innerText(), /^Right!/);
    assert.equal(await again.locator("#step-3").isVisible(), true);
    assert.equal(await again.locator("#step-4").isVisible(), false);
    assert.equal(await again.locator("#step-3 h2 a:focus").count(), 1);
    assert.ok((await again.locator("#step-2").boundingBox()).y < 0);
    assert.equal(await again.inputValue(".lang select"), "python");
    await again.goto(`${base}03-destinations.html`);
    assert.equal(await again.locator(".try .words").innerText(), words);
    assert.deepEqual(problems, []);
  });
}

test("the front page shows what is done, to its own book alone, and can start afresh", async (t) => {
  const reader = await newReader(t);
  const { page } = await open(t, "02-board.html", { base: fromServer, reader });
  for (const question of await page.locator(".question").all()) await question.getByRole("button", { name: "Skip" }).click();
  await page.getByText(/^Hint 1 of/).first().click();
  await page.goto(fromServer.replace("class", "other") + "index.html");
  assert.equal(await page.locator(".go-on").isVisible(), false);
  await page.goto(`${fromServer}index.html`);
  assert.deepEqual(await page.locator("li:has(.done:visible) a").allInnerTexts(), ["How do we store a board?"]);
  assert.equal(await page.locator(".go-on a").innerText(), "Go on with lesson 3");
  page.on("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Start afresh" }).click();
  assert.equal(await page.locator(".done:visible, .go-on:visible").count(), 0);
  await page.goto(`${fromServer}02-board.html`);
  assert.equal(await page.locator("#step-2").isVisible(), false);
});

// memory-1.json is as a released book stored it. Never edit it.
test("what a released book kept is read, and what is damaged or newer is left alone", async (t) => {
  const frozen = readFileSync("tests/browser/memory-1.json", "utf8");
  for (const kept of [frozen, '{"version":2}', "{", "null"]) {
    const { page, problems } = await open(t, "index.html", { base: fromServer });
    await page.evaluate((text) => localStorage.setItem("knight-lessons /a/class/", text), kept);
    await page.reload();
    assert.equal(await page.locator(".done:visible").count(), kept === frozen ? 1 : 0);
    await page.goto(`${fromServer}02-board.html`);
    assert.equal(await page.inputValue(".lang select"), kept === frozen ? "python" : "rust");
    if (kept !== frozen) await guess(page.locator(".question").first(), "21");
    assert.match(await page.locator(".answer").first().innerText(), /^Right!/);
    if (kept !== frozen) assert.equal(await page.evaluate(() => localStorage.getItem("knight-lessons /a/class/")), kept);
    assert.deepEqual(problems, []);
  }
});

test("with storage refused, it works and keeps nothing", async (t) => {
  const reader = await newReader(t);
  await reader.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError"); },
  }));
  const { page, problems } = await open(t, "02-board.html", { reader });
  await guess(page.locator(".question").first(), "21");
  assert.equal(await page.locator("#step-2").isVisible(), true);
  await page.reload();
  assert.equal(await page.locator("#step-2").isVisible(), false);
  await page.goto(`${fromFiles}index.html`);
  assert.deepEqual(problems, []);
});

test("no answer shows while the script is held back, and all reads if it never comes", async (t) => {
  const page = await (await newReader(t)).newPage();
  const held = new Promise((hold) => page.route("**/book.js", hold));
  await page.goto(`${fromServer}04-naive.html`, { waitUntil: "commit" });
  await page.locator(".turn").waitFor({ state: "attached" });
  await page.locator(".more").first().waitFor();
  assert.equal(await page.locator(".question:visible").count(), 1);
  assert.equal(await page.locator(".question details:visible, .question ~ :visible").count(), 0);
  await (await held).abort();
  await page.locator(".turn").waitFor();
});

test("a link leaves the predictions before it open, and a frame takes the focus", async (t) => {
  const { page } = await open(t, "02-board.html#step-4");
  const first = page.locator(".question").first();
  assert.equal(await first.locator(".answer").isVisible(), false);
  await guess(first, "21");
  assert.equal(await page.$eval(".answer:focus", (answer) => getComputedStyle(answer).outlineStyle), "solid");
  assert.equal(await page.locator(".more:visible").count(), 1);
  const { page: other } = await open(t, "04-naive.html#frame-12");
  await other.keyboard.press("ArrowRight");
  assert.match(await other.locator("#replay .words").innerText(), /^Visit 13,/);
});

test("a worksheet has an address, and is not carried to the next lesson by it", async (t) => {
  const { page } = await open(t, "04-naive.html", { view: "worksheet" });
  await page.goto(`${fromFiles}03-destinations.html`);
  const unsolved = await page.locator(".try .words").innerText();
  await page.locator(".try").getByRole("button", { name: "Skip" }).click();
  await page.selectOption(".view select", "worksheet");
  assert.equal(await page.locator(".try .words").innerText(), unsolved);
  const { page: linked } = await open(t, page.url().replace(fromFiles, ""));
  await linked.reload();
  assert.equal(await linked.locator(".blank").first().isVisible(), true);
  await linked.locator(".lessons li a").last().click();
  assert.equal(await linked.inputValue(".view select"), "paced");
});

test("nothing prints under 8 pt, and every number is printed", async (t) => {
  for (const name of pages) {
    const { page } = await open(t, name, { view: "everything", viewport: { width: 700, height: 1000 } });
    await page.$$eval(".path-only input", (all) => all.forEach((box) => (box.checked = true)));
    await page.emulateMedia({ media: "print" });
    const tooSmall = await page.$$eval("main *", (all) => all.filter((one) => {
      const hasText = [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
      const svg = one.ownerSVGElement;
      const scale = svg ? svg.getBoundingClientRect().width / svg.viewBox.baseVal.width : 1;
      return hasText && one.checkVisibility() && parseFloat(getComputedStyle(one).fontSize) * scale * 0.75 < 7.95;
    }).map((one) => one.outerHTML));
    assert.deepEqual(tooSmall.slice(0, 3), [], name);
    assert.equal(await page.$$eval(".pieces > text", (all) => all.some((text) => getComputedStyle(text).display === "none")), false);
  }
});

test("on a phone, a replay keeps its height, and a lesson's number is a fair target", async (t) => {
  for (const name of ["05-warnsdorff.html", "06-backtracking.html", "08-growing.html"]) {
    const { page } = await open(t, `${name}#replay`, { viewport: { width: 360, height: 740 } });
    const heights = await page.$eval("#replay .player", (player) => {
      const [slider, forward] = ["[type=range]", "[data-action=forward]"].map((one) => player.querySelector(one));
      return Array.from({ length: slider.max }, () => (forward.click(), player.offsetHeight));
    });
    assert.equal(new Set(heights).size, 1, name);
    const { width, height } = await page.locator(".lessons li a").first().boundingBox();
    assert.ok(width >= 44 && height >= 44);
  }
});
