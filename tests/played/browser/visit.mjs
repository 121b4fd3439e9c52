// A browser for each test file, and a fresh host and profile for each test.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./chromium.mjs";
import { startHost } from "./host.mjs";
import { installInstruments } from "./instruments.mjs";
import { PAGE } from "../places.mjs";
import { PATIENCE_MS, Player, eventually } from "./player.mjs";

/** Said by the software renderer about the browser's own compositing, on any WebGL page. */
const RENDERER_CHATTER = /GPU stall due to ReadPixels/;

let sharedBrowser;
after(() => sharedBrowser?.close());

class Visit {
  /** Whatever reached the console, a dialog or another host. */
  complaints = [];

  constructor(context, host, outerHost) {
    Object.assign(this, { context, host, outerHost });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("console", (message) => this.complaints.push(message.text()));
    context.on("weberror", (error) => this.complaints.push(String(error.error())));
    context.on("dialog", (dialog) => {
      this.complaints.push(`dialog: ${dialog.message()}`);
      dialog.dismiss();
    });
    context.on("request", (request) => {
      if (![host.url, outerHost.url, "blob:", "data:", "file:"].some((start) => request.url().startsWith(start))) {
        this.complaints.push(`request: ${request.url()}`);
      }
    });
  }

  /** Opens a tab, without waiting for the game. */
  async goTo(url) {
    const page = await this.context.newPage();
    await page.goto(url);
    return new Player(page, await this.context.newCDPSession(page));
  }

  async open(query = "") {
    return (await this.goTo(this.host.url + query)).hasStarted();
  }

  /** The game in the top left corner of another origin's page, which also has a text field. */
  async embed(query, attributes = "", field = "<input>") {
    const frame = `<iframe src="${this.host.url}${query}" width="${PAGE.width}" height="${PAGE.height}" style="border: 0" ${attributes}></iframe>`;
    const html = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 300vh">${frame}${field}`;
    this.outerHost.files.set("index.html", Buffer.from(html));
    const { page, devtools } = await this.goTo(this.outerHost.url);
    await page.setViewportSize({ width: PAGE.width + 300, height: PAGE.height + 100 });
    const player = await new Player(page, devtools, page.frames()[1]).hasStarted();
    // Chromium sends the pointer to the outer page until it has laid out a new frame.
    let x = 0;
    await eventually(async () => {
      await page.mouse.move(1 + (x++ % 2), 1);
      assert.ok(await player.frame.evaluate(() => document.getElementById("stage").matches(":hover")));
    });
    return player;
  }
}

/**
 * A test that also fails on any complaint but the `expected` ones. `flags` give it a browser of its
 * own, and the other options are those of a Playwright context.
 */
export function scenario(name, ...rest) {
  const play = rest.pop();
  const { expected, flags, ...options } = rest[0] ?? {};
  test(name, async (t) => {
    const browser = flags ? await launch(flags) : (sharedBrowser ??= await launch());
    const context = await browser.newContext({ viewport: PAGE, ...options });
    const hosts = [await startHost(), await startHost(new Map())];
    t.after(async () => {
      await (flags ? browser : context).close();
      hosts.forEach((host) => host.stop());
    });
    await context.addInitScript(installInstruments);
    const visit = new Visit(context, ...hosts);
    await play(visit, t);
    assert.deepEqual(visit.complaints.filter((text) => !RENDERER_CHATTER.test(text) && !expected?.test(text)), []);
  });
}
