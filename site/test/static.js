// A plain static host under a path of its own, which can be told to misbehave.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const built = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves dist/site, and a folder of tables if there is one. Its `fault`, if set, gets each reply as { name, status, headers,
 * body, whole } and may change it, or answer by itself and return false. `requests` lists those for tables.
 */
export async function serveSite(tables = built("no-tables")) {
  const host = { requests: [], fault: undefined };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, host.url).pathname.replace(/^\/app\//, "") || "index.html";
    const path = name.startsWith("tables/") ? join(tables, name.slice(7)) : join(built("site"), name);
    const whole = await readFile(path).catch(() => undefined);
    const type = types[extname(name)] ?? "application/octet-stream";
    const headers = { "Content-Type": type, "Access-Control-Allow-Origin": "*" };
    const reply = { name, status: whole ? 200 : 404, headers, body: whole ?? Buffer.alloc(0), whole };
    const [, first, last] = /^bytes=(\d+)-(\d+)$/.exec(request.headers.range) ?? [];
    if (whole && first) {
      Object.assign(reply, { status: 206, body: whole.subarray(+first, +last + 1) });
      headers["Content-Range"] = `bytes ${first}-${last}/${whole.length}`;
    }
    if (name.startsWith("tables/")) host.requests.push(name.slice(7));
    if ((await host.fault?.(reply, response)) !== false)
      response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}/app/`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
