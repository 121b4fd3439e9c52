// The machine's own Chromium, kept from calling home.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const NO_CALLS_HOME = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

function launchOptions(flags = SOFTWARE_WEBGL) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = candidates.find(existsSync);
  assert.ok(executablePath, "chromium is not on the PATH");
  return { executablePath, args: [...flags, ...NO_CALLS_HOME] };
}

export function launch(flags) {
  return chromium.launch(launchOptions(flags));
}
