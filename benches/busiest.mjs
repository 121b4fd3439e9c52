// Times the browser's frames with each scene at its busiest, beside the stock loop.
// Usage: node benches/busiest.mjs, after benches/probes/compare.sh has built both sites.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../tests/played/browser/chromium.mjs";
import { SITE, startHost } from "../tests/played/browser/host.mjs";
import { RUN_BUT_ONE, median, record, types } from "./frames.mjs";

const BASELINE = join(SITE, "../baseline/web");
const WIDE = { width: 1920, height: 1080 };
const ROUNDS = 5;

const browser = await launch();
const hoppski = await startHost();
const baseline = await startHost(new Map(readdirSync(BASELINE).map((name) => [name, readFileSync(join(BASELINE, name))])));
baseline.faults[".wasm"] = (response, body) => response.writeHead(200, { "content-type": "application/wasm" }).end(body);

function fillWindow() {
  document.querySelector("canvas").style = "width: 100vw; height: 100vh";
  window.onresize();
}

/** The loader's exports are a global of its script. */
function stampTheWall() {
  const [begun, moved, ended] = [10, 11, 12];
  window.wasm_exports.touch(begun, 1, 5, 5);
  for (let step = 0; step < 1200; step++) {
    window.wasm_exports.touch(moved, 1, (step * 37) % 1900, (step * 53) % 1070);
  }
  window.wasm_exports.touch(ended, 1, 5, 5);
}

const SCENES = {
  "baseline": { url: baseline.url, prepare: (page) => page.evaluate(fillWindow), act: (page) => page.waitForTimeout(6000) },
  "menu with 1,000 stamps": {
    url: hoppski.url,
    prepare: (page) => page.evaluate(stampTheWall).then(() => page.waitForTimeout(500)),
    act: (page) => types(page, Array(12).fill("ArrowRight"), 500),
  },
  "Hoppsansa, show me at 8 a side": { url: `${hoppski.url}?board=GGGGGGGG_RRRRRRRR`, act: (page) => types(page, "s", 6000) },
  "SkiBall, ten fast balls on the last lane": { url: `${hoppski.url}?lane=18`, act: (page) => types(page, Array(20).fill("Enter"), 300) },
  "SkiBall, the last ball of a won Pier run": { url: `${hoppski.url}?mode=pier`, save: RUN_BUT_ONE, act: (page) => types(page, ["Enter", "Enter"], 3000) },
};

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** By the clock, and by the thread's own time, which leaves out its waits for the software renderer. */
async function measure(scene) {
  let trace;
  const act = async (page) => {
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await scene.act(page);
    trace = JSON.parse(await browser.stopTracing()).traceEvents;
  };
  const { spans } = await record(browser, scene.url, WIDE, { ...scene, act });
  const frames = trace.filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur);
  return { clock: mean(spans), thread: mean(frames.map(({ tdur }) => tdur / 1000)) };
}

const rounds = [];
while (rounds.length < ROUNDS) {
  const means = {};
  for (const [name, scene] of Object.entries(SCENES)) {
    means[name] = await measure(scene);
  }
  rounds.push(means);
}
const figures = (name) => Object.fromEntries(["clock", "thread"].flatMap((time) => [
  [`${time} ms`, median(rounds.map((means) => means[name][time]))],
  [`${time} ratio`, median(rounds.map((means) => means[name][time] / means.baseline[time]))],
]));
console.table(Object.fromEntries(Object.keys(SCENES).map((name) => [name, figures(name)])));
await browser.close();
hoppski.stop();
baseline.stop();
