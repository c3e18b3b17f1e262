// The npm package as a user gets it: packed, and installed outside the checkout.
import { execFile } from "node:child_process";
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import { built } from "./static.js";

/** Installs it in a new project, which starts as a copy of `template` if there is one. */
export async function install(template) {
  const folder = await mkdtemp(join(tmpdir(), "maximin-"));
  after(() => rm(folder, { recursive: true }));
  const run = async (command, ...words) => {
    const failed = (error) => Promise.reject(new Error(error.message + error.stdout));
    return (await promisify(execFile)(command, words, { cwd: folder }).catch(failed)).stdout;
  };
  if (template) await cp(template, folder, { recursive: true });
  else await writeFile(join(folder, "package.json"), '{"type": "module"}');
  const tarball = (await run("npm", "pack", "--silent", built("npm"))).trim();
  await run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", `./${tarball}`);
  return { folder, run };
}
