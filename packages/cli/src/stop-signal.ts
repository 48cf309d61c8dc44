/** Resolves when the process is asked to stop. A second Ctrl-C ends it at once. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    const stop = (): void => {
      firstAt ??= Date.now();
      // A wrapper such as npx passes on the signal that the terminal also sent, so a quick repeat is not a second one.
      if (Date.now() - firstAt > 1000) process.exit(130);
      resolve();
    };
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  });
}
