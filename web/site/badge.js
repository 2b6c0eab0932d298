import { h } from "../dom.js";
import { t } from "../strings.js";

/** What badge() in macros/entries.md prints. Nothing, for no status. */
export const badge = (status) => status && h("span", { class: `badge badge-${status}` }, t(`status_${status}`));
