// The page's address: what it asks for, and links to deals.

/** @param {"deal" | "lang"} name */
export function linkParameter(name) {
  return new URL(location.href).searchParams.get(name) ?? undefined;
}

export function systemLanguages() {
  return [...navigator.languages];
}

/** @param {number} deal */
export function linkTo(deal) {
  return new URL(`?deal=${deal}`, location.href).href;
}

/** A reload must resume what is being played by then, not go back to the link's deal. */
export function forgetLinkedDeal() {
  const address = new URL(location.href);
  if (!address.searchParams.has("deal")) return;
  address.searchParams.delete("deal");
  history.replaceState(null, "", address);
}
