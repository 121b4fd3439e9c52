// WebKit and Firefox, in a real window, through as much of WebDriver as a game needs.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { PNG } from "pngjs";
import { eventually } from "./player.mjs";

const NO_CALLS_HOME = { "network.dns.disabled": true, "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false };

export const ENGINES = {
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
  Firefox: {
    driver: process.env.GECKODRIVER ?? "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr", prefs: { ...NO_CALLS_HOME, "webgl.force-enabled": true } } },
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** An alert fails whichever command comes next. */
export class Session {
  async open({ driver, capabilities }, desktop) {
    const port = await freePort();
    const program = desktop.start(driver, [`--port=${port}`]);
    [program.stdout, program.stderr].forEach((chatter) => chatter.resume());
    this.url = `http://127.0.0.1:${port}`;
    await eventually(() => fetch(`${this.url}/status`));
    this.url += `/session/${(await this.send("session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  }

  close() {
    return fetch(this.url, { method: "DELETE" });
  }

  async send(command, body) {
    const response = await fetch(`${this.url}/${command}`, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }

  evaluate(code, ...args) {
    return this.send("execute/sync", { script: `return (${code})(...arguments)`, args });
  }

  hears(pattern) {
    return eventually(async () => assert.match(await this.evaluate(() => document.getElementById("status").textContent), pattern));
  }

  async pixel([x, y]) {
    const { value } = await (await fetch(`${this.url}/screenshot`)).json();
    const { width, data } = PNG.sync.read(Buffer.from(value, "base64"));
    return [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 3)];
  }

  /** Goes down at the first point and up at the last. */
  drags(...points) {
    const [first, ...rest] = points.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  types(text) {
    const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    return this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
