// Plays the native game in a real window: `node --test tests/played/window.test.mjs`.
// HOPPSKI_BINARY names the game. Needs Xvfb, Mesa, xdotool, openbox, wmctrl, xclip, setxkbmap,
// xwininfo, xprop and xlogo.

import "./window/games.mjs";
import "./window/pulls.mjs";
import "./window/system.mjs";
