// A real `wakka serve`, and a proxy that makes it far away.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";

import { pathOf } from "./browser.js";

/** Starts the program, and gives it with the first line that it prints. */
export async function launch(words, program = pathOf("build/release/wakka")) {
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const [line] = await once(createInterface(child.stdout), "line");
  return { child, line, ended };
}

export async function withServer(use, program) {
  const { child, line } = await launch(["serve", "--port", "0"], program);
  try {
    return await use(/http\S+/.exec(line)[0], child);
  } finally {
    child.kill();
  }
}

/** A round trip through it takes 150 ms, and up to 30 more each way. It counts the bytes of each WebSocket. */
export async function withProxy(url, use) {
  const pipes = [];
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: new URL(url).port, noDelay: true });
    const pipe = { near, far, bytes: 0, isCut: false };
    pipes.push(pipe);
    near.once("data", (request) => (pipe.isForARoom = request.includes("/rooms/")));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      let queue = Promise.resolve();
      const later = (act) => {
        const delay = new Promise((resolve) => setTimeout(resolve, 75 + 30 * Math.random()));
        queue = Promise.all([queue, delay]).then(() => pipe.isCut || act());
      };
      from.on("data", (bytes) => ((pipe.bytes += bytes.length), later(() => to.write(bytes))));
      from.on("close", () => later(() => to.end()));
      from.on("error", () => {});
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  try {
    return await use(`http://127.0.0.1:${proxy.address().port}/`, () => pipes.filter((pipe) => pipe.isForARoom && !pipe.near.destroyed));
  } finally {
    proxy.close();
    for (const { near, far } of pipes) [near, far].forEach((socket) => socket.destroy());
  }
}
