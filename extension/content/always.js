// Runs on the sites that the reader chose. It only says that a page has opened.
chrome.runtime.sendMessage({ name: "pageOpened" });
