// The browser's errors as the causes that the game has words for.

/**
 * A `FileErrorKind` of src/file_error.rs.
 * @typedef {"DiskFull" | "NotAllowed" | "Missing" | "TooLarge" | "Other"} FileErrorKind
 */

/** @type {Record<string, FileErrorKind | undefined>} */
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
 * @returns {FileErrorKind}
 */
export function troubleOf(error) {
  if (error instanceof TooLarge) return "TooLarge";
  return (error instanceof DOMException && BY_NAME[error.name]) || "Other";
}
