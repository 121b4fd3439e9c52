// The Pier, and a challenge with a rival.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SHOTS } from "./places.mjs";
import { SAVE_KEY } from "./browser/player.mjs";
import { scenario } from "./browser/visit.mjs";

const WON_RUN = readFileSync(new URL("../save/pier-run.txt", import.meta.url), "utf8");
const ON_ITS_SIDE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
const MIDDLE = { press: [200, 560], release: [200, 580] };
/** On a phone on its side, where the cards stand to the right of the court. */
const FIRST_PRIZE = [700, 125];
const MIDDLE_PRIZE = [700, 195];

async function shoots(hand, shot, count) {
  for (let ball = 0; ball < count; ball += 1) {
    await hand.shoots(shot);
  }
}

scenario("a run is played by finger on a phone on its side, and survives a reload", ON_ITS_SIDE, async (visit) => {
  const player = await visit.open("?mode=pier&seed=3");
  await player.hears(/Booth 1\/8: Sea Breeze/);
  await shoots(player.finger, MIDDLE, 6);
  await player.hears(/Bonus at 240/, /Next: Night Lights/, /Pick a prize/);
  await player.reload();
  await player.finger.down(FIRST_PRIZE);
  await player.finger.move([FIRST_PRIZE[0] + 30, FIRST_PRIZE[1]]);
  await player.finger.up();
  await player.finger.taps(MIDDLE_PRIZE);
  await player.hears(/Score: 0 {2}Goal: 150/, /Booth 2\/8/);
  assert.match(await player.stored(), /^prize = crown$/m);
  await shoots(player.finger, SHOTS.backwards, 6);
  await player.hears(/150 short!/, /Out at booth 2/);
});

scenario("a whole run comes to the same total as it does natively", async (visit) => {
  const { page } = await visit.open();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, WON_RUN]);
  await (await visit.open("?mode=pier")).hears(/You beat the pier!/, /304,170 points in all/);
});

scenario("a challenge carries its sender, who can be beaten and answered", { permissions: ["clipboard-read"] }, async (visit) => {
  const player = await visit.open("?mode=arcade&seed=7");
  const sends = async (shot, initials, label) => {
    await shoots(player.mouse, shot, 10);
    await player.hears(/Enter your initials/);
    await player.presses(...initials, "Enter");
    await player.chooses(label);
    await player.hears(/Copied/);
    return player.page.evaluate(() => navigator.clipboard.readText());
  };
  await player.page.goto(await sends(SHOTS.ten, "zoe", /^Challenge/));
  await player.hears(/Beat ZOE's \d+/, /Shots left: 10/);
  const answer = await sends(SHOTS.thirty, "max", /^Answer/);
  await player.hears(/You beat ZOE!/);
  await player.page.goto(answer);
  await player.hears(/Beat MAX's \d+/);
});

scenario("a mangled challenge is named", { expected: /mangled/ }, async (visit) => {
  await (await visit.open("?mode=arcade&seed=7&rival=ZOE-i5ki5f")).hears(/Shots left: 10/, /cut short or mangled/);
});
