// Has the service worker save the site, and shows in the footer how far it has got.
import { h, patch } from "../dom.js";
import { root } from "../root.js";
import { language, t } from "../strings.js";

const REMINDER = 15_000; // milliseconds; a browser stops a worker that no page has spoken to for a while

const note = document.querySelector(".offline"); // absent where the build keeps nothing offline
const megabytes = (bytes) =>
  (Math.max(bytes, 1e5) / 1e6).toLocaleString(language, {
    style: "unit",
    unit: "megabyte",
    maximumSignificantDigits: 2,
  });
let latest = null;

const ask = async (message) => (await navigator.serviceWorker.ready).active.postMessage(message);
const button = (text, message) => h("button", { "data-key": message, onclick: () => ask(message) }, text);

function summary({ isOver, isUsable, everything, pages, savedPages, bytesLeft }) {
  if (!isOver && everything) return t("offline_saving_everything", { size: megabytes(bytesLeft) });
  if (!isOver) return t("offline_saving", { saved: savedPages, pages });
  if (!isUsable)
    return t(savedPages < pages ? "offline_some_pages" : "offline_only_pages", { saved: savedPages, pages });
  return t(bytesLeft ? "offline_ready" : "offline_everything");
}

function show(progress) {
  const { isOver, stopped, refused, everything, pages, savedPages, bytes, bytesLeft } = (latest = progress);
  const [done, max] = everything ? [bytes - bytesLeft, bytes] : [savedPages, pages];
  const rest = t("offline_save_everything", { size: megabytes(bytesLeft) });
  const trouble = stopped ? t(`offline_no_${stopped}`) : refused > 0 && t("offline_refused", { n: refused });
  const parts = [
    h("span", {}, summary(progress)),
    !isOver && h("progress", { max, value: done, "aria-label": t("offline_progress") }),
    isOver && trouble && [h("span", { class: "offline-trouble" }, trouble), button(t("offline_try_again"), "save")],
    isOver && !everything && bytesLeft > 0 && button(rest, "save everything"),
  ];
  patch(note, h("p", {}, parts));
}

async function start() {
  await navigator.serviceWorker.register(new URL("service-worker.js", root));
  await ask("save");
}

if (note && navigator.serviceWorker) {
  navigator.serviceWorker.onmessage = ({ data }) => data.root === root.href && show(data.progress);
  navigator.serviceWorker.addEventListener("controllerchange", () => ask("save"));
  const begin = () =>
    start().catch(() => navigator.serviceWorker.controller || (note.textContent = t("offline_failed")));
  addEventListener("load", begin);
  addEventListener("online", begin);
  setInterval(() => latest && (!latest.isOver || latest.stopped === "signal") && ask("save"), REMINDER);
}
