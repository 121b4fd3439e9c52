// Whole games, by mouse and by keyboard.

import assert from "node:assert/strict";
import * as expected from "./expected.mjs";
import { played } from "./game.mjs";

const { LANDING, PRESS, RELEASE, SHORTEST_WIN, WALL, grey, heldRed, landedColour, landing, square } = expected;
const SOLVED = /\[solved\]\nhoppsansa GGG_RRR = \d+ \d+ 3\n/;

/** In the `squares` theme. */
async function showsBoard(game, board) {
  const looks = { G: expected.isGreen, R: expected.isRed, _: expected.isWhite };
  for (const [index, piece] of [...board].entries()) {
    await game.shows(`square ${index} of ${board}`, expected.piece(index), looks[piece]);
  }
}

played("Hoppsansa is won by mouse", {}, async (game) => {
  const clicks = (squares) => game.mouse(...squares.flatMap((index) => [square(index), "click"]));
  await game.launch("--theme", "squares");
  await game.mouse(expected.button("Hoppsansa"), "click");
  await showsBoard(game, "GGG_RRR");
  // All but square 2 are refused: too far, the gap, and green again.
  await clicks([0, 3, 2, 1]);
  await showsBoard(game, "GG_GRRR");
  await game.frozen(() => clicks(SHORTEST_WIN.slice(1)));
  await showsBoard(game, "RRR_GGG");
  await game.saves(new RegExp(`= ${SHORTEST_WIN.join(" ")}\n`));
  await game.saves(SOLVED);
});

played("SkiBall is played to the end by mouse", {}, async (game) => {
  await game.launch();
  await game.mouse(expected.button("SkiBall"), "click", [300, 400], "down", PRESS, "up");
  await game.hold(PRESS);
  for (const point of [[340, 790], [340, 420], RELEASE]) {
    await game.mouse(point);
    await game.shows("the held ball", point, heldRed(point));
  }
  await game.mouse("up");
  await game.shows("the worked example", LANDING, landedColour(10));

  const shots = [[PRESS, RELEASE]];
  const shoot = async (press, release, colour) => {
    shots.push([press, release]);
    await game.mouse(press, "down", release, "up");
    if (colour) {
      await game.shows("the landed ball", landing(press, release), colour);
    }
  };
  const fifty = [[200, 700], [200, 613]];
  await shoot(...fifty, landedColour(50));
  await shoot([200, 700], [200, 567], landedColour(30));
  await shoot([150, 700], [150, 560], landedColour(20));
  await shoot([30, 700], [30, 620], grey([30, 140]));
  await shoot([120, 700], [120, 450], grey([120, 650]));
  await shoot([200, 700], [200, 790]);
  for (let shot = 0; shot < 3; shot++) {
    await shoot(...fifty);
  }
  await game.saves(/^classic = 260$/m);
  await game.shows("the first ball, still", LANDING, landedColour(10));

  // The key shows that the eleventh pull has been seen.
  await game.mouse([200, 504], "down", RELEASE, "up");
  await game.keys("m");
  await game.saves(/sound = off/);
  await game.savesShots(...shots);
});

played("the wall is stamped under both distances", {}, async (game) => {
  await game.launch();
  await game.mouse(WALL[1], "down", WALL[4], "up");
  await game.keys("d");
  await game.mouse(WALL[2], "click", WALL[5], "click");
  for (const [index, distance] of [[1, Math.hypot], [4, Math.hypot], [2, Math.max], [5, Math.max]]) {
    await game.shows("the stamp", WALL[index], grey(WALL[index], distance));
  }
  await game.saves(/distance = Chebyshev/);
});

played("both games are played by keyboard alone", {}, async (game) => {
  await game.launch("--theme", "squares");
  await game.keys("Return", ...SHORTEST_WIN.slice(0, 3));
  await showsBoard(game, "GGR_GRR");
  // The first arrow shows the focus, on the gap.
  const arrows = ["Left"];
  let focus = 3;
  for (const index of SHORTEST_WIN.slice(3)) {
    arrows.push(...Array(Math.abs(index - focus)).fill(index < focus ? "Left" : "Right"), "space");
    focus = index;
  }
  await game.keys(...arrows);
  await showsBoard(game, "RRR_GGG");
  await game.saves(SOLVED);

  await game.keys("Escape", "Tab", "Return", "Return", ...Array(5).fill("Down"));
  await game.shows("the held ball", [200, 568], heldRed([200, 568]));
  await game.keys(...Array(19).fill("Return"));
  await game.saves(/^classic = 300$/m);
});

played("a booth of the Pier is played by keyboard, and a prize is chosen", {}, async (game) => {
  await game.launch("--mode", "pier", "--seed", "3");
  await game.keys("Return", ...Array(8).fill("Down"), ...Array(11).fill("Return"));
  await game.saves(/(^shot = 200 200 580 \d+\n){6}/m);
  await game.rest();
  await game.keys("Right", "Down", "Return");
  await game.saves(/^prize = crown$/m);
  await game.saves(/^found = crown$/m);
});

// By the keys' codes, since xdotool would find a symbol wherever the layout has it.
const [KEY_2, KEY_3, KEY_4, KEY_5, KEY_U, KEY_T] = [11, 12, 13, 14, 30, 28];

played("digits and letters work on French and Russian keyboards", {}, async (game, desktop) => {
  await game.launch("hoppsansa");
  await game.keys("m");
  await game.saves(/theme = /);
  for (const layout of ["fr", "ru", "ru,us", "gr", "us"]) {
    await desktop.run("setxkbmap", layout);
    const theme = game.save().match(/theme = .*/)[0];
    await game.keys(KEY_2, KEY_4, KEY_3, KEY_5);
    await game.saves(/GGG_RRR = 2 4 3 5\n/);
    await game.keys(KEY_U, KEY_U, KEY_U, KEY_U, KEY_T);
    await game.saves(new RegExp(`^(?!${theme})theme = `, "m"));
    assert.match(game.save(), /GGG_RRR = 2 4 3 5 u u u u\n/, layout);
  }
});

played("undo and redo work by chord under any layout and lock, and the keypad has arrows", {}, async (game, desktop) => {
  const KEY_Z = 52;
  await game.launch("hoppsansa");
  await game.keys(2, 4, 3);
  for (const layout of ["us", "ru"]) {
    await desktop.run("setxkbmap", layout);
    await game.keys("Caps_Lock", `ctrl+${KEY_Z}`, "Caps_Lock", `ctrl+${KEY_Z}`);
    await game.saves(/= 2 4 3 u u\n/);
    await game.keys(`ctrl+shift+${KEY_Z}`, `ctrl+shift+${KEY_Z}`);
    await game.saves(/= 2 4 3\n/);
  }
  await desktop.send(`keydown ${KEY_U}`);
  await game.saves(/= 2 4 3 u u u\n/);
  await desktop.send(`keyup ${KEY_U}`);
  const KEYPAD_RIGHT = 85;
  await game.keys(KEYPAD_RIGHT, KEYPAD_RIGHT, "Return");
  await game.saves(/GGG_RRR = 4\n/);
});
