// The running game, as a player sees and works it. Points are in the window's pixels.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { Desktop, until } from "./desktop.mjs";
import { heldRed } from "./expected.mjs";

const TARGET = join(import.meta.dirname, "../../../target");
const BINARY = resolve(process.env.HOPPSKI_BINARY ?? join(TARGET, "release/hoppski"));

export class Game {
  stderr = "";

  constructor(desktop) {
    this.desktop = desktop;
    this.command = [BINARY];
    this.data = desktop.env.XDG_DATA_HOME;
  }

  /** Returns when the first picture is up and the window has the keyboard. */
  async launch(...words) {
    this.process = this.desktop.start(this.command[0], [...this.command.slice(1), ...words]);
    this.process.stderr.on("data", (text) => (this.stderr += text));
    this.id = await this.desktop.find("Hoppski");
    await until("the first picture", async () => {
      const [width, height] = await this.measure();
      return this.pixel([width >> 1, height - 8]).some(Boolean);
    });
    await this.focus();
  }

  async measure() {
    const text = await this.desktop.run("xwininfo", "-id", this.id);
    const field = (name) => Number(text.match(`${name}: +(-?\\d+)`)[1]);
    this.corner = [field("Absolute upper-left X"), field("Absolute upper-left Y")];
    this.size = [field("Width"), field("Height")];
    return this.size;
  }

  async resize(size) {
    await this.desktop.send(`windowsize ${this.id} ${size.join(" ")}`);
    await until("the new size", () => this.measure(), size);
  }

  focus() {
    return this.desktop.send(`windowfocus --sync ${this.id}`);
  }

  /** Freezes the game while `act` runs, so that all it does arrives in one frame. */
  async frozen(act) {
    this.process.kill("SIGSTOP");
    await until("the game to stop", () => this.#stat()[0], "T");
    await act();
    this.process.kill("SIGCONT");
  }

  onScreen([x, y]) {
    return [this.corner[0] + x, this.corner[1] + y];
  }

  /** Each step is a point to move to, `down`, `up` or `click`. */
  mouse(...steps) {
    // A window manager freezes the pointer at each press, and moves made meanwhile get mixed up.
    const down = this.desktop.managed ? "mousedown 1 sleep 0.3" : "mousedown 1";
    const buttons = { down, up: "mouseup 1", click: `${down} mouseup 1` };
    return this.desktop.send(...steps.map((step) => buttons[step] ?? `mousemove ${this.onScreen(step).join(" ")}`));
  }

  keys(...names) {
    return this.desktop.run("xdotool", "key", "--delay", 2, ...names);
  }

  /** Presses below the foul line, and waits for the ball to be in hand. */
  async hold(point) {
    await this.mouse([point[0], point[1] - 2], "down", point);
    await this.shows("the held ball", point, heldRed(point));
  }

  pixel(point) {
    return this.desktop.pixel(this.onScreen(point));
  }

  shows(what, point, colour) {
    return until(`${what} at ${point}`, () => this.pixel(point), colour);
  }

  fingerprint() {
    return createHash("sha1").update(this.desktop.picture(this.corner, this.size).data).digest("hex");
  }

  save() {
    const path = join(this.data, "hoppski/save.txt");
    return existsSync(path) ? readFileSync(path, "utf8") : "";
  }

  saves(pattern) {
    return until(`a save with ${pattern}`, () => this.save(), (text) => pattern.test(text));
  }

  /** Waits until the save holds exactly these shots, each a press and a release on the court. */
  savesShots(...shots) {
    const saved = () => [...this.save().matchAll(/^shot = (\S+ \S+ \S+)/gm)].map(([, shot]) => shot);
    return until("the shots", saved, shots.map(([[anchor], [x, y]]) => `${anchor} ${x} ${y}`));
  }

  #stat() {
    return readFileSync(`/proc/${this.process.pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  }

  /** In hundredths of a second, for all threads. */
  cpuTime() {
    const [user, system] = this.#stat().slice(11, 13);
    return Number(user) + Number(system);
  }

  /** Waits until the game has stopped drawing. */
  rest() {
    return until("the game to rest", async () => {
      const before = this.cpuTime();
      for (let look = 0; look < 10; look++) {
        await sleep(50);
        if (this.cpuTime() !== before || this.#stat()[0] !== "S") {
          return false;
        }
      }
      return true;
    });
  }
}

/** A test on a fresh desktop. Anything on stderr fails it, and a failure leaves a screenshot. */
export function played(name, options, play) {
  test(name, async (context) => {
    const desktop = new Desktop();
    context.after(() => desktop.close());
    await desktop.open(options);
    const game = new Game(desktop);
    try {
      await play(game, desktop);
      assert.equal(game.stderr, "");
    } catch (error) {
      const path = join(TARGET, "played", `${name.replace(/\W+/g, "-")}.png`);
      mkdirSync(join(TARGET, "played"), { recursive: true });
      writeFileSync(path, PNG.sync.write(desktop.picture([0, 0], desktop.size)));
      context.diagnostic(`screenshot: ${path}; stderr: ${game.stderr}`);
      throw error;
    }
  });
}
