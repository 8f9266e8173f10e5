/**
 * An interface string from _locales.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function t(key, ...values) {
  return chrome.i18n.getMessage(key, values.map(String));
}

/**
 * A string that has the forms `keyOne` and `keyOther`.
 * @param {string} key
 * @param {number} count
 */
export function plural(key, count) {
  return t(count === 1 ? `${key}One` : `${key}Other`, count.toLocaleString());
}
