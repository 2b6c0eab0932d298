// Reloads a page under `d6srd serve` after an edit. The server puts NEXT_EDIT and VERSION above this.
/* global NEXT_EDIT, VERSION */

// A browser opens only six connections to a host, so a tab that is hidden lets go of its own.
let waiting;
async function reloadAfterEdit() {
  waiting?.abort();
  const { signal } = (waiting = new AbortController());
  while (!document.hidden && !signal.aborted) {
    try {
      const answer = await fetch(NEXT_EDIT + VERSION, { signal });
      if ((await answer.text()) !== VERSION) return location.reload();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}
document.addEventListener("visibilitychange", reloadAfterEdit);
reloadAfterEdit();
