// An iPhone's home-screen copy has no Back button, so a PDF that opened in it would be a dead end. It is shared instead.
import { h } from "../dom.js";
import { root } from "../root.js";
import { t } from "../strings.js";
import { hideNote, showNote } from "./note.js";

const isFile = ({ href, pathname }) => href.startsWith(root.href) && /\.(?!html?$)\w+$/i.test(pathname);

async function fetched(link) {
  const response = await fetch(link.href);
  if (!response.ok) throw new Error(response.statusText);
  const blob = await response.blob();
  return new File([blob], decodeURIComponent(link.pathname.split("/").at(-1)), { type: blob.type });
}

async function handOver(link, file) {
  hideNote();
  if (!navigator.canShare?.({ files: [file] })) {
    return h("a", { href: URL.createObjectURL(file), download: file.name }).click();
  }
  await navigator.share({ files: [file] }).catch((error) => {
    if (error.name !== "NotAllowedError") return; // the reader thought better of it
    const again = h("button", { onclick: () => handOver(link, file) }, t("file_share")); // the tap was too long ago
    showNote(link, "alert", file.name, again);
  });
}

let fetching = null;

async function onClick(event) {
  const link = event.target.closest("a[href]");
  if (!link || !isFile(link)) return;
  event.preventDefault();
  if (fetching === link) return;
  showNote((fetching = link), "alert", t("file_fetching"));
  const file = await fetched(link).catch(() => showNote(link, "alert", t("not_saved_text")));
  if (file) await handOver(link, file);
  fetching = null;
}

addEventListener("click", onClick);
