// Whole games, and the links that lead to them.

import assert from "node:assert/strict";
import { SHORTEST_WIN, SHOTS, button, piece, square } from "./places.mjs";
import { eventually, hue } from "./browser/player.mjs";
import { scenario } from "./browser/visit.mjs";

const SQUARES = [0, 1, 2, 3, 4, 5, 6];
const boardIn = (colourAt) => SQUARES.map((number) => ({ green: "G", red: "R" })[hue(colourAt(piece(number)))] ?? "_").join("");
const brightness = (colour) => colour.reduce((sum, channel) => sum + channel);

for (const [hand, options] of [["mouse", {}], ["finger", { hasTouch: true, isMobile: true }]]) {
  scenario(`Hoppsansa is won by ${hand}`, options, async (visit) => {
    const player = await visit.open("?theme=squares");
    await player[hand].taps(button("Hoppsansa"));
    await player.hears(/^GGG_RRR/);
    await player.sees((colourAt) => assert.equal(boardIn(colourAt), "GGG_RRR"));
    await player[hand].taps(square(0));
    await player.hears(/^GGG_RRR/, /too far/);
    for (const number of SHORTEST_WIN) {
      await player[hand].taps(square(number));
    }
    await player.hears(/^RRR_GGG/, /You won in 23 moves/);
    await player.sees((colourAt) => assert.equal(boardIn(colourAt), "RRR_GGG"));
  });

  scenario(`SkiBall is played to the end by ${hand}`, options, async (visit) => {
    const player = await visit.open();
    await player[hand].taps(button("SkiBall"));
    await player.hears(/^Press and drag below the line to play!\nScore: 0\nShots left: 10/);
    const emptyCourt = await player.looks();

    await player[hand].pulls(SHOTS.ten);
    await player.sees((colourAt) => assert.deepEqual(colourAt(SHOTS.ten.release), [85, 0, 0]));
    await player[hand].up();
    await player.hears(/^Last ball: 10\nScore: 10\nShots left: 9/);
    await player[hand].shoots(SHOTS.miss);
    await player.sees((colourAt) => {
      const grey = Math.trunc((255 * Math.hypot(...SHOTS.miss.lands)) / Math.hypot(400, 800));
      assert.deepEqual(colourAt(SHOTS.miss.lands), [grey, grey, grey]);
      assert.ok(brightness(colourAt(SHOTS.ten.lands)) < brightness(emptyCourt(SHOTS.ten.lands)) - 60, "the ball is darker than its target");
    });

    await player[hand].taps(button("Menu", { query: "game=skiball" }));
    await player.hears(/^Hoppski menu/);
    await player[hand].taps(button("SkiBall"));
    for (const [index, shot] of [SHOTS.backwards, SHOTS.offCourt].entries()) {
      await player[hand].shoots(shot);
      await player.hears(/^(?!Last ball).+\nScore: 10\n/, new RegExp(`Shots left: ${7 - index}`));
    }
    for (const shot of [SHOTS.twenty, SHOTS.thirty, ...Array(4).fill(SHOTS.fifty)]) {
      await player[hand].shoots(shot);
    }
    await player.hears(/^Last ball: 50\nScore: 260\nGame over/);
    await player[hand].shoots(SHOTS.fifty);
    await player.catchesUp();
    await player.hears(/Score: 260\nGame over/);
  });
}

scenario("Hoppsansa is won from the keyboard and #status alone", async (visit) => {
  const player = await visit.open();
  assert.equal(await player.page.getByRole("status").getAttribute("aria-live"), "polite");
  await player.chooses(/^Hoppsansa/);
  await player.hears(/^GGG_RRR/, /Goal: RRR_GGG/);
  await player.presses(1);
  await player.hears(/Dead end/);
  await player.chooses(/^Undo/);
  await player.hears(/^GGG_RRR/);
  await player.chooses(/^square 2, .*can move/);
  let status = await player.hears(/^GG_GRRR/);
  while (!status.includes("You won")) {
    await player.presses("h");
    const [, number] = /Hint: \w+ from square (\d)/.exec(await player.hears(/Hint: /));
    await player.presses(number);
    status = await player.hears(/Hop! |Boing! |You won/);
  }
  assert.match(status, /^RRR_GGG/);
});

scenario("the classroom's link leads from size to size, and a reload keeps the lesson", async (visit) => {
  const player = await visit.open("?board=GG_RR&rules=classic&coach=off");
  await player.presses(1, 3, 4, 2, 0, 1, 3, 2);
  await player.chooses(/^Next size/);
  await player.hears(/^GGG_RRR/);
  await player.chooses(/^More Frogs/);
  await player.chooses(/^More Penguins/);
  await player.hears(/^GGGG_RRRR/, /Guess/);
  await player.page.reload();
  await player.hears(/^GGGG_RRRR/, /Guess/);
  await player.presses("l");
  await player.chooses(/^Table/);
  await player.hears(/2 v 2\n4\n4\n8/);
});

scenario("SkiBall is played from the keyboard", async (visit) => {
  const player = await visit.open("?game=skiball");
  await player.presses("Enter", ...Array(16).fill("ArrowDown"), "Shift+ArrowDown");
  await player.hears(/ball at 200, 613/);
  await player.presses(...Array(19).fill("Enter"));
  await player.hears(/Score: 500\nGame over/);
});

scenario("links open other boards, and explain their mistakes", async (visit) => {
  const player = await visit.open();
  for (const [query, ...patterns] of [
    ["index.html?game=hoppsansa&board=GGG/G_R/RRR&rules=classic&utm_source=x", /^GGG\/G_R\/RRR/],
    ["?board=GGG%2FG_R%2FRRR", /^GGG\/G_R\/RRR/],
    ["?board=GRG_RGR&rules=classic", /^GRG_RGR/, /no solution/],
    ["?game=hoppsansa&board=GG__RR", /^GGG_RRR/, /mistake: bad board/],
    ["?board=GG_RR&rules=classic).", /^GG_RR/, /No turns here/],
    ["?board=GG_RR&rules=clasic&coach=off", /^GG_RR/, /Moves: 0\n/, /"clasic"/],
    ["?board=%F0%9F%90%B8%00%ff", /mistake: bad board/],
    ["?theme=%3Cb%3Enone", /there is no theme "<b>none"/],
    ["?mode=arcade&seed=-1", /seed must be/],
  ]) {
    await player.page.goto(visit.host.url + query);
    await player.hears(...patterns);
  }
});

scenario("coach=off hides par and hints, also after a reload", async (visit) => {
  const player = await visit.open("?game=hoppsansa&coach=off");
  await player.presses("Escape");
  await player.chooses(/^Hoppsansa/);
  await player.hears(/^GGG_RRR/);
  await player.reload();
  await player.presses(2, "h", "s");
  await player.catchesUp();
  assert.doesNotMatch(await player.hears(/^GG_GRRR/), /\bpar\b|Hint/i);
});

scenario("a copied challenge gives a friend the same game", { permissions: ["clipboard-read"] }, async (visit) => {
  const play = async (player) => {
    const conditions = [];
    for (let left = 10; left > 0; left -= 1) {
      conditions.push((await player.hears(new RegExp(`Shots left: ${left}\n`))).match(/^(Wind|Lit|Score).*/gm));
      await player.mouse.shoots(SHOTS.miss);
    }
    return conditions;
  };
  const player = await visit.open("?game=skiball&mode=arcade");
  const conditions = await play(player);
  // Until the card is up, the arrows would only move among the corner buttons.
  await eventually(async () => assert.ok((await player.hears(/Game over/)).split("\n").length > 3));
  await player.chooses(/^Challenge/);
  await player.hears(/Copied/);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.match(link.replace(visit.host.url, ""), /^\?game=skiball&mode=arcade&seed=\d+&rival=AAA-\w{93}$/);
  await player.page.evaluate(() => localStorage.clear());
  await player.page.goto(link);
  assert.deepEqual(await play(player), conditions);
});
