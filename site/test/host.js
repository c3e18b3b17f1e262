// A host with prebuilt tables, and the ways in which it can misbehave.
import { execFileSync } from "node:child_process";
import { built, serveSite } from "./static.js";

/** A folder with at least KQvKR and KPvKP, and all that they turn into. */
export const tables = built("tables");
execFileSync(built("maximin"), ["generate", "--men", "3-4", "--tables", tables]);

/** Starts a host with those tables, which stops when the test does. */
export async function startHost(t) {
  const host = await serveSite(tables);
  t.after(host.stop);
  return host;
}

/** A fault that drops every connection, as when there is no network. */
export function unplugged(_, response) {
  response.destroy();
  return false;
}

/** Applies a fault to the tables' files alone. */
export const inTables = (fault) => (reply, response) => (reply.name.endsWith(".mmx") ? fault(reply, response) : true);

export function flipByte(reply) {
  reply.body = Buffer.from(reply.body);
  reply.body[reply.body.length >> 1] ^= 0x10;
}
