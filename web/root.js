// The address of the site's home page. Sites may share a host, so storage and caches are keyed by `root.pathname`.
export const root = new URL("../../", import.meta.url);
