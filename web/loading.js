// Loads a module on first use.
const failures = new Map();

/**
 * A browser may remember that a module failed to load, so each new attempt asks at a new address. That can't reach the
 * modules that it imports in its turn, so those should have been loaded already.
 */
export async function load(url) {
  const failed = failures.get(url.href) ?? 0;
  try {
    return await import(failed ? `${url}?attempt=${failed}` : url);
  } catch (error) {
    failures.set(url.href, failed + 1);
    throw error;
  }
}
