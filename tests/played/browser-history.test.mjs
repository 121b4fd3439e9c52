// Back, and the manners of an embedded game.

import assert from "node:assert/strict";
import { eventually } from "./browser/player.mjs";
import { scenario } from "./browser/visit.mjs";
import { button, square } from "./places.mjs";

const back = ({ page }) => page.evaluate(() => setTimeout(() => history.back()));

async function comeFromElsewhere(visit, query = "") {
  visit.outerHost.files.set("index.html", Buffer.from('<!doctype html><link rel="icon" href="data:,"><title>Elsewhere</title>'));
  const player = await visit.goTo(visit.outerHost.url);
  await player.page.goto(visit.host.url + query);
  return player.hasStarted();
}

async function backLeaves(player) {
  await player.hears(/^Hoppski menu/);
  await eventually(async () => assert.equal(await player.page.evaluate(() => history.state.depth), 0));
  await back(player);
  await eventually(async () => assert.equal(await player.page.title(), "Elsewhere"));
}

scenario("Back goes back one screen, and leaves only from the front page", async (visit) => {
  const player = await comeFromElsewhere(visit);
  for (const label of [/^More puzzles/, /^The Trail/, /^Hello/, /^Moves/]) {
    await player.chooses(label);
  }
  await player.hears(/No moves yet/);
  for (const screen of [/^G_R\n/, /^First Hops/, /^More puzzles/]) {
    await back(player);
    await player.hears(screen);
  }
  await back(player);
  await backLeaves(player);
});

scenario("Back from a link, or after a reload, leads to the front page", async (visit) => {
  const player = await comeFromElsewhere(visit, "?game=hoppsansa");
  await player.presses(2, "l");
  await player.hears(/Steps: 1/);
  await player.reload();
  await player.hears(/^GG_GRRR/);
  await eventually(async () => assert.equal(await player.page.evaluate(() => history.state.depth), 1));
  await back(player);
  await player.hears(/^Hoppski menu/);
  assert.equal(player.page.url(), visit.host.url);
  await backLeaves(player);
});

scenario("Esc leaves no entries behind for Back to go through", async (visit) => {
  const player = await comeFromElsewhere(visit);
  for (let round = 0; round < 3; round += 1) {
    await player.chooses(/^Settings/);
    await player.chooses(/^Save or load/);
    await player.presses("Escape", "Escape");
  }
  await backLeaves(player);
});

scenario("an embedded game leaves the host its keyboard, its wheel and its history", async (visit) => {
  const player = await visit.embed("", "", '<input autofocus style="position: fixed; right: 0; top: 0; width: 2em">');
  const { page } = player;
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.type("t m");
  assert.equal(await page.locator("input").inputValue(), "t m");
  await player.mouse.taps(button("Hoppsansa"));
  await player.hears(/^GGG_RRR/, /Frogs/);
  await player.mouse.move(square(3));
  await eventually(async () => {
    await page.mouse.wheel(0, 20);
    assert.ok((await page.evaluate(() => scrollY)) > 0);
  });
  assert.equal(await page.evaluate(() => history.length), entries);
});
