// What the browser's benchmarks share.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const WON_RUN = readFileSync(join(import.meta.dirname, "../tests/save/pier-run.txt"), "utf8");
export const RUN_BUT_ONE = WON_RUN.replace(/shot = .*\n(?=\s*\[end)/, "");

function timeFrames() {
  window.spans = [];
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (frame) => request((time) => {
    const start = performance.now();
    frame(time);
    window.spans.push(performance.now() - start);
    window.firstFrame ??= performance.now();
  });
}

/** Opens a page with this save, and returns how long it took to show, and the script time of each frame while `act` runs. */
export async function record(browser, url, viewport, { save, prepare, act }) {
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
  await act?.(page);
  const result = await page.evaluate(() => ({ spans: window.spans, firstFrame: window.firstFrame }));
  await context.close();
  return result;
}

export async function types(page, keys, pause) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(pause);
  }
}

export const median = (values) => +values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(2);
