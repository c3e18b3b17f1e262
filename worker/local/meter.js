// Wraps the built Worker inside workerd, counts what it uses, and tells that at /usage. It is never deployed.
import worker from "./worker.js";

const usage = { reads: 0, bytes: 0, subrequests: 0, milliseconds: 0, instances: 0 };
let memory;

// On this machine, unlike at the edge, the clock runs while code does.
const { run } = Go.prototype;
Go.prototype.run = function (instance) {
  usage.instances++;
  memory = instance.exports.mem;
  return run.call(this, instance);
};
const { _resume: resume } = Go.prototype;
Go.prototype._resume = function () {
  const start = performance.now();
  resume.call(this);
  usage.milliseconds += performance.now() - start;
};

for (const name of ["match", "put"]) {
  const method = Cache.prototype[name];
  Cache.prototype[name] = function (...args) {
    usage.subrequests++;
    return method.apply(this, args);
  };
}

/** Reads from the function of bucketOf, where there is one. */
async function getInstead(service, name, range) {
  const ask = () => service.fetch("http://bucket/", { method: "POST", body: JSON.stringify({ name, range }) });
  // Node may close an idle connection just as workerd takes it up again.
  const response = await ask().catch(ask);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export default {
  fetch(request, env, context) {
    if (new URL(request.url).pathname === "/usage")
      return Response.json({ ...usage, memory: memory?.buffer.byteLength ?? 0 });
    const get = (name, options) => {
      usage.reads++;
      usage.subrequests++;
      usage.bytes += options?.range.length ?? 0;
      return env.BUCKET ? getInstead(env.BUCKET, name, options?.range) : env.TABLES.get(name, options);
    };
    return worker.fetch(request, { ...env, TABLES: { get } }, context);
  },
};
