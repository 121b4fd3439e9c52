// Installing, playing offline and getting a new build.

import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { readSite } from "./browser/host.mjs";
import { eventually } from "./browser/player.mjs";
import { scenario } from "./browser/visit.mjs";

const NEXT_BUILD = "0123abcd";
const buildOf = (text) => /hoppski-(\w+)\.js/.exec(text)[1];
const FIRST_BUILD = buildOf([...readSite().keys()].join());

/** The same game under another build's name, and with a manifest that can be told apart. */
function nextSite() {
  const rename = (text) => text.replaceAll(FIRST_BUILD, NEXT_BUILD);
  const files = new Map([...readSite()].map(([name, body]) => [rename(name), /\.(html|js)$/.test(name) ? rename(String(body)) : body]));
  return files.set("manifest.json", JSON.stringify({ ...JSON.parse(files.get("manifest.json")), name: "Next" }));
}

/** Waits until the last of these builds is in charge, and no others are kept. */
function keeps({ page }, ...builds) {
  return eventually(async () => {
    const look = async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return [(installing ?? waiting ?? active).state, ...(await caches.keys()).map((name) => name.split(" ").pop())];
    };
    assert.deepEqual(await page.evaluate(look), ["activated", ...builds]);
  });
}

/** Starts the game afresh, and returns the one build that its files came from. */
async function launch(player, url) {
  await player.page.goto(url);
  await player.hasStarted();
  await player.page.evaluate("latePicturesArrive.then(() => {})");
  const names = await player.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name).join());
  const build = buildOf(names);
  assert.deepEqual(new Set(names.match(/hoppski-\w+\.\w+/g)), new Set(["js", "wasm", "bin"].map((ending) => `hoppski-${build}.${ending}`)));
  return build;
}

scenario("the site can be installed", async (visit) => {
  const player = await visit.open();
  const { errors, data } = await player.devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const { width, height } = PNG.sync.read(visit.host.files.get(src));
    assert.equal(`${width}x${height}`, sizes);
  }
  const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
  // Each test's profile is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

scenario("after one visit, every link plays offline", async (visit) => {
  const player = await visit.open();
  await keeps(player, FIRST_BUILD);
  visit.host.isDown = true;
  await player.devtools.send("Network.clearBrowserCache");
  await launch(player, `${visit.host.url}index.html?game=hoppsansa&theme=fair`);
  await player.presses(2);
  await player.hears(/^GG_GRRR/);
  await launch(player, `${visit.host.url}?game=skiball`);
  await player.hears(/Shots left: 10/);
});

scenario("a host that never answers does not hold up a launch", async (visit) => {
  const player = await visit.open();
  await keeps(player, FIRST_BUILD);
  visit.host.faults = Object.fromEntries([".html", ".js", ".wasm", ".bin", ".json", ".png"].map((ending) => [ending, () => {}]));
  assert.equal(await launch(player, visit.host.url), FIRST_BUILD);
});

scenario("a new build reaches a returning player whole, with the save", async (visit) => {
  const url = `${visit.host.url}?game=hoppsansa`;
  const player = await visit.open("?game=hoppsansa");
  await player.presses(2);
  await player.hears(/^GG_GRRR/);
  await keeps(player, FIRST_BUILD);
  visit.host.files = nextSite();
  assert.equal(await launch(player, url), FIRST_BUILD);
  await keeps(player, FIRST_BUILD, NEXT_BUILD);
  visit.host.isDown = true;
  assert.equal(await launch(player, url), NEXT_BUILD);
  await player.hears(/^GG_GRRR/);
  await keeps(player, NEXT_BUILD);
  assert.equal(await player.page.evaluate(async () => (await (await fetch("manifest.json")).json()).name), "Next");
});

for (const [fault, answer] of Object.entries({
  "stalls": (response, body) => response.write(body.subarray(0, 9000)),
  "is cut short": (response, body) => response.end(body.subarray(0, 9000)),
  "is missing": (response) => response.writeHead(404).end(),
})) {
  scenario(`when a new build's download ${fault}, the kept one starts every time`, { expected: /has not got all/ }, async (visit) => {
    const player = await visit.open();
    await keeps(player, FIRST_BUILD);
    let isAsked = false;
    visit.host.files = nextSite();
    visit.host.faults[".wasm"] = (...exchange) => {
      isAsked = true;
      answer(...exchange);
    };
    assert.equal(await launch(player, visit.host.url), FIRST_BUILD);
    await eventually(() => assert.ok(isAsked));
    for (let again = 0; again < 2; again += 1) {
      assert.equal(await launch(player, visit.host.url), FIRST_BUILD);
    }
  });
}
