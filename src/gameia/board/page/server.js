// Talking to the server.

import { sentence } from "./dom.js";

const PATIENCE = 8000; // milliseconds

/**
 * The server's answer. A refusal is thrown as an Error whose message is meant for people.
 * @param {string} name @param {object} body @returns {Promise<any>}
 */
export async function ask(name, body) {
  const headers = { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang };
  const post = { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) };
  let answer;
  try {
    const response = await fetch(`api/${name}`, post);
    answer = response.status === 413 ? { error: sentence("tooLarge") } : await response.json();
  } catch {
    throw new Error(sentence("silent"));
  }
  if (answer.error) throw new Error(answer.error[0].toUpperCase() + answer.error.slice(1));
  return answer;
}
