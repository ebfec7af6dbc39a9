// The only module that knows where the routes are. A site with no server replaces this one.

/**
 * @param {{method: string, path: string, body?: string | Blob, signal: AbortSignal}} request its path has the query
 * @returns {Promise<Response>} rejected if no answer comes, or once the signal aborts
 */
export function send({ method, path, body, signal }) {
  return fetch(`api/${path}`, { method, body, signal, headers: { "Accept-Language": navigator.languages.join(",") } });
}
