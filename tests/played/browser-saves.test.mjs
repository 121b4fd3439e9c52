// Nothing is lost, and the player is told when something cannot be kept.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SHORTEST_WIN, SHOTS, square } from "./places.mjs";
import { SAVE_KEY, eventually } from "./browser/player.mjs";
import { scenario } from "./browser/visit.mjs";

const NOT_KEPT = /Progress is not being kept/;
const NEWER_SAVE = "version = 99\n[future]\nwhat = unknown\n";

const store = (player, text) => player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, text]);

function fillStorage(player) {
  return player.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
}

scenario("games, their history and the settings survive a reload and a closed tab", async (visit) => {
  const player = await visit.open("?game=skiball");
  await player.mouse.shoots(SHOTS.fifty);
  await player.presses("t", "Escape");
  await player.chooses(/^Hoppsansa/);
  await player.presses(2, 4);
  await player.hears(/^GGRG_RR/);
  await player.reload();
  await player.presses("u");
  await player.hears(/^GG_GRRR/, /Reds to move/);
  await player.page.close();

  const linked = await visit.open("?board=GG_RR");
  await linked.presses(1);
  await linked.hears(/^G_GRR/);
  for (const [query, pattern] of [["?game=skiball", /Score: 50\nShots left: 9/], ["?game=hoppsansa", /^GG_GRRR/], ["?board=GG_RR", /^G_GRR/]]) {
    await linked.page.goto(visit.host.url + query);
    await linked.hears(pattern);
  }
});

scenario("a damaged save keeps what can be read, and its original", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  const impossible = "version = 1\n[puzzles]\nhoppsansa GGG_RRR = 2 4 0\n[end]\n";
  for (const [index, text] of ["", "vers", "\u0000🐸", impossible].entries()) {
    await store(player, text);
    await player.page.goto(`${visit.host.url}?game=hoppsansa`);
    const key = `${SAVE_KEY}-damaged-${index + 1}`;
    await player.hears(/Line \d/, new RegExp(`original is in ${key}`));
    assert.equal(await player.stored(key), text);
  }
  await player.hears(/^GGRG_RR/, /Line 3: "0" cannot be played after move 2/);
});

scenario("a newer version's save is never overwritten", async (visit) => {
  const player = await visit.open();
  await store(player, NEWER_SAVE);
  await player.page.goto(`${visit.host.url}?game=hoppsansa`);
  await player.hears(NOT_KEPT, /newer/);
  await player.presses(2, "t");
  await player.hears(/^GG_GRRR/);
  assert.equal(await player.stored(), NEWER_SAVE);
});

scenario("with storage blocked, the game plays on, and says so at once and on leaving", async (visit) => {
  const player = await visit.embed("?game=hoppsansa", 'sandbox="allow-scripts"');
  await player.mouse.taps(square(2));
  await player.hears(NOT_KEPT);
  await eventually(async () => {
    await player.mouse.taps(square(3));
    assert.doesNotMatch(await player.status(), NOT_KEPT);
  });
  await player.presses(4);
  assert.doesNotMatch(await player.hears(/^GGRG_RR/), NOT_KEPT);
  await player.presses("Escape");
  await player.hears(/^Hoppski menu/, NOT_KEPT);
});

scenario("over quota, the game survives a reload and is stored once there is room", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  await fillStorage(player);
  await player.presses(2, 4);
  await player.hears(/^GGRG_RR/, NOT_KEPT);
  await player.reload();
  await player.hears(/^GGRG_RR/);
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.presses(3);
  await player.hears(/^GGR_GRR/);
  await player.page.close();
  await (await visit.open("?game=hoppsansa")).hears(/^GGR_GRR/);
});

scenario("a write that failed is tried again when the tab is closed", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  await fillStorage(player);
  await player.presses(2, 4);
  await player.hears(/^GGRG_RR/, NOT_KEPT);
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.page.close({ runBeforeUnload: true });
  await eventually(() => assert.ok(player.page.isClosed()));
  await (await visit.open("?game=hoppsansa")).hears(/^GGRG_RR/);
});

scenario("a tab that was over quota does not overwrite what was stored since", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  await fillStorage(player);
  await player.presses(2);
  await player.hears(NOT_KEPT);
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await store(player, NEWER_SAVE);
  await player.presses(4);
  await player.hears(/^GGRG_RR/);
  assert.equal(await player.stored(), NEWER_SAVE);
});

scenario("two tabs keep each other's records", async (visit) => {
  const [puzzler, roller] = [await visit.open("?game=hoppsansa"), await visit.open("?game=skiball")];
  await puzzler.presses(...SHORTEST_WIN);
  await puzzler.hears(/You won/);
  const saved = await puzzler.stored();
  await eventually(async () => assert.equal(await roller.stored(), saved));
  await puzzler.page.close();
  await roller.presses(...Array(20).fill("Enter"));
  const [, score] = /Score: (\d+)/.exec(await roller.hears(/Game over/));
  await roller.page.goto(visit.host.url);
  await roller.chooses(/^More SkiBall/);
  await roller.chooses(/^Records/);
  await roller.hears(new RegExp(`Best Classic score: ${score}\\b`), /The Trail: 3 of/);
});

scenario("a tab takes up the moves of another, whether it is on the menu or in the game", async (visit) => {
  const [onMenu, watching, playing] = [await visit.open(), await visit.open("?game=hoppsansa"), await visit.open("?game=hoppsansa")];
  await watching.rests();
  await playing.presses(...SHORTEST_WIN.slice(0, 12));
  await playing.hears(/Moves: 12 /);
  await playing.page.close();
  await watching.hears(/Moves: 12 /);
  await onMenu.presses("Enter", "h");
  await onMenu.hears(/Hint: /, /Moves: 12 /);
});

scenario("progress goes to a file, and from there into what another device has", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  await player.presses(2, 4, "Escape");
  await player.chooses(/^Settings/);
  await player.chooses(/^Save or load/);
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.chooses(/^Save to a file/)]);
  assert.equal(download.suggestedFilename(), "hoppski-progress.txt");
  assert.equal(readFileSync(await download.path(), "utf8"), await player.stored());

  await store(player, "version = 1\n[best scores]\nClassic = 120\n[end]");
  await player.reload();
  await player.chooses(/^Settings/);
  await player.chooses(/^Save or load/);
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.chooses(/^Load from a file/)]);
  await picker.setFiles(await download.path());
  await player.hears(/have been added/);
  assert.match(await player.stored(), /GGG_RRR = 2 4\n[^]*classic = 120/);
});

scenario("a first record asks for lasting storage, and Safari's player is told of its limit once", async (visit) => {
  await visit.context.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    Object.defineProperty(navigator, "storage", { value: { persist: async () => (window.hasAsked = true) } });
  });
  const player = await visit.open("?board=G_R");
  assert.equal(await player.page.evaluate(() => window.hasAsked), undefined);
  await player.presses(0, 2, 1);
  await player.hears(/seven days/);
  assert.equal(await player.page.evaluate(() => window.hasAsked), true);
  await player.reload();
  assert.doesNotMatch(await player.hears(/You won/), /seven days/);
});
