// Runs on the sites that the reader chose. It only says that a page has opened.

// A page that was rendered on its server checks its text when its scripts start, and would find ours there.
// So the page gets time to load, though not as long as its slowest picture may take.
new Promise((resolve) => {
  const LONGEST_WAIT_MS = 2000;
  if (document.readyState === "complete") resolve(null);
  addEventListener("load", resolve);
  setTimeout(resolve, LONGEST_WAIT_MS);
}).then(() =>
  requestIdleCallback(() => chrome.runtime.sendMessage({ name: "pageOpened" }), { timeout: 500 }),
);
