// Wins a game in Firefox, from moo serve and from the static site. .ci/platforms runs it:
//
//   node .ci/firefox.js FIREFOX MOO SITE_FOLDER
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { URL } from "node:url";
import puppeteer from "puppeteer-core";

const [firefox, moo, siteFolder] = process.argv.slice(2);
const secret = "7408";
const timeout = 120_000;
const types = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Answers as a static host would.
 * @type {import("node:http").RequestListener}
 */
async function sendFile(request, response) {
  const name = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
  try {
    const body = await readFile(path.join(siteFolder, name));
    response.writeHead(200, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
}

/**
 * @param {import("node:stream").Readable} output
 * @returns {Promise<string>}
 */
async function firstLine(output) {
  for await (const line of createInterface(output)) {
    return line;
  }
  throw new Error("moo serve gave no address");
}

/**
 * @param {import("puppeteer-core").Page} page
 * @param {string} text
 */
async function see(page, text) {
  try {
    await page.waitForFunction(`document.body.innerText.includes(${JSON.stringify(text)})`);
  } catch (cause) {
    const shown = await page.evaluate("document.body.innerText");
    throw new Error(`${page.url()} does not say "${text}", but:\n${shown}`, { cause });
  }
}

/**
 * Guesses by the page's keys and then by the keyboard, and reloads after each to see that it was saved.
 * Then it goes to another game, and back.
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} address
 */
async function play(browser, address) {
  const { id } = JSON.parse(execFileSync(moo, ["challenge", "digits", "--json"], { input: secret, encoding: "utf8" }));
  const page = await browser.newPage();
  page.setDefaultTimeout(timeout);
  await page.goto(`${address}#id=${id}`);
  await see(page, "10 tries left");

  for (const key of ["1", "2", "3", "4", "Guess"]) {
    await page.locator(`button[aria-label="${key}"]`).click();
  }
  await see(page, "9 tries left");
  await page.reload();
  await see(page, "9 tries left");

  await page.type("form.entry input", secret);
  await page.keyboard.press("Enter");
  await see(page, `You found ${secret} in 2 guesses.`);
  await page.reload();
  await see(page, `You found ${secret} in 2 guesses.`);

  await page.locator('nav a[href="#letters"]').click();
  await see(page, "5 different letters");
  await page.evaluate("history.back()");
  await see(page, `You found ${secret} in 2 guesses.`);
  await page.close();
}

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: firefox,
  extraPrefsFirefox: { "intl.accept_languages": "en" },
  timeout,
});
const server = spawn(moo, ["serve", "--addr", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "inherit"] });
const host = createServer(sendFile).listen(0, "127.0.0.1");
try {
  await once(host, "listening");
  await play(browser, await firstLine(server.stdout));
  await play(browser, `http://127.0.0.1:${host.address().port}/`);
} finally {
  server.kill();
  host.close();
  await browser.close();
}
