// Preloaded into a server under test: it keeps the port that it was given, on loopback only.
const { Server } = require("node:net");
const listen = Server.prototype.listen;
Server.prototype.listen = function (...args) {
  const done = args.find((arg) => typeof arg === "function");
  return listen.call(this, Number(process.env.PORT), "127.0.0.1", done);
};
