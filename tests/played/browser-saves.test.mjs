// Nothing is lost, and the player is told when something cannot be kept.

import assert from "node:assert/strict";
import { SHORTEST_WIN, SHOTS, square } from "./browser/places.mjs";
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

scenario("damaged saves are set aside intact", async (visit) => {
  const player = await visit.open();
  const impossible = "version = 1\n[puzzles]\nhoppsansa GGG_RRR = 0 0 0\n[end]\n";
  for (const [index, text] of ["", "vers", "\u0000🐸", impossible].entries()) {
    await store(player, text);
    await player.reload();
    const key = `${SAVE_KEY}-damaged-${index + 1}`;
    await player.hears(/^Hoppski menu/, new RegExp(`set aside as ${key}`));
    assert.equal(await player.stored(key), text);
  }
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

scenario("with storage blocked, the game plays on and says so once", async (visit) => {
  const player = await visit.embed("?game=hoppsansa", 'sandbox="allow-scripts"');
  await player.mouse.taps(square(2));
  await player.hears(NOT_KEPT);
  await eventually(async () => {
    await player.mouse.taps(square(3));
    assert.doesNotMatch(await player.status(), NOT_KEPT);
  });
  await player.presses(4);
  assert.doesNotMatch(await player.hears(/^GGRG_RR/), NOT_KEPT);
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
  await roller.chooses(/^Records/);
  await roller.hears(new RegExp(`Best Classic score: ${score}\\b`), /The Trail: 3 of/);
});
