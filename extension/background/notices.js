// The problems whose notice the reader has closed. Kept until the server answers again, or the browser closes.

/** @returns {Promise<string[]>} */
export async function closedNotices() {
  const { closedNotices: codes } = await chrome.storage.session.get("closedNotices");
  return Array.isArray(codes) ? codes : [];
}

/** @param {string} code */
export async function closeNotice(code) {
  await chrome.storage.session.set({ closedNotices: [...new Set([...(await closedNotices()), code])] });
}

export async function forgetClosedNotices() {
  await chrome.storage.session.remove("closedNotices");
}
