// What a 400 × 800 window should show.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SHOTS } from "../places.mjs";

export { SHORTEST_WIN, button, piece, square } from "../places.mjs";

export const WINDOW = [400, 800];

/** Bare wall on the menu, within tiles: a lit edge can be the very grey of a stamp. */
export const WALL = [220, 300, 380, 460, 540, 620].map((y) => [4, y]);
/** A tile that the two distances shade differently, clear of the points above. */
export const TILE = [392, 420];
const DARKER_PERCENT = 55;

export const { press: PRESS, release: RELEASE, lands: LANDING } = SHOTS.ten;

export const landing = ([anchor], [x, y]) => [x - 4 * (x - anchor), y - 4 * (y - 500)];
export const heldRed = ([, y]) => [Math.trunc((255 * Math.min(Math.max(y - 500, 0), 300)) / 300), 0, 0];

export function grey(point, distance = Math.hypot) {
  return Array(3).fill(Math.trunc((255 * distance(...point)) / distance(...WINDOW)));
}

/** In the default theme. */
export function targetColour(value) {
  const theme = readFileSync(join(import.meta.dirname, "../../../assets/themes/pond/theme.txt"), "utf8");
  return theme.match(`target-${value} = #(..)(..)(..)`).slice(1).map((hex) => parseInt(hex, 16));
}

export const landedColour = (value) => targetColour(value).map((level) => Math.trunc((level * DARKER_PERCENT) / 100));
export const isGreen = ([red, green, blue]) => green > 1.4 * Math.max(red, blue);
export const isRed = ([red, green, blue]) => red > 1.4 * Math.max(green, blue);
export const isWhite = (colour) => Math.min(...colour) > 220;
