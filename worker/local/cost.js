// Asks the Worker for the paths on standard input, one after another, and prints what they used as JSON.
// The argument is the folder of tables, which stands in for the bucket. bench/api_edge.go runs it.
import { text } from "node:stream/consumers";
import { bucketOf, readFrom, startWorker } from "./workerd.js";

const paths = (await text(process.stdin)).trim().split("\n");
const worker = await startWorker(bucketOf(readFrom(process.argv[2] ?? "")));
try {
  let usage = await worker.usage();
  const most = { mostSubrequests: 0, mostMilliseconds: 0 };
  for (const path of paths) {
    const response = await fetch(new URL(path, worker.url));
    const body = await response.text();
    if (!response.ok) throw new Error(`${path} gives ${response.status}: ${body}`);
    const before = usage;
    usage = await worker.usage();
    most.mostSubrequests = Math.max(most.mostSubrequests, usage.subrequests - before.subrequests);
    most.mostMilliseconds = Math.max(most.mostMilliseconds, usage.milliseconds - before.milliseconds);
  }
  console.log(JSON.stringify({ ...usage, ...most }));
} finally {
  await worker.stop();
}
