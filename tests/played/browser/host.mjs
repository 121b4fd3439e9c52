// A static host on loopback, with the site under a sub-path.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE = process.env.HOPPSKI_SITE ?? join(import.meta.dirname, "../../../target/web");
const SUB_PATH = "/some/arcade/";
// Not every host knows the type of wasm, so this one does not.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

export function readSite() {
  return new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
}

/** A test may change `files`, set `isDown`, or put a function in `faults` to answer for a kind of file. */
export async function startHost(files = readSite()) {
  const host = { files, isDown: false, faults: {} };
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    const name = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || "index.html" : "";
    const body = host.files.get(name);
    if (host.isDown) {
      request.socket.destroy();
    } else if (host.faults[extname(name)]) {
      host.faults[extname(name)](response, body);
    } else if (body) {
      // As GitHub Pages does.
      const headers = { "cache-control": "max-age=600", "access-control-allow-origin": "*" };
      response.writeHead(200, { ...headers, "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
