// The input that small games get wrong.

import assert from "node:assert/strict";
import { PAGE, SHORTEST_WIN, SHOTS, button, onCourt, square } from "./places.mjs";
import { eventually } from "./browser/player.mjs";
import { scenario } from "./browser/visit.mjs";

const PHONE = { hasTouch: true, isMobile: true };
const ON_ITS_SIDE = { width: 844, height: 390 };

/** Fails if a shot was used before this one, or if the sling is stuck. */
async function firstShotScores(player, hand) {
  await player[hand].shoots(SHOTS.fifty, PAGE);
  await player.hears(/^Last ball: 50\nScore: 50\nShots left: 9/);
}

const holdsBall = (player, size = PAGE) =>
  player.sees((colourAt) => assert.deepEqual(colourAt(onCourt(SHOTS.ten.release, size)), [85, 0, 0]));

/** Plays the worked example, and checks that the save has it to the unit. */
async function shootsTrue(player, hand, size) {
  const shots = async () => (await player.stored())?.match(/^shot = \d+ \d+ \d+/gm) ?? [];
  const before = await shots();
  await eventually(async () => {
    const measure = () => [document.querySelector("canvas").width, devicePixelRatio];
    const [width, scale] = await player.page.evaluate(measure);
    assert.equal(width, Math.round(size.width * scale));
  });
  await player.catchesUp();
  await player[hand].pulls(SHOTS.ten, size);
  await holdsBall(player, size);
  await player[hand].up();
  await eventually(async () => assert.deepEqual(await shots(), [...before, "shot = 300 325 600"]));
}

scenario("clicks, taps and keys within one frame all count, in order", { hasTouch: true }, async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  const ways = [(number) => player.mouse.taps(square(number)), (number) => player.finger.taps(square(number)), (number) => player.presses(number)];
  await player.inOneFrame(async () => {
    for (const [index, number] of SHORTEST_WIN.entries()) {
      await ways[Math.floor(index / 2) % ways.length](number);
    }
    assert.match(await player.status(), /^GGG_RRR/);
  });
  await player.hears(/You won in 23 moves/);
});

scenario("a 60-second gap between frames changes no result", async (visit) => {
  const player = await visit.open("?game=skiball");
  await player.inOneFrame(async () => {
    await player.mouse.shoots(SHOTS.fifty);
    await player.mouse.shoots(SHOTS.thirty);
    await player.mouse.pulls(SHOTS.ten);
  });
  await player.hears(/Shots left: 8/);
  await player.inOneFrame(() => player.mouse.up(), 60_000);
  await player.hears(/^Last ball: 10\nScore: 90\nShots left: 7/);
});

scenario("in an iframe, a pull goes on outside the frame and shoots there", async (visit) => {
  const player = await visit.embed("?game=skiball");
  await player.mouse.pulls({ press: [390, 650], release: [450, 566] }, PAGE);
  await player.mouse.up();
  await player.hears(/^Last ball: 30\nScore: 30\nShots left: 9/);
});

scenario("losing focus cancels a pull", async (visit) => {
  const player = await visit.embed("?game=skiball");
  await player.mouse.pulls(SHOTS.ten, PAGE);
  await holdsBall(player);
  await player.page.locator("input").focus();
  await player.sees((colourAt) => assert.notDeepEqual(colourAt(SHOTS.ten.release), [85, 0, 0]));
  await player.mouse.up();
  await firstShotScores(player, "mouse");
});

scenario("Escape cancels a pull, and other buttons neither shoot nor end one", async (visit) => {
  const player = await visit.open("?game=skiball");
  await player.mouse.pulls(SHOTS.ten);
  await player.presses("Escape");
  await player.mouse.up();
  await player.page.mouse.click(...SHOTS.ten.release, { button: "right" });
  await player.mouse.down(SHOTS.fifty.press);
  await player.page.mouse.down({ button: "right" });
  await player.page.mouse.up({ button: "right" });
  await player.mouse.move(SHOTS.fifty.release);
  await player.mouse.up();
  await player.hears(/^Last ball: 50\nScore: 50\nShots left: 9/);
});

scenario("a cancelled touch uses no shot", PHONE, async (visit) => {
  const player = await visit.open("?game=skiball");
  await player.finger.pulls(SHOTS.ten);
  await player.touches("touchCancel");
  await firstShotScores(player, "finger");
});

scenario("a second finger or the mouse cannot move or end a pull, or zoom the page", PHONE, async (visit) => {
  const player = await visit.open("?game=skiball");
  const held = SHOTS.fifty.release;
  await player.finger.pulls(SHOTS.fifty);
  await player.touches("touchStart", { 1: held, 2: [180, 650] });
  await player.touches("touchMove", { 1: held, 2: [20, 790] });
  await player.touches("touchEnd", { 2: [20, 790] });
  await player.mouse.shoots(SHOTS.thirty);
  await player.catchesUp();
  assert.match(await player.status(), /Shots left: 10/);
  await player.finger.up();
  await player.hears(/^Last ball: 50\nScore: 50\nShots left: 9/);
  const disturbance = () => [visualViewport.scale, visualViewport.pageTop, String(getSelection())];
  assert.deepEqual(await player.page.evaluate(disturbance), [1, 0, ""]);
});

scenario("a resting thumb does not block the sling, and a tap spends no ball", { ...PHONE, viewport: ON_ITS_SIDE }, async (visit) => {
  const player = await visit.open("?game=skiball");
  const [thumb, press, release] = [[60, 300], onCourt(SHOTS.fifty.press, ON_ITS_SIDE), onCourt([200, 566], ON_ITS_SIDE)];
  await player.inOneFrame(() => player.finger.taps(press));
  await player.touches("touchStart", { 2: thumb });
  await player.touches("touchStart", { 2: thumb, 1: press });
  await player.touches("touchMove", { 2: thumb, 1: release });
  await player.touches("touchEnd", { 1: release });
  await player.hears(/^Last ball: 30\nScore: 30\nShots left: 9/);
});

scenario("a double tap on Reset progress only asks", { ...PHONE, viewport: ON_ITS_SIDE }, async (visit) => {
  const player = await visit.open();
  await player.finger.taps(button("Settings", { size: ON_ITS_SIDE }));
  await player.hears(/^Settings/);
  await player.rests();
  const reset = button("Reset progress", { path: ["Settings"], size: ON_ITS_SIDE });
  await player.inOneFrame(async () => {
    await player.finger.taps(reset);
    await player.finger.taps(reset);
  });
  await player.hears(/^Reset progress\?/);
});

scenario("undo and redo work by every chord, and repeat", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  await player.presses(2, 4, 3, 5);
  const [CTRL, META, SHIFT] = [2, 4, 8];
  for (const [key, code, modifiers, autoRepeat, moves] of [
    ["z", "KeyZ", CTRL, false, 3],
    ["z", "KeyZ", CTRL, true, 2],
    ["Z", "KeyZ", META, false, 1],
    ["я", "KeyZ", CTRL, false, 0],
    ["Z", "KeyZ", CTRL | SHIFT, false, 1],
    ["z", "KeyZ", META | SHIFT, false, 2],
    ["y", "KeyZ", CTRL, false, 3],
    ["u", "KeyU", 0, true, 2],
  ]) {
    await player.devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers, autoRepeat });
    await player.hears(new RegExp(`Moves: ${moves} `));
  }
});

scenario("a paged list turns by wheel and by swipe", { hasTouch: true }, async (visit) => {
  const player = await visit.open();
  await player.chooses(/^More puzzles/);
  await player.mouse.taps(button("The Trail", { path: ["More puzzles"] }));
  await player.hears(/^First Hops/);
  await player.page.mouse.wheel(0, 100);
  await player.hears(/^Rocky Shore/);
  await player.finger.shoots({ press: [100, 300], release: [300, 310] });
  await player.hears(/^First Hops/);
});

scenario("the pointer is true at every display scale, as the zoom changes", async (visit) => {
  const player = await visit.open("?game=skiball");
  for (const [width, height, deviceScaleFactor] of [[320, 640, 1.25], [400, 800, 1.5], [1000, 700, 0.5], [333, 555, 1.1]]) {
    await player.devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
    await shootsTrue(player, "mouse", { width, height });
  }
});

scenario("a phone can be turned, and its notch is kept clear", { ...PHONE, deviceScaleFactor: 2 }, async (visit) => {
  const player = await visit.open("?game=skiball");
  for (const size of [{ width: 844, height: 390 }, { width: 390, height: 844 }]) {
    await player.page.setViewportSize(size);
    await shootsTrue(player, "finger", size);
  }
  await player.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 44, bottom: 30 } });
  await eventually(async () => assert.deepEqual(await player.page.locator("canvas").boundingBox(), { x: 0, y: 44, width: 390, height: 770 }));
});

scenario("French and Russian keyboards work", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  for (const [key, code, board] of [
    ["é", "Digit2", /^GG_GRRR/],
    ["'", "Digit4", /^GGRG_RR/],
    ["z", "KeyW", /^GG_GRRR/],
    ["г", "KeyU", /^GGG_RRR/],
    ["Н", "KeyY", /^GG_GRRR/],
    ["4", "Numpad4", /^GGRG_RR/],
  ]) {
    await player.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
    await player.devtools.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
    await player.hears(board);
  }
});

scenario("Tab leaves the game, and the browser keeps its own keys", async (visit) => {
  const player = await visit.embed("?game=hoppsansa");
  await player.mouse.taps(square(2));
  await player.frame.evaluate(() => {
    window.swallowed = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.swallowed.push(event.key));
  });
  await player.presses("F5", "F11", "F12", "Control+r", "Control+0", "Alt+d", "ArrowDown", "Tab");
  await eventually(async () => assert.equal(await player.page.evaluate(() => document.activeElement.tagName), "INPUT"));
  assert.deepEqual(await player.frame.evaluate(() => window.swallowed), ["ArrowDown"]);
  await player.presses("Shift+Tab", 4);
  await player.hears(/^GGRG_RR/);
});
