// What passes through the npm launcher. .ci/install runs this in a project where the packages are
// installed with bash as their binary, since bash can be told to end in any way.
"use strict";
const assert = require("node:assert/strict");
const { spawn, spawnSync } = require("node:child_process");
const { randomBytes } = require("node:crypto");
const { once } = require("node:events");
const fs = require("node:fs");
const { test } = require("node:test");

const LAUNCHER = "node_modules/.bin/blastmark";
const patient = { timeout: 60_000 };
const after = (script) => ["node", "--import", `data:text/javascript,${script}`, LAUNCHER];
const direct = { "by itself": [LAUNCHER], "on a Node without execve": after("delete process.execve") };
const npx = ["npx", "blastmark"];

const run = ([command, ...words], args, options) => spawnSync(command, [...words, ...args], options);

// Standard input is a FIFO that never ends, so that only a signal can stop the binary.
async function start([command, ...words], script, context) {
  const stdin = fs.openSync("fifo", "r+");
  const child = spawn(command, [...words, "-c", `${script}; echo $$; while :; do read -rt 1; done`], {
    stdio: [stdin, "pipe", "inherit"],
  });
  fs.closeSync(stdin);
  const binary = Number(await once(child.stdout, "data"));
  child.stdout.resume();
  context.after(() => child.stdout.readableEnded || process.kill(binary, "SIGKILL"));
  return child;
}

for (const [how, command] of Object.entries({ ...direct, "under npx": npx })) {
  test(`${how}, bytes, words, variables and the exit code pass unchanged`, () => {
    const input = randomBytes(1 << 20);
    const words = ["a b", "", "*", "$HOME", "'\"", "é", "--version"];
    // npx's own shell, where it is dash, drops a variable with a hyphen in its name.
    const variable = command === npx ? "A_B" : "A-B";
    const script = `cat; printf '%s\\n' "$@" >&2; printenv ${variable} >&2; exit 3`;
    const env = { ...process.env, [variable]: "kept" };
    const ended = run(command, ["-c", script, "-", ...words], { input, env, maxBuffer: 1 << 22 });
    assert.equal(String(ended.stderr), [...words, "kept", ""].join("\n"));
    assert.ok(ended.stdout.equals(input));
    assert.equal(ended.status, 3);
  });
}

for (const [how, command] of Object.entries(direct)) {
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) {
    test(`${how}, ${signal} reaches the binary, which chooses the exit code`, patient, async (t) => {
      const child = await start(command, `trap 'exit 42' ${signal}`, t);
      child.kill(signal);
      assert.deepEqual(await once(child, "close"), [42, null]);
    });
  }

  test(`${how}, a binary that is killed is seen to be killed`, () => {
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      assert.equal(run(command, ["-c", `kill -s ${signal} $$`]).signal, signal);
    }
  });
}

for (const [how, command, signal] of [
  ["the launcher", [LAUNCHER], "SIGKILL"],
  ["npx", npx, "SIGTERM"],
  ["npx", npx, "SIGHUP"],
  ["npx", npx, "SIGKILL"],
]) {
  const skip = command !== npx && !process.execve;
  test(`${signal} to ${how} leaves no process behind`, { ...patient, skip }, async (t) => {
    const child = await start(command, ":", t);
    child.kill(signal);
    // The output ends only when every process that holds it has gone.
    await once(child, "close");
    assert.ok(child.stdout.readableEnded);
  });
}

test("a platform without a binary is named, and pointed to the JVM archive", () => {
  const ended = run(after("Object.defineProperty(process, 'platform', {value: 'aix'})"), ["scan"]);
  assert.match(String(ended.stderr), /^blastmark: there is no binary for aix-.*blastmark-jvm.*\n$/);
  assert.equal(ended.status, 2);
});
