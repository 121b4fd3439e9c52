// Times the browser's frames: each scene at its busiest beside the stock loop, and the costliest moments.
// Usage: node benches/busiest.mjs, after benches/probes/compare.sh has built both sites.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../tests/played/browser/chromium.mjs";
import { SITE, startHost } from "../tests/played/browser/host.mjs";

const BASELINE = join(SITE, "../baseline/web");
const WIDE = { width: 1920, height: 1080 };
const TALL = { width: 400, height: 800 };
const LONGEST_ROW = "?board=GGGGGGGG_RRRRRRRR";
const RUN_BUT_ONE = readFileSync(join(import.meta.dirname, "../tests/save/pier-run.txt"), "utf8").replace(/shot = .*\n(?=\s*\[end)/, "");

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
const photos = mkdtempSync(join(tmpdir(), "hoppski-"));

/** The script time of each frame while `act` runs, and how long `act` takes. */
async function record(url, viewport, { save, prepare, act }) {
  const context = await browser.newContext({ viewport, serviceWorkers: "block" });
  await context.addInitScript(timeFrames);
  if (save) {
    await context.addInitScript((text) => localStorage.setItem("hoppski-save", text), save);
  }
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => window.spans.length > 20, null, { polling: 100 });
  await prepare?.(page);
  await page.evaluate(() => (window.spans = []));
  const start = performance.now();
  await act(page);
  const took = performance.now() - start;
  const spans = await page.evaluate(() => window.spans);
  await context.close();
  return { spans, took };
}

const median = (values) => +values.sort((a, b) => a - b)[values.length >> 1].toFixed(2);
const [scenes, moments] = [{}, {}];

async function scene(name, url, steps) {
  const { spans } = await record(url, WIDE, steps);
  const mean = +(spans.reduce((sum, span) => sum + span) / spans.length).toFixed(2);
  scenes[name] = { "mean ms": mean, "× baseline": +(mean / (scenes.baseline?.["mean ms"] ?? mean)).toFixed(2) };
}

/** In a small window, so that software rendering does not take the cores from under the script. */
async function moment(name, query, steps) {
  const runs = [];
  while (runs.length < 5) {
    runs.push(await record(hoppski.url + query, TALL, steps));
  }
  moments[name] = { "longest frame ms": median(runs.map(({ spans }) => Math.max(...spans))), "all told ms": median(runs.map(({ took }) => took)) };
}

const says = (page, text) => page.waitForFunction((text) => document.getElementById("status").textContent.includes(text), text, { polling: 5 });
const types = async (page, keys, pause) => {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(pause);
  }
};
const presses = (key, answer) => (page) => page.keyboard.press(key).then(() => says(page, answer));

await scene("baseline", baseline.url, {
  prepare: (page) => page.evaluate(() => {
    document.querySelector("canvas").style = "width: 100vw; height: 100vh";
    window.onresize();
  }),
  act: (page) => page.waitForTimeout(6000),
});
await scene("menu with 1,000 stamps", hoppski.url, {
  prepare: (page) => page.evaluate(() => {
    const [begun, moved, ended] = [10, 11, 12];
    window.wasm_exports.touch(begun, 1, 5, 5);
    for (let step = 0; step < 1200; step++) {
      window.wasm_exports.touch(moved, 1, (step * 37) % 1900, (step * 53) % 1070);
    }
    window.wasm_exports.touch(ended, 1, 5, 5);
  }).then(() => page.waitForTimeout(500)),
  act: (page) => types(page, Array(12).fill("ArrowRight"), 500),
});
await scene("Hoppsansa, show me at 8 a side", hoppski.url + LONGEST_ROW, { act: (page) => types(page, "s", 6000) });
await scene("SkiBall, ten fast balls on the last lane", `${hoppski.url}?lane=18`, { act: (page) => types(page, Array(20).fill("Enter"), 300) });
await scene("SkiBall, the last ball of a won Pier run", `${hoppski.url}?mode=pier`, { save: RUN_BUT_ONE, act: (page) => types(page, ["Enter", "Enter"], 2000) });
console.table(scenes);

const TO_CONTINUE = [...Array(6).fill("ArrowDown"), "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowLeft", "Enter"];
for (const [name, game] of [["8 a side", "GGGGGGGG_RRRRRRRR = 7"], ["12 squares with a turtle and a heron", "GGGG/GT_R/RHRR = 5"]]) {
  await moment(`opening ${name}, which solves it`, "", {
    save: `version = 2\n[puzzles]\nhoppsansa ${game}\n[end]\n`,
    prepare: (page) => types(page, TO_CONTINUE, 50).then(() => says(page, "unfinished")),
    act: presses("Enter", "Moves: 1"),
  });
}
await moment("the first hint at 8 a side", LONGEST_ROW, { act: presses("h", "Hint") });
await moment("the last ball of a won Pier run", "?mode=pier", { save: RUN_BUT_ONE, act: (page) => types(page, ["Enter", "Enter"], 0).then(() => says(page, "in all")) });
await moment("switching theme", "?game=hoppsansa", { act: presses("t", "Greens") });
await moment("resuming 10,000 moves", "", { save: longSave(), act: presses("Enter", "Moves: 10000") });
await moment("undoing and saving one of them", "?game=hoppsansa", { save: longSave(), act: presses("u", "Moves: 9999") });
await moment("listing them", "?game=hoppsansa", { save: longSave(), act: presses("l", "1. Frogs") });
const files = ["green", "red"].map((side) => join(photos, `${side}.jpg`));
files.forEach((file) => execFileSync("convert", ["-size", "4000x3000", "-seed", "1", "plasma:", file]));
await moment("adding two 12-megapixel photos", "?game=hoppsansa", {
  // The page listens to its picker only once the game has opened it.
  prepare: (page) => Promise.all([page.waitForEvent("filechooser"), page.evaluate("provided.pick_theme()")]),
  act: (page) => page.setInputFiles("#theme-picker", files).then(() => says(page, "Greens")),
});
console.table(moments);

rmSync(photos, { recursive: true });
await browser.close();
hoppski.stop();
baseline.stop();
