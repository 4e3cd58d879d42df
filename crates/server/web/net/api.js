// Requests that are too large or too slow for the WebSocket: files, and playing in a copy of an area.

import { forThisTab } from "../common/storage.js";

/** A request that the server refused. The message is its reason. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Returns the server's own reason, unless the answer came from a proxy.
 * @param {Response} response
 */
async function reasonIn(response) {
  const isOurs = response.headers.get("content-type")?.startsWith("text/plain");
  return isOurs ? (await response.text()).trim() : `The server answered ${response.status} ${response.statusText}.`;
}

/**
 * A request with a body is a POST, unless another method is named.
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Blob | string} [body]
 */
export async function request(route, query = {}, body = undefined, method = body === undefined ? "GET" : "POST") {
  const headers = { "greathall-login": encodeURIComponent(forThisTab.get("token", "")) };
  const response = await fetch(`api/${route}?${new URLSearchParams(query)}`, { method, headers, body }).catch(() => {
    throw new Error("No answer came. Try again in a moment.");
  });
  if (!response.ok) throw new Refusal(await reasonIn(response), response.status);
  return response;
}

/**
 * @param {Parameters<typeof request>} given
 * @returns {Promise<any>}
 */
export async function requestJson(...given) {
  return (await request(...given)).json();
}

/**
 * @param {string} route
 * @param {Record<string, string>} query
 */
export function remove(route, query) {
  return request(route, query, undefined, "DELETE");
}

/**
 * Returns a copy, since a file that changes on the disk can no longer be read.
 * @param {File} file
 * @param {number} mostMiB
 */
export async function contentOf(file, mostMiB) {
  if (file.size > mostMiB << 20) throw new Error(`${file.name} is larger than the limit of ${mostMiB} MiB.`);
  return new Blob([await file.arrayBuffer()]);
}
