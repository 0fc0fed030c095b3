// The book, opened from files in Chromium. CHROMIUM names another browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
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

after(async () => {
  await browser.close();
  rmSync(site, { recursive: true });
});

async function open(t, name, options = {}) {
  const page = await browser.newPage(options);
  t.after(() => page.close());
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("requestfailed", (request) => problems.push(request.url()));
  page.on("request", (request) => {
    if (!request.url().startsWith(pathToFileURL(site).href)) problems.push(request.url());
  });
  await page.goto(pathToFileURL(join(site, name)).href);
  return { page, problems };
}

test("there is a page for each lesson, and the contents", () => {
  assert.equal(pages.length, readdirSync("lessons").filter((name) => /^\d/.test(name)).length + 1);
});

for (const name of pages) {
  for (const [width, colorScheme] of [[375, "dark"], [1280, "light"]]) {
    test(`${name} is clean and accessible at ${width}, ${colorScheme}`, async (t) => {
      const viewport = { width, height: 800 };
      const { page, problems } = await open(t, name, { viewport, colorScheme });
      await page.$$eval(".question details", (all) => all.forEach((d) => (d.open = true)));
      assert.deepEqual(problems, []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(violations.map((v) => `${v.id}: ${v.nodes[0].html}`), []);
    });
  }
}

test("a replay steps by button, key and slider, and plays", async (t) => {
  const { page, problems } = await open(t, "05-warnsdorff.html");
  const replay = page.locator(".replay");
  const knight = () => replay.locator(".stage .knight text").textContent();
  const press = (name) => replay.getByRole("button", { name }).click();

  await press("Forward");
  assert.equal(await knight(), "2");
  assert.match(await replay.locator(".words").textContent(), /^Visit 2, a3/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await knight(), "3");
  await press("Back");
  assert.equal(await knight(), "2");
  await replay.getByRole("slider").fill("61");
  assert.equal(await knight(), "62");
  await press("Play");
  await replay.locator(".words", { hasText: "The tour is complete" }).waitFor();
  await press("Start");
  assert.equal(await knight(), "1");
  assert.deepEqual(problems, []);
});

for (const [name, square, knight, words] of [
  ["03-destinations.html", "a1", "N", /has 2 destinations/],
  ["04-naive.html", "g1", "10", /^From g1, the knight visits 10 squares/],
  ["05-warnsdorff.html", "e3", "60", /stuck on a4/],
]) {
  test(`a click on ${square} in ${name} shows its result`, async (t) => {
    const { page } = await open(t, name);
    const explorer = page.locator(".explorer");
    const button = explorer.getByRole("button", { name: square });
    await button.click();
    assert.equal(await explorer.locator(".stage .knight text").textContent(), knight);
    assert.match(await explorer.locator(".words").textContent(), words);

    // The invisible button must lie over the square that it names.
    const start = explorer.locator(knight === "N" ? ".stage .knight" : ".stage rect.start");
    const [over, under] = [await button.boundingBox(), await start.boundingBox()];
    assert.ok(Math.hypot(over.x - under.x, over.y - under.y) < 8);
  });
}

test("without JavaScript, a prediction still reveals its answer", async (t) => {
  const { page } = await open(t, "04-naive.html", { javaScriptEnabled: false });
  const answer = page.locator(".answer").first();
  assert.equal(await answer.isVisible(), false);
  await page.getByText("Show the answer").first().click();
  assert.equal(await answer.innerText(), "The answer is 54.");
  assert.equal(await page.locator(".replay .stage svg").isVisible(), true);
  assert.equal(await page.getByRole("button").count(), 0);
});

test("in print, the answers show and the controls do not", async (t) => {
  const { page } = await open(t, "04-naive.html");
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator(".answer").first().evaluate((p) => p.checkVisibility()));
  assert.equal(await page.locator(".replay").isVisible(), false);
});
