/** Ctrl-C unwinds the work, which stops its processes and removes its folders. Work that returns false has failed. */
export async function untilStopped(work: (stop: AbortSignal) => Promise<boolean | void>): Promise<void> {
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());
  try {
    process.exitCode = (await work(stop.signal)) === false ? 1 : 0;
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    process.exitCode = 130;
  }
}
