// The browser's errors as the causes that the game has words for.

/**
 * A `FileTrouble` of src/file_trouble.rs.
 * @typedef {"DiskFull" | "NotAllowed" | "Missing" | "TooLarge" | "Other"} FileTrouble
 */

/** @type {Record<string, FileTrouble | undefined>} */
const BY_NAME = {
  QuotaExceededError: "DiskFull",
  SecurityError: "NotAllowed",
  NotAllowedError: "NotAllowed",
  NotReadableError: "NotAllowed",
  NotFoundError: "Missing",
};

export class TooLarge extends Error {}

/**
 * @param {unknown} error
 * @returns {FileTrouble}
 */
export function troubleOf(error) {
  if (error instanceof TooLarge) return "TooLarge";
  return (error instanceof DOMException && BY_NAME[error.name]) || "Other";
}
