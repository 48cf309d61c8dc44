// Loaded into the server, so that its memory is read after a full collection.
process.on("message", () => {
  globalThis.gc?.();
  // Some of it is let go only by finalizers, which run after a collection.
  setTimeout(() => {
    globalThis.gc?.();
    process.send?.(process.memoryUsage());
  }, 500);
});
process.channel?.unref();
