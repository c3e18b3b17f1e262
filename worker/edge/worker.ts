// The Cloudflare Worker. The platform serves the site's files itself, and every other request comes here.
import { Bucket } from "./bucket.ts";
import { Program } from "./program.ts";

/** The bindings of wrangler.json. */
interface Env {
  TABLES: R2Bucket;
  TIMEOUT_SECONDS: number | string;
}

let program: Program | undefined;

async function respond(request: Request, env: Env, context: ExecutionContext): Promise<Response> {
  if (!program || program.failure) program = new Program(1000 * (Number(env.TIMEOUT_SECONDS) || 0));
  const url = new URL(request.url);
  const bucket = new Bucket(env.TABLES, url.origin, context);
  const question = {
    method: request.method,
    path: url.pathname,
    query: url.search.slice(1),
    headers: [...request.headers],
  };
  const { status, headers, body, part } = await program.ask(question, (wanted) => bucket.read(wanted));
  return new Response(part ? await bucket.body(part) : body, { status, headers });
}

function fail(error: unknown): Response {
  console.error(error);
  const headers = { "Access-Control-Allow-Origin": "*", "Cache-Control": "no-store" };
  return new Response("the tables could not be read\n", { status: 500, headers });
}

export default {
  fetch(request: Request, env: Env, context: ExecutionContext): Promise<Response> {
    const response = respond(request, env, context).catch(fail);
    // Others may be waiting for this request's reads, so it goes on if its client leaves.
    context.waitUntil(response);
    return response;
  },
} satisfies ExportedHandler<Env>;
