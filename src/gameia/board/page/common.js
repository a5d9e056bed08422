// Talking to the server, and small helpers for the document.

export const $ = (id) => document.getElementById(id);

export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Put text in an element, or hide the element if there is none. */
export function say(id, text) {
  $(id).textContent = text ?? "";
  $(id).hidden = !text;
}

/** The server's answer. A refusal is thrown as an Error whose message is meant for people. */
export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  let answer;
  try {
    const response = await fetch(`api/${path}`, body && { ...post, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new Error("The server does not answer. Is gameia play still running? The link holds your game.");
  }
  if (answer.error) throw new Error(`${answer.error[0].toUpperCase()}${answer.error.slice(1)}`);
  return answer;
}
