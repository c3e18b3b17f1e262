import { copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

/** @type {Record<string, (bytes: Buffer) => Promise<Buffer>>} */
const codings = {
  br: (bytes) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 23 } }),
  gz: (bytes) => promisify(gzip)(bytes, { level: 9 }),
};

/**
 * Writes NAME.br and NAME.gz beside each script, style sheet and module with a hash in its name. Brotli takes ten
 * seconds over a module, so the results are kept for the next build.
 * @param {string} folder
 * @param {string} cache
 */
export async function precompress(folder, cache) {
  await mkdir(cache, { recursive: true });
  const names = (await readdir(folder)).filter((name) => /-\w{8}\.(js|css|wasm)$/.test(name));
  const unused = new Set(await readdir(cache));
  const jobs = names.flatMap((name) =>
    Object.entries(codings).map(async ([suffix, compress]) => {
      const kept = join(cache, `${name}.${suffix}`);
      if (!unused.delete(`${name}.${suffix}`)) {
        await writeFile(`${kept}.part`, await compress(await readFile(join(folder, name))));
        await rename(`${kept}.part`, kept);
      }
      await copyFile(kept, join(folder, `${name}.${suffix}`));
    }),
  );
  await Promise.all(jobs);
  for (const name of unused) await rm(join(cache, name), { force: true });
}
