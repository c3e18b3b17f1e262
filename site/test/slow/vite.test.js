// The packed package in a Vite and React app, whose own packages come from the registry.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { install } from "../packed.js";
import { eventually, open } from "../site.js";
import { built } from "../static.js";

const { folder, run } = await install(fileURLToPath(new URL("app", import.meta.url)));
const vite = await import(pathToFileURL(join(folder, "node_modules/vite/dist/node/index.js")));
const local = { host: "127.0.0.1", port: 0 };
const config = { root: folder, logLevel: "warn", server: local, preview: local };

async function use(t, server) {
  t.after(() => server.close());
  const board = await open(t, "", { url: server.resolvedUrls.local[0] });
  const button = board.page.locator("#probe");
  await eventually(() => button.textContent(), "White mates in 14");
  assert.equal(await board.text(".trouble"), "");
  await button.click();
  await eventually(() => button.textContent(), "27 plies");
  await board.element.getByText("Your move.").waitFor();
}

test("the app's types check", () => run(built("../node_modules/.bin/tsc")));

test("it works on the development server", async (t) => use(t, await (await vite.createServer(config)).listen()));

test("it works once built, under a path", async (t) => {
  await run("npx", "vite", "build", "--base", "/club/");
  await use(t, await vite.preview({ ...config, base: "/club/" }));
});

test("it renders on a server", async () => {
  await run("npx", "vite", "build", "--ssr", "app.tsx", "--outDir", "server");
  const script = `import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    import { App } from "./server/app.js";
    console.log(renderToString(createElement(App)));`;
  const html = await run(process.execPath, "--input-type=module", "-e", script);
  assert.match(html, /^<maximin-board mode="explore" fen="8\/8\/8\/3k4/);
});
