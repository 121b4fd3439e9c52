// An X server of our own, the programs that run on it, and its pixels.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect, isDeepStrictEqual, promisify } from "node:util";
import { PNG } from "pngjs";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

/** Waits until `read` gives the expected value, or one that the expected function accepts. */
export async function until(what, read, expected = Boolean) {
  const accepts = typeof expected === "function" ? expected : (seen) => isDeepStrictEqual(seen, expected);
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const seen = await read();
    if (accepts(seen)) {
      return seen;
    }
    if (Date.now() > deadline) {
      throw new Error(`Waited in vain for ${what}: saw ${inspect(seen)}, wanted ${inspect(expected)}`);
    }
    await sleep(20);
  }
}

export async function stop(child, signal) {
  if (child.pid && child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, "close");
  }
}

export class Desktop {
  folder = mkdtempSync(join(tmpdir(), "hoppski-"));
  env = { PATH: process.env.PATH, HOME: this.folder, XDG_DATA_HOME: join(this.folder, "data"), LANG: "C.UTF-8" };
  #children = [];
  #server;
  #framebuffer;

  /** `managed` adds a window manager. */
  async open({ size = [1280, 1024], managed = false } = {}) {
    Object.assign(this, { size, managed });
    const options = `-displayfd 3 -screen 0 ${size.join("x")}x24 -nolisten tcp -noreset -nocursor`.split(" ");
    this.#server = spawn("Xvfb", [...options, "-fbdir", this.folder], {
      stdio: ["ignore", "ignore", "ignore", "pipe"],
    });
    let number = "";
    this.#server.stdio[3].on("data", (text) => (number += text));
    await once(this.#server, "spawn");
    await until("Xvfb", () => number.endsWith("\n"));
    this.env.DISPLAY = `:${number.trim()}`;

    // The file is in XWD format: a header, a colour map, then rows of blue, green, red and padding.
    const file = openSync(join(this.folder, "Xvfb_screen0"));
    const header = new DataView(new ArrayBuffer(80));
    readSync(file, header, 0, header.byteLength, 0);
    this.#framebuffer = { file, start: header.getUint32(0) + 12 * header.getUint32(76), pitch: header.getUint32(48) };

    if (managed) {
      // A window that opens while the manager is starting can be overlooked.
      let isReady = false;
      this.start("openbox", ["--sm-disable", "--startup", "echo ready"]).stdout.on("data", () => (isReady = true));
      await until("openbox", () => isReady);
    }
  }

  async close() {
    await Promise.all(this.#children.map((child) => stop(child, "SIGKILL")));
    await stop(this.#server, "SIGTERM");
    if (this.#framebuffer) {
      closeSync(this.#framebuffer.file);
    }
    rmSync(this.folder, { recursive: true, force: true });
  }

  start(program, words = []) {
    const child = spawn(program, words, { env: this.env, cwd: this.folder });
    this.#children.push(child);
    return child;
  }

  async run(program, ...words) {
    const { stdout } = await promisify(execFile)(program, words.map(String), { env: this.env, timeout: PATIENCE_MS });
    return stdout;
  }

  /** All the commands go to one xdotool, so nothing comes between them. */
  send(...commands) {
    return this.run("xdotool", ...commands.join(" ").split(" "));
  }

  /** The id of the window with this title, once it is on screen. */
  async find(title) {
    const search = () => this.run("xdotool", "search", "--onlyvisible", "--name", `^${title}$`).catch(() => "");
    return (await until(`the window ${title}`, search)).trim();
  }

  #row(x, y, width) {
    const { file, start, pitch } = this.#framebuffer;
    const bytes = new Uint8Array(4 * width);
    readSync(file, bytes, 0, bytes.length, start + y * pitch + 4 * x);
    return bytes;
  }

  pixel([x, y]) {
    const [blue, green, red] = this.#row(x, y, 1);
    return [red, green, blue];
  }

  picture([x, y], [width, height]) {
    const png = new PNG({ width, height });
    for (let row = 0; row < height; row++) {
      png.data.set(this.#row(x, y + row, width), 4 * width * row);
    }
    for (let at = 0; at < png.data.length; at += 4) {
      [png.data[at], png.data[at + 2], png.data[at + 3]] = [png.data[at + 2], png.data[at], 255];
    }
    return png;
  }
}
