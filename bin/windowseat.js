#!/usr/bin/env node
// Old syntax only: a Node that is too old must get far enough to say so.
var version = process.versions.node.split(".").map(Number);

if (version[0] < 22 || (version[0] === 22 && version[1] < 18)) {
  console.error(
    "windowseat: Node " +
      process.versions.node +
      ' is too old; 22.18 or later is needed. Get it from https://nodejs.org, or run "nvm install 24".',
  );
  process.exit(1);
}

// Node 22 calls its SQLite module experimental, which is nothing that a user can act on.
var printers = process.listeners("warning");
process.removeAllListeners("warning").on("warning", function (warning) {
  if (warning.name === "ExperimentalWarning") return;
  for (var i = 0; i < printers.length; i++) printers[i](warning);
});

import("../dist/start.js").catch(function (error) {
  console.error(
    "windowseat: cannot start (" +
      error.message +
      '). Install it again, or in a checkout run "pnpm install && pnpm build".',
  );
  process.exit(1);
});
