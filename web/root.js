// The address of the home page, in the language being read.
export const root = new URL("../../", import.meta.url);

// The same in the site's own language. Sites may share a host, so what a reader stores is keyed by `home.pathname`.
export const home = new URL(globalThis.document?.querySelector('meta[name="d6srd-home"]')?.content ?? "", root);
