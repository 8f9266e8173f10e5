// Long work is cut into slices, so that the page never waits for us.

const SLICE_MS = 8;

/** @returns {() => Promise<void> | undefined} await it between steps; it pauses when the slice is used up */
export function pacer() {
  let sliceStart = performance.now();
  return () => {
    if (performance.now() - sliceStart < SLICE_MS) return undefined;
    return nextTask().then(() => void (sliceStart = performance.now()));
  };
}

/** Unlike a timer, a message is not held back in a hidden tab. */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
