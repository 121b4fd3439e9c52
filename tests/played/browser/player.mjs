// Someone at a page: what they can do, and what they can see and hear.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { onCourt } from "../places.mjs";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 40_000);
export const SAVE_KEY = "hoppski-save";

/** Repeats a check until it stops throwing. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
    }
    await sleep(25);
  }
}

export class Player {
  /** `frame` holds the game: the page itself, or an iframe. */
  constructor(page, devtools, frame = page.mainFrame()) {
    Object.assign(this, { page, devtools, frame });
  }

  async hasStarted() {
    await eventually(async () => assert.notEqual(await this.status(), ""));
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.hasStarted();
  }

  status() {
    return this.frame.evaluate(() => document.getElementById("status").textContent);
  }

  /** Waits until `#status` matches all the patterns, and returns it. */
  hears(...patterns) {
    return eventually(async () => {
      const status = await this.status();
      patterns.forEach((pattern) => assert.match(status, pattern));
      return status;
    });
  }

  /** Waits until the game has taken in all the input so far. */
  catchesUp() {
    return this.frame.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }

  /** With no frame asked for, none can come until there is input. */
  rests() {
    return eventually(async () => assert.equal(await this.frame.evaluate(() => window.instruments.pending.size), 0));
  }

  /** Everything that `act` does reaches the game in one frame, `gapMs` after the last. */
  async inOneFrame(act, gapMs = 0) {
    await this.frame.evaluate(() => (window.instruments.isHeld = true));
    await act();
    await this.frame.evaluate((gapMs) => {
      window.instruments.skippedMs += gapMs;
      window.instruments.isHeld = false;
    }, gapMs);
  }

  /** Returns a function from a point of the page to its colour. */
  async looks() {
    // Playwright's own screenshot would undo a display scale that a test has set.
    const { data: png } = await this.devtools.send("Page.captureScreenshot", { optimizeForSpeed: true });
    const { width, data } = PNG.sync.read(Buffer.from(png, "base64"));
    const scale = width / (await this.page.evaluate(() => innerWidth));
    return ([x, y]) => {
      const start = 4 * (Math.floor(y * scale) * width + Math.floor(x * scale));
      return [...data.subarray(start, start + 3)];
    };
  }

  sees(check) {
    return eventually(async () => check(await this.looks()));
  }

  async presses(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(String(key));
    }
  }

  /** Walks with the arrow keys until the `Focus:` line matches, trying the least tried way first. */
  async focuses(label) {
    const tries = new Map();
    const ways = ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"];
    for (let step = 0; step < 200; step += 1) {
      await this.catchesUp();
      const focus = /^Focus: (.*)/m.exec(await this.status())?.[1] ?? "";
      if (label.test(focus)) {
        return;
      }
      const count = tries.get(focus) ?? 0;
      tries.set(focus, count + 1);
      await this.presses(ways[count % ways.length]);
    }
    assert.fail(`no button matches ${label} among: ${[...tries.keys()].join("; ")}`);
  }

  async chooses(label) {
    await this.focuses(label);
    await this.presses("Enter");
  }

  /** `fingers` maps each finger's id to its point. */
  touches(type, fingers = {}) {
    const touchPoints = Object.entries(fingers).map(([id, [x, y]]) => ({ id: Number(id), x, y }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  get mouse() {
    const { mouse } = this.page;
    return this.#pointer({
      down: (point) => mouse.move(...point).then(() => mouse.down()),
      move: (point) => mouse.move(...point),
      up: () => mouse.up(),
    });
  }

  get finger() {
    return this.#pointer({
      down: (point) => this.touches("touchStart", { 1: point }),
      move: (point) => this.touches("touchMove", { 1: point }),
      up: () => this.touches("touchEnd"),
    });
  }

  #pointer({ down, move, up }) {
    const pulls = async ({ press, release }, size = this.page.viewportSize()) => {
      await down(onCourt(press, size));
      await move(onCourt(release, size));
    };
    const shoots = (shot, size) => pulls(shot, size).then(up);
    return { down, move, up, pulls, shoots, taps: (point) => down(point).then(up) };
  }

  stored(key = SAVE_KEY) {
    return this.frame.evaluate((key) => localStorage.getItem(key), key);
  }
}

/** The name of the channel that stands out in a colour. */
export function hue([red, green, blue]) {
  const standsOut = (channel, ...others) => channel > Math.max(...others) + 30;
  const hues = { red: standsOut(red, green, blue), green: standsOut(green, red, blue), blue: standsOut(blue, red, green) };
  return Object.keys(hues).find((name) => hues[name]) ?? "none";
}
