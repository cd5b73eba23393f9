// Reads the site and a certificate in a real browser, from files. SHINPAN is the binary, and chromium is on the PATH.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const WIDTHS = [360, 1280];
const folder = mkdtempSync(join(tmpdir(), "shinpan-pages-"));
const address = (name) => pathToFileURL(join(folder, name)).href;
const shinpan = (...words) => spawnSync(process.env.SHINPAN, words, { cwd: folder }).status;

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
const troubles = [];
page.on("pageerror", (error) => troubles.push(error.message));
page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
page.on("request", (request) => /^(file|data):/.test(request.url()) || troubles.push(`fetched ${request.url()}`));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

assert.equal(shinpan("spec", "--out", "site"), 0);

async function open(name) {
  await page.goto(address(name));
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    const used = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(used <= width, `${name} is ${used} wide on a screen of ${width}`);
  }
  assert.deepEqual(troubles.splice(0), [], name);
}

test("every page fits a phone, and every link leads somewhere", async () => {
  const names = readdirSync(join(folder, "site"), { recursive: true }).filter((name) => name.endsWith(".html"));
  const [targets, links] = [new Set(), new Set()];
  for (const name of names) {
    await open(`site/${name}`);
    targets.add(page.url());
    for (const id of await page.$$eval("[id]", (all) => all.map(({ id }) => id))) targets.add(`${page.url()}#${id}`);
    for (const link of await page.$$eval("a[href]", (all) => all.map(({ href }) => href))) links.add(link);
  }
  await page.goto(address("site/search.html"));
  for (const [, link] of await page.evaluate(() => window.shinpan.index)) links.add(new URL(link, page.url()).href);
  assert.ok(names.length > 20 && links.size > 500);
  const leadsNowhere = (link) => link.startsWith("file:") && !targets.has(link.replace(/\?[^#]*/, ""));
  assert.deepEqual([...links].filter(leadsNowhere), []);
});

test("search finds a clause by its Japanese name", async () => {
  await open("site/index.html");
  await page.fill("#query", "二歩");
  await page.press("#query", "Enter");
  await page.waitForSelector("#results a");
  assert.ok((await page.locator('#results a[href$="#drop.two-pawns"]').count()) > 0);
});

test("any two variants can be compared", async () => {
  await open("site/compare.html");
  await page.selectOption("#a", "jungle-1.1");
  await page.selectOption("#b", "jungle-3.8");
  assert.ok((await page.locator("#differences tr").count()) > 1);
  await page.selectOption("#b", "jungle-1.1");
  assert.equal(await page.textContent("#status"), "Their rules are the same.");
});

test("a certificate draws the board of a finding", async () => {
  assert.equal(shinpan("certify", "--builtin", "plc-published", "--clause", "move.direction", "--report", "plc.html"), 1);
  await open("plc.html");
  assert.ok(await page.locator(".finding svg").first().isVisible());
  assert.match(await page.textContent(".finding figcaption"), /wrongly missing/);
});

test("what an engine says stays text", async () => {
  const markup = `<b id="theirs">${"wide".repeat(30)}</b>`;
  const reply = JSON.stringify({ name: markup, version: "1", variants: ["shogi"], ops: ["moves"], error: markup });
  const engine = `
    import { createInterface } from "node:readline";
    for await (const line of createInterface({ input: process.stdin })) {
      const [{ id, op }, { error, ...hello }] = [JSON.parse(line), ${reply}];
      console.log(JSON.stringify(op === "hello" ? { id, ...hello } : { id, error }));
    }`;
  writeFileSync(join(folder, "engine.mjs"), engine);
  assert.equal(shinpan("certify", "--topic", "diagrams", "--report", "theirs.html", "--", "node", "engine.mjs"), 1);
  await open("theirs.html");
  assert.equal(await page.locator("#theirs").count(), 0);
  assert.match(await page.textContent("h1"), /<b id="theirs">/);
});
