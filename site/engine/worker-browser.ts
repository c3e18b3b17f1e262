import { runGo } from "./run-go.ts";

// A message to oneself comes back at once, where a timer would be held for 4 ms.
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port1.onmessage = () => waiting.shift()?.();

const receive = runGo(
  (message) => postMessage(message),
  () =>
    new Promise((resume) => {
      waiting.push(resume);
      port2.postMessage(null);
    }),
);
addEventListener("message", (event) => receive(event.data));
