// Bevy calls `navigator.clipboard` unchecked. It is missing on plain HTTP, and refuses in another
// site's iframe; the older copy command works in both.

export function mendClipboard() {
  /** @type {Clipboard | undefined} */
  const native = navigator.clipboard;
  Object.defineProperty(navigator, "clipboard", {
    value: {
      readText: async () => (native ? native.readText() : ""),
      /** @param {string} text */
      async writeText(text) {
        if (!copyByCommand(text)) await native?.writeText(text);
      },
    },
  });
}

/** @param {string} text */
function copyByCommand(text) {
  let copied = false;
  /** @param {ClipboardEvent} event */
  function fill(event) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  }
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
