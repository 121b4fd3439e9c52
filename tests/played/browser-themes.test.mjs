// Users' own themes: picked, dropped, made in the workshop and sent to a friend.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { PNG } from "pngjs";
import { square } from "./places.mjs";
import { eventually, hue } from "./browser/player.mjs";
import { scenario } from "./browser/visit.mjs";

const scratch = mkdtempSync(join(tmpdir(), "hoppski-themes-"));
after(() => rmSync(scratch, { recursive: true }));

function plainPng(colour, side = 16) {
  return PNG.sync.write({ width: side, height: side, data: Buffer.alloc(4 * side * side, Buffer.from([...colour, 255])) });
}

const BLUE = plainPng([0, 0, 255]);
const GREEN = plainPng([0, 255, 0]);

/** Returns the folder's path, and then those of its files. */
function folderOf(files, name = "theme") {
  const folder = join(mkdtempSync(join(scratch, "case-")), name);
  mkdirSync(folder);
  Object.entries(files).forEach(([file, content]) => writeFileSync(join(folder, file), content));
  return [folder, ...Object.keys(files).map((file) => join(folder, file))];
}

async function drop(player, files) {
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await player.devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 400, data: { items: [], files, dragOperationsMask: 1 } });
  }
}

const dropFiles = (player, files) => drop(player, folderOf(files).slice(1));
const dropFolder = (player, files, name) => drop(player, folderOf(files, name).slice(0, 1));

function seesPieces(player, hues) {
  return player.sees((colourAt) => assert.deepEqual([0, 6].map((number) => hue(colourAt(square(number)))), hues));
}

/** Storing a theme takes a moment, and a reload must not cut it short. */
function hasStoredThemes({ page }, count) {
  const countThemes = () => new Promise((resolve) => {
    indexedDB.open("hoppski").onsuccess = ({ target }) => {
      target.result.transaction("themes").objectStore("themes").count(IDBKeyRange.bound("/", "0")).onsuccess = (event) => resolve(event.target.result);
    };
  });
  return eventually(async () => assert.equal(await page.evaluate(countThemes), count));
}

/** 4000 × 3000, lying on its side as from a phone. Upright, it is blue above and red below. */
async function phonePhoto({ page }) {
  const jpeg = Buffer.from(await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    for (const [index, colour] of ["#00f", "#f00"].entries()) {
      context.fillStyle = colour;
      context.fillRect(2000 * index, 0, 2000, 3000);
    }
    return canvas.toDataURL("image/jpeg").split(",")[1];
  }), "base64");
  const turnClockwise = Buffer.from("ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000", "hex");
  return Buffer.concat([jpeg.subarray(0, 2), turnClockwise, jpeg.subarray(2)]);
}

/** One bit to a pixel, so that the file is small enough and only its size in pixels is refused. */
function hugeBitmap(side = 11_328) {
  const [header, file] = [62, Buffer.alloc(62 + (side * side) / 8)];
  file.write("BM");
  Object.entries({ 2: file.length, 10: header, 14: 40, 18: side, 22: side, 26: 0x10001 }).forEach(([at, value]) => file.writeUInt32LE(value, Number(at)));
  return file;
}

async function picks(player, label, files) {
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.chooses(label)]);
  await picker.setFiles(files);
}

async function makesTheme(player, files) {
  await dropFiles(player, files);
  await player.hears(/Press anything to change it/);
  await player.chooses(/^Save/);
}

async function names(player, label, name) {
  await player.chooses(label);
  await player.hears(/^Name the/);
  await player.catchesUp();
  await player.page.keyboard.insertText(name);
  await player.hears(new RegExp(name));
  await player.presses("Enter");
}

scenario("two picked pictures make a theme, which is kept until it is removed", async (visit) => {
  const player = await visit.open();
  await player.chooses(/^Themes/);
  await picks(player, /^Add a file/, folderOf({ "cat.PNG": BLUE, "dog.png": GREEN, ".DS_Store": "stray" }).slice(1));
  await player.hears(/^Workshop/);
  await player.chooses(/^Save/);
  await player.focuses(/^My theme, in use/);
  await player.page.goto(`${visit.host.url}?game=hoppsansa`);
  await seesPieces(player, ["blue", "green"]);

  await player.presses("Escape");
  await player.chooses(/^Themes/);
  await player.focuses(/^My theme, in use/);
  await player.chooses(/^Remove/);
  await player.hears(/My theme will be gone/);
  await player.chooses(/^Keep it/);
  await player.focuses(/^My theme, in use/);
  const other = await visit.open("?game=hoppsansa");
  await seesPieces(other, ["blue", "green"]);
  await player.chooses(/^Remove/);
  await player.chooses(/^Remove/);
  await other.hears(/Frogs and the Penguins/);
  await hasStoredThemes(player, 0);
});

scenario("a dropped folder may have accents, a phone's photo and Notepad's text", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  const manifest = Buffer.from("\ufeffgreen = Grodor\r\nred = Rävar\r\n", "utf16le");
  await dropFolder(player, { "green.png": await phonePhoto(player), "red.räv.png": GREEN, "theme.txt": manifest }, "Åsa's тема 🐸");
  await player.hears(/Grodor and the Rävar/);
  await player.reload();
  await player.hears(/Grodor and the Rävar/);
  const [x, y] = square(0);
  await player.sees((colourAt) => assert.deepEqual([-14, 14].map((down) => hue(colourAt([x, y + down]))), ["blue", "red"]));
  await player.page.goto(`${visit.host.url}?game=hoppsansa&theme=${encodeURIComponent("Åsa's тема 🐸")}`);
  await player.hears(/Grodor and the Rävar/);
});

scenario("a bad file is named with its cause, and the theme stays", async (visit) => {
  const player = await visit.open("?game=hoppsansa&theme=squares");
  for (const [files, pattern] of [
    [{ "green.grön.png": "not a picture" }, /green\.grön\.png: damaged/],
    [{ "green.png": BLUE.subarray(0, 45) }, /green\.png: damaged/],
    [{ "green.png": "" }, /green\.png: the file is empty/],
    [{ "green.png": Buffer.concat([BLUE, Buffer.alloc(64 << 20)]) }, /green\.png: the file is over 64 MB/],
    [{ "green.bmp": hugeBitmap() }, /green\.bmp: the picture is over 128 megapixels/],
    [{ "green.heic": "\0\0\0\x18ftypheic" }, /green\.heic: HEIC pictures cannot be read/],
    [{ "green.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>' }, /green\.svg: SVG pictures cannot be read/],
    [{ "theme.txt": "" }, /green: missing/],
    [{ "green.png": BLUE, "theme.txt": "name = Mine\nnonsense" }, /theme\.txt: line 2/],
  ]) {
    await dropFolder(player, { "red.png": GREEN, ...files });
    await player.hears(pattern);
  }
  await eventually(async () => {
    await player.presses("u");
    assert.doesNotMatch(await player.status(), /theme\.txt/);
  });
  await seesPieces(player, ["green", "red"]);
  await hasStoredThemes(player, 0);

  await makesTheme(player, { "green.png": BLUE, "red.png": GREEN });
  await seesPieces(player, ["blue", "green"]);
});

scenario("pictures may come one at a time, and the workshop settles which is which", async (visit) => {
  const player = await visit.open("?game=hoppsansa");
  await dropFiles(player, { "red.png": BLUE });
  await player.hears(/Now add a picture/);
  await picks(player, /^Red, Add a picture/, folderOf({ "IMG_0001.png": GREEN }).slice(1));
  await player.hears(/Press anything/);
  await names(player, /^Green, Greens/, "Żółwie");
  await player.chooses(/^Swap/);
  await player.chooses(/^Save/);
  await player.hears(/Greens and the Żółwie/);
  await seesPieces(player, ["green", "blue"]);
});

scenario("neither the browser's Back nor a reload loses a draft", async (visit) => {
  const player = await visit.open();
  await player.chooses(/^Themes/);
  await dropFiles(player, { "cat.png": BLUE });
  await player.hears(/Now add a picture/);
  await player.page.goBack();
  await player.chooses(/^Finish mine/);
  await player.hears(/Now add a picture/);
  await player.rests();

  await player.reload();
  await player.chooses(/^Themes/);
  await player.chooses(/^Finish mine/);
  await dropFiles(player, { "dog.png": GREEN });
  await player.chooses(/^Save/);
  await hasStoredThemes(player, 1);
  await player.rests();

  await player.reload();
  await player.chooses(/^Themes/);
  await player.focuses(/^Make my own/);
  await seesPieces(await visit.open("?game=hoppsansa"), ["blue", "green"]);
});

scenario("a theme goes to a friend as a zip, also after another program has repacked it", async (visit) => {
  const player = await visit.open();
  await player.chooses(/^Themes/);
  await makesTheme(player, { "cat.png": BLUE, "dog.png": GREEN });
  await player.focuses(/^My theme, in use/);
  await player.chooses(/^Share/);
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.chooses(/^Save as a zip/)]);
  const [folder] = folderOf({}, "Pets");
  const [sent, repacked] = [download.suggestedFilename(), "repacked.zip"].map((name) => join(dirname(folder), name));
  await download.saveAs(sent);
  execFileSync("unzip", [sent, "-d", folder]);
  writeFileSync(join(folder, "theme.txt"), `green = Cats\n${"; Long enough to be deflated.\n".repeat(9)}`);
  execFileSync("zip", ["-r", repacked, "Pets"], { cwd: dirname(folder) });

  const friend = await visit.open("?game=hoppsansa&theme=fair");
  await drop(friend, [sent]);
  await friend.hears(/You already have a theme called My\stheme/);
  await friend.chooses(/^Keep both/);
  await friend.hears(/My theme 2 is saved/);
  await seesPieces(friend, ["blue", "green"]);
  await drop(friend, [repacked]);
  await friend.hears(/Cats and the Reds/);
  await hasStoredThemes(friend, 3);
});

scenario("a theme that version 0.2 stored opens whole, and a change to it reaches another tab", async (visit) => {
  const player = await visit.open();
  await player.page.evaluate(() => new Promise((resolve) => {
    const plain = (colour) => Uint8ClampedArray.from({ length: 4 * 128 * 96 }, (_, index) => colour[index % 4]);
    // A phone gives both pictures one name.
    const files = [["image.jpg", "green", "128", plain([0, 0, 255, 255])], ["image.jpg", "red", "128", plain([0, 255, 0, 255])], ["theme.txt", "theme", "text", "red = Dogs"]];
    indexedDB.open("hoppski").onsuccess = ({ target }) => {
      target.result.transaction("themes", "readwrite").objectStore("themes").put({ id: "/My theme 1", files }).onsuccess = resolve;
    };
  }));
  const tabs = [await visit.open("?game=hoppsansa&theme=My theme 1"), await visit.open("?theme=My theme 1")];
  await tabs[0].hears(/Greens and the Dogs/);
  await seesPieces(tabs[0], ["blue", "green"]);
  await tabs[1].chooses(/^Themes/);
  await tabs[1].chooses(/^Change/);
  await picks(tabs[1], /^Red, Replace/, folderOf({ "fox.png": plainPng([255, 0, 0]) }).slice(1));
  await tabs[1].focuses(/^Undo$/);
  await tabs[1].chooses(/^Save/);
  await seesPieces(tabs[0], ["blue", "red"]);
  await tabs[0].hears(/Greens and the Dogs/);
});

scenario("two tabs keep each other's themes", async (visit) => {
  const players = [await visit.open(), await visit.open()];
  for (const [index, player] of players.entries()) {
    await makesTheme(player, { "green.png": BLUE, "red.png": GREEN });
    await hasStoredThemes(player, index + 1);
  }
});

scenario("a second tab finishes the first one's theme, and both then use it", async (visit) => {
  const [first, second] = [await visit.open(), await visit.open()];
  await dropFiles(first, { "cat.png": BLUE, "dog.png": GREEN });
  await first.hears(/Press anything/);
  await second.chooses(/^Themes/);
  await second.chooses(/^Finish mine/);
  await second.chooses(/^Save/);
  await second.hears(/is saved/);
  await second.rests();
  await first.presses("m");
  await first.hears(/Add two drawings/);
  await first.presses("Escape");
  await first.chooses(/^Hoppsansa/);
  await seesPieces(first, ["blue", "green"]);
  assert.doesNotMatch(first.page.url(), /theme=/);
});

scenario("a theme that cannot be stored is used for the visit, and says so", async (visit) => {
  await visit.context.addInitScript(() => delete window.indexedDB);
  const player = await visit.open("?game=hoppsansa");
  await makesTheme(player, { "green.png": BLUE, "red.png": GREEN });
  await player.hears(/only for this visit/);
  await seesPieces(player, ["blue", "green"]);
});
