// Talks to the studio's server. Paths are relative to the studio's page, as in "api/project".

const STOPPED = "the studio is not running; start it again with `mazebook studio`";
const FAILED = "something went wrong in the studio; its window says more";

/** The server said no, or (with status 0) did not answer. */
export class Refusal extends Error {
  constructor(status, body) {
    super(body.message ?? FAILED);
    this.name = "Refusal";
    this.status = status;
    this.body = body;
  }
}

export function address(path, query = {}) {
  const url = new URL(`../${path}`, import.meta.url);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) url.searchParams.set(name, value);
  }
  return url.href;
}

async function ask(url, options) {
  // With no referrer at all, some browsers also hide the origin, which the server must see.
  const response = await fetch(url, { referrerPolicy: "strict-origin", ...options }).catch(() => {
    throw new Refusal(0, { message: STOPPED });
  });
  if (response.ok) return response.json();
  throw new Refusal(response.status, await response.json().catch(() => ({})));
}

function send(url, type, body) {
  return ask(url, { method: "POST", headers: { "Content-Type": type }, body });
}

export function get(path, query) {
  return ask(address(path, query));
}

export function post(path, body = {}) {
  return send(address(path), "application/json", JSON.stringify(body));
}

/** Keeps a dropped file beside a Markdown file. Gives `{name}`, to write as a key's value. */
export async function upload(beside, file) {
  // A folder cannot be read, and sending one would look as if the server had gone.
  await file.slice(0, 1).arrayBuffer().catch(() => {
    throw new Refusal(422, { message: `\`${file.name}\` cannot be read; drop one file, not a folder` });
  });
  return send(address("api/upload", { beside, name: file.name }), "application/octet-stream", file);
}
