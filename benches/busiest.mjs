// Times the browser's frames at 1920 × 1080 when the game is at its busiest, beside the stock loop.
// Usage: node benches/busiest.mjs, after benches/probes/compare.sh has built both sites.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../tests/played/browser/chromium.mjs";
import { SITE, startHost } from "../tests/played/browser/host.mjs";

const BASELINE = join(SITE, "../baseline/web");
const VIEWPORT = { width: 1920, height: 1080 };
const LONGEST_ROW = "?board=GGGGGGGG_RRRRRRRR";

function timeFrames() {
  window.spans = [];
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (frame) => request((time) => {
    const start = performance.now();
    frame(time);
    window.spans.push(performance.now() - start);
  });
}

/** These six moves come back to the start. */
function longSave() {
  const moves = Array.from({ length: 10_000 }, (_, index) => [2, 4, 3, 2, 4, 3][index % 6]);
  return `version = 1\n[puzzles]\nhoppsansa GGG_RRR = ${moves.join(" ")}\n[end]\n`;
}

const browser = await launch();
const hoppski = await startHost();
const baseline = await startHost(new Map(readdirSync(BASELINE).map((name) => [name, readFileSync(join(BASELINE, name))])));
baseline.faults[".wasm"] = (response, body) => response.writeHead(200, { "content-type": "application/wasm" }).end(body);
const results = {};

/** Only the frames after `prepare` count. Without `act`, the frames of starting up do. */
async function measure(name, url, { save, prepare, act }) {
  const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: "block" });
  await context.addInitScript(timeFrames);
  if (save) {
    await context.addInitScript((text) => localStorage.setItem("hoppski-save", text), save);
  }
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => window.spans.length > 5, null, { polling: 100 });
  await prepare?.(page);
  if (act) {
    await page.evaluate(() => (window.spans = []));
  }
  const start = performance.now();
  const waited = await act?.(page);
  const took = performance.now() - start;
  const spans = await page.evaluate(() => window.spans);
  const mean = spans.reduce((sum, span) => sum + span) / spans.length;
  results[name] = {
    frames: spans.length,
    "mean ms": +mean.toFixed(2),
    "× baseline": +(mean / (results.baseline?.["mean ms"] ?? mean)).toFixed(1),
    "worst ms": +Math.max(...spans).toFixed(1),
    ...(waited && { "wait ms": Math.round(took) }),
  };
  await context.close();
}

const says = (page, text) => page.waitForFunction((text) => document.getElementById("status").textContent.includes(text), text, { polling: 5 });
const types = async (page, keys, pause) => {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(pause);
  }
};
const photo = (colours) => execFileSync("convert", ["-size", "4000x3000", "-seed", "1", `plasma:${colours}`, "jpeg:-"], { maxBuffer: 1 << 26 });

await measure("baseline", baseline.url, { act: (page) => page.waitForTimeout(5000) });
await measure("menu, 1,000 stamps", hoppski.url, {
  prepare: (page) => page.evaluate(() => {
    window.wasm_exports.touch(10, 1, 5, 5);
    for (let step = 0; step < 1200; step++) {
      window.wasm_exports.touch(11, 1, (step * 37) % 1900, (step * 53) % 1070);
    }
    window.wasm_exports.touch(12, 1, 5, 5);
  }).then(() => page.waitForTimeout(500)),
  act: (page) => types(page, Array(8).fill("ArrowRight"), 500),
});
await measure("Hoppsansa, 8 a side, show me", hoppski.url + LONGEST_ROW, { act: (page) => types(page, "s", 6000) });
await measure("SkiBall, last lane, ten fast balls", `${hoppski.url}?lane=18`, { act: (page) => types(page, Array(20).fill("Enter"), 250) });
await measure("opening 8 a side", hoppski.url, {
  prepare: async (page) => {
    await types(page, ["ArrowDown", "ArrowDown", "Enter", "ArrowRight", ...Array(5).fill("Enter"), "ArrowDown", ...Array(5).fill("Enter"), "ArrowDown", "ArrowDown"], 150);
    await says(page, "Focus: Play");
  },
  act: (page) => types(page, ["Enter"], 500).then(() => says(page, "GGGGGGGG_")).then(() => false),
});
await measure("first hint, 8 a side", hoppski.url + LONGEST_ROW, { act: (page) => types(page, "h", 500) });
await measure("switching theme", hoppski.url, { act: (page) => types(page, "tttt", 500) });
await measure("resuming 10,000 moves", hoppski.url, { save: longSave(), act: (page) => types(page, ["Enter"], 500).then(() => says(page, "Moves: 10000")).then(() => false) });
await measure("a move after 10,000", `${hoppski.url}?game=hoppsansa`, { save: longSave(), act: (page) => types(page, "uyuyuy", 300) });
await measure("listing 10,000 moves", `${hoppski.url}?game=hoppsansa`, { save: longSave(), act: (page) => types(page, "l", 500) });
const photos = [["green", "green-yellow"], ["red", "red-blue"]].map(([side, colours]) => ({ name: `${side}.jpg`, mimeType: "image/jpeg", buffer: photo(colours) }));
await measure("adding two 12-megapixel photos", `${hoppski.url}?game=hoppsansa`, {
  act: (page) => page.setInputFiles("#picker", photos).then(() => says(page, "Greens")),
});

console.table(results);
await browser.close();
hoppski.stop();
baseline.stop();
