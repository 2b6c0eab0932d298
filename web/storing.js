/** What `action` gives, or null if storage throws: it does when full, and on any use when it is switched off. */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof DOMException) return null;
    throw error;
  }
}
