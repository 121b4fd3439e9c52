// The page around the game: loading, failures, rest, sound, motion and fullscreen.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SITE } from "./browser/host.mjs";
import { PAGE, SHOTS, piece, square } from "./places.mjs";
import { eventually, hue } from "./browser/player.mjs";
import { scenario } from "./browser/visit.mjs";

async function explains({ page }, pattern) {
  await page.getByRole("alert").filter({ hasText: pattern }).waitFor();
  assert.equal(await page.getByRole("progressbar").isVisible(), false);
}

const audio = ({ page }) =>
  page.evaluate(() => ({ states: window.instruments.speakers.map(({ state }) => state), peaks: window.instruments.sounds }));

scenario("the title and progress show while the game downloads", async (visit) => {
  let finish;
  visit.host.faults[".wasm"] = (response, body) => {
    response.write(body.subarray(0, 100_000));
    finish = () => response.end(body.subarray(100_000));
    visit.host.faults = {};
  };
  const player = await visit.goTo(visit.host.url);
  await player.page.getByRole("heading", { name: "Hoppski" }).waitFor();
  await eventually(async () => assert.equal(await player.page.getByRole("progressbar").evaluate((bar) => bar.value), 100_000));
  finish();
  await player.hasStarted();
  assert.equal(await player.page.getByRole("heading").isVisible(), false);
});

for (const [fault, ending, answer] of [
  ["missing game", ".wasm", (response) => response.writeHead(404).end()],
  ["cut-off game", ".wasm", (response, body) => response.write(body.subarray(0, 9000), () => response.destroy())],
  ["missing sheet of pictures", ".bin", (response) => response.writeHead(404).end()],
  ["missing script", ".js", (response) => response.writeHead(404).end()],
]) {
  scenario(`a ${fault} is explained`, { expected: /Failed to load resource/ }, async (visit) => {
    visit.host.faults[ending] = answer;
    await explains(await visit.goTo(visit.host.url), /could not be downloaded/);
  });
}

scenario("a page opened from disk says that it needs a server", { expected: /file:|Failed to load resource|preload/ }, async (visit) => {
  await explains(await visit.goTo(pathToFileURL(join(SITE, "index.html")).href), /web server/);
});

scenario("the original games play before the other themes have arrived, and one that is chosen follows", async (visit) => {
  let finish;
  visit.host.faults[".bin"] = (response, body) => {
    finish = () => response.end(body);
    visit.host.faults = {};
  };
  const player = await visit.open("?game=hoppsansa");
  await player.presses(2, "t");
  await player.hears(/^GG_GRRR/, /Penguins to move/);
  await eventually(() => finish());
  await player.hears(/Reds to move/);
  await player.sees((colourAt) => assert.deepEqual([0, 6].map((number) => hue(colourAt(piece(number)))), ["green", "red"]));
});

for (const [lack, takeAway] of Object.entries({
  "wasm": () => delete window.WebAssembly,
  "a feature of wasm": () => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError())),
  "something that the script needs at once": () => delete window.BroadcastChannel,
})) {
  scenario(`a browser that lacks ${lack} is told that it is too old`, { expected: /Error|preload/ }, async (visit) => {
    await visit.context.addInitScript(takeAway);
    await explains(await visit.goTo(visit.host.url), /too old/);
  });
}

scenario("a sandbox that keeps the game from loading is named", { expected: /CORS|Failed to load resource|preload/ }, async (visit) => {
  visit.host.faults[".wasm"] = (response, body) => response.end(body);
  visit.outerHost.files.set("index.html", Buffer.from(`<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="${visit.host.url}"></iframe>`));
  const { page } = await visit.goTo(visit.outerHost.url);
  await explains({ page: page.frames()[1] }, /allow-same-origin/);
});

scenario("where a drag cannot start audio, a tap is asked for once, and spends no ball", { hasTouch: true }, async (visit) => {
  await visit.context.addInitScript(() => Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } }));
  const player = await visit.open("?game=skiball");
  await player.finger.shoots(SHOTS.fifty);
  await player.hears(/Tap here to hear the sound/);
  await player.page.evaluate(() => (navigator.userActivation.hasBeenActive = true));
  await eventually(async () => {
    await player.finger.taps([200, 76]);
    assert.doesNotMatch(await player.status(), /Tap here/);
  });
  await eventually(async () => assert.deepEqual((await audio(player)).states, ["running"]));
  await player.hears(/Shots left: 9/);
});

scenario("there is no Fullscreen button where it could do nothing", async (visit) => {
  await visit.context.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  const player = await visit.open();
  await player.chooses(/^Settings/);
  await assert.rejects(player.focuses(/^Fullscreen/), /no button matches .* Stamp the wall/);
});

scenario("a browser without WebGL is told so", { flags: ["--disable-3d-apis"] }, async (visit) => {
  await explains(await visit.goTo(visit.host.url), /needs WebGL/);
});

scenario("many resizes and theme switches leave the console clean and the picture whole", async (visit) => {
  const player = await visit.open("?game=hoppsansa&theme=squares");
  // Observers run in the order of their making, so this one sees what is about to be shown.
  await player.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    window.blankFrames = -1;
    new ResizeObserver(() => {
      context.drawImage(canvas, 0, 0, 1, 1);
      const isBlank = context.getImageData(0, 0, 1, 1).data.slice(0, 3).every((channel) => channel === 0);
      window.blankFrames += Number(window.blankFrames < 0 || (isBlank && canvas.width > 100));
    }).observe(canvas);
  });
  await player.catchesUp();
  for (let step = 0; step < 24; step += 1) {
    await player.page.setViewportSize({ width: 1 + ((step * 271) % 700), height: 1 + ((step * 163) % 600) });
    await player.presses("t");
    await player.catchesUp();
  }
  await player.page.setViewportSize(PAGE);
  await player.sees((colourAt) => assert.deepEqual([0, 6].map((number) => hue(colourAt(piece(number)))), ["green", "red"]));
  assert.equal(await player.page.evaluate(() => window.blankFrames), 0);
});

scenario("an idle page draws no frames and rests its audio, and a key wakes both", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  assert.deepEqual((await audio(player)).states, []);
  await player.presses(2);
  await player.hears(/^GG_GRRR/);
  await player.rests();
  const frames = () => player.page.evaluate(() => window.instruments.frames);
  const drawn = await frames();
  await eventually(async () => assert.deepEqual((await audio(player)).states, ["suspended"]));
  await player.page.waitForTimeout(500);
  assert.equal(await frames(), drawn);

  await player.presses(4);
  await player.hears(/^GGRG_RR/);
  await eventually(async () => {
    const { peaks } = await audio(player);
    assert.equal(peaks.filter((peak) => peak > 0.02 && peak <= 1).length, 2);
  });
  await eventually(async () => {
    await player.presses(0);
    assert.deepEqual((await audio(player)).states, ["running"]);
  });
});

scenario("a muted game starts no audio", async (visit) => {
  const player = await visit.open("?game=skiball");
  await player.presses("m");
  await eventually(async () => assert.match(await player.stored(), /sound = off/));
  await player.reload();
  await player.mouse.shoots(SHOTS.fifty);
  await player.presses("Escape");
  await player.hears(/^Hoppski menu/);
  assert.deepEqual(await audio(player), { states: [], peaks: [] });
  await player.presses("m");
  await eventually(async () => assert.equal((await audio(player)).peaks.length, 1));
});

for (const [fault, breakAudio] of Object.entries({
  missing: () => delete window.AudioContext,
  refused: () => {
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = () => Promise.reject(new DOMException("", "NotAllowedError"));
  },
})) {
  scenario(`with audio ${fault}, the game plays on quietly`, async (visit) => {
    await visit.context.addInitScript(breakAudio);
    const player = await visit.open("?game=hoppsansa");
    await player.presses(2, 0, 4);
    await player.hears(/^GGRG_RR/);
  });
}

for (const [reducedMotion, label] of [["reduce", /^Reduced motion, On/], ["no-preference", /^Reduced motion, Off/]]) {
  scenario(`the motion setting follows the browser's "${reducedMotion}"`, { reducedMotion }, async (visit) => {
    const player = await visit.open();
    await player.chooses(/^Settings/);
    await player.focuses(label);
  });
}

scenario("F goes in and out of fullscreen", async (visit) => {
  const player = await visit.open();
  for (const isFull of [true, false]) {
    await player.presses("f");
    await eventually(async () => assert.equal(await player.page.evaluate(() => Boolean(document.fullscreenElement)), isFull));
  }
});

scenario("a frame that forbids fullscreen ignores F quietly", async (visit) => {
  const player = await visit.embed("?game=hoppsansa");
  await player.mouse.taps(square(2));
  await player.presses("f", 4);
  await player.hears(/^GGRG_RR/);
});

scenario("after a lost WebGL context the game comes back where it was", { expected: /CONTEXT_LOST_WEBGL/ }, async (visit) => {
  const player = await visit.open("?theme=squares");
  await player.chooses(/^Hoppsansa/);
  await player.presses(2);
  await player.hears(/^GG_GRRR/);
  const reloaded = player.page.waitForEvent("load");
  await player.page.evaluate(() => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  // A new size needs new textures, which a lost context cannot give.
  await player.page.setViewportSize({ width: 500, height: 500 });
  await reloaded;
  await player.page.setViewportSize(PAGE);
  await player.hears(/^GG_GRRR/);
  await player.sees((colourAt) => assert.equal(hue(colourAt(piece(3))), "green"));
});
