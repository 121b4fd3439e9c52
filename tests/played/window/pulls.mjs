// Pulls that leave the window, or are interrupted.

import { isDeepStrictEqual } from "node:util";
import { LANDING, PRESS, RELEASE, heldRed, landedColour, targetColour } from "./expected.mjs";
import { onCourt } from "../places.mjs";
import { played } from "./game.mjs";

const OUTSIDE = [450, 620];
const EXAMPLE = [PRESS, RELEASE];

const ballLeaves = (game, point) =>
  game.shows("no held ball", point, (colour) => !isDeepStrictEqual(colour, heldRed(point)));

for (const managed of [false, true]) {
  const where = managed ? "under a window manager" : "with no window manager";

  played(`a pull carries on outside ${where}`, { managed }, async (game) => {
    const shots = [];
    const counts = (release) => {
      shots.push([PRESS, release]);
      return game.savesShots(...shots);
    };
    const pullOutside = async () => {
      // From the second frame on, the window hears nothing of a pointer outside it.
      await game.hold([PRESS[0], 760]);
      await game.mouse(PRESS);
      await game.shows("the held ball", PRESS, heldRed(PRESS));
      await game.mouse(OUTSIDE);
      await ballLeaves(game, PRESS);
    };
    await game.launch("skiball");

    await pullOutside();
    await game.mouse("up");
    await counts(OUTSIDE);

    await pullOutside();
    await game.mouse(RELEASE);
    await game.shows("the ball, back inside", RELEASE, heldRed(RELEASE));
    await game.mouse("up");
    await counts(RELEASE);

    await game.mouse(PRESS, "down", OUTSIDE, "up");
    await counts(OUTSIDE);

    await game.hold(PRESS);
    await game.frozen(() => game.mouse(OUTSIDE, "up"));
    await counts(OUTSIDE);

    // Let go outside, and back inside before the next frame.
    await pullOutside();
    await game.frozen(() => game.mouse("up", RELEASE));
    await counts(OUTSIDE);

    // In and out again with the button held, which the framework takes for a release.
    await pullOutside();
    await game.frozen(() => game.mouse(RELEASE, OUTSIDE, "up"));
    await counts(OUTSIDE);

    await game.frozen(() => game.mouse(PRESS, "down", RELEASE, "up", PRESS, "down", [310, 610], "up"));
    shots.push(EXAMPLE);
    await counts([310, 610]);
  });

  played(`focus loss, Escape and resizing use no shot ${where}`, { managed }, async (game, desktop) => {
    desktop.start("xlogo", ["-geometry", "80x80+1100+50"]);
    const other = await desktop.find("xlogo");
    await game.launch("skiball");
    for (const interrupt of [
      () => desktop.send(`windowfocus --sync ${other}`),
      () => game.keys("Escape"),
      () => game.resize([401, 800]),
    ]) {
      await game.hold(PRESS);
      await interrupt();
      await ballLeaves(game, PRESS);
      await game.mouse([310, 700], "up");
      await game.focus();
    }
    await game.resize([400, 800]);
    await game.mouse(PRESS, "down", RELEASE, "up");
    await game.savesShots(EXAMPLE);
  });
}

played("what is under the pointer is hit at any size", { size: [1280, 1300] }, async (game) => {
  // Even, so that every scale here gives whole pixels. It lands in the 20.
  const [press, release, landing] = [[240, 640], [244, 556], [228, 332]];
  const shots = [];
  await game.launch("skiball");
  for (const size of [[1280, 572], [600, 1200], [200, 900], [1200, 800]]) {
    const place = (point) => onCourt(point, { width: size[0], height: size[1] });
    await game.resize(size);
    await game.shows("the 10", place([90, 230]), targetColour(10));
    await game.mouse(place(press), "down", place(release), "up");
    shots.push([press, release]);
    await game.savesShots(...shots);
    await game.shows("the landed ball", place(landing), landedColour(20));
  }
});

played("a ball that is frozen in flight lands where it would have", {}, async (game, desktop) => {
  await game.launch("skiball");
  await game.hold(PRESS);
  await game.mouse(RELEASE, "up");
  await game.savesShots(EXAMPLE);
  await game.frozen(() => desktop.send("sleep 2"));
  await game.shows("the worked example", LANDING, landedColour(10));
  await game.savesShots(EXAMPLE);
});
