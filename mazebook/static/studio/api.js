// Talks to the studio's server. Paths are relative to the studio's page, as in "api/project".

const SERVER_STOPPED = "the studio is not running; start it again with `mazebook studio`";
const SERVER_FAILED = "something went wrong in the studio; its window says more";
let actionInHand = "";

/** A request that the server refused. The status is 0 if the server did not answer at all. */
class Refusal extends Error {
  constructor(status, body) {
    super(body.message ?? SERVER_FAILED);
    this.name = "Refusal";
    this.status = status;
    this.body = body;
  }
}

/** Return the full URL of a path on the server. A parameter that is null or undefined is left out. */
export function serverUrl(path, query = {}) {
  const url = new URL(`../${path}`, import.meta.url);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) url.searchParams.set(name, value);
  }
  return url.href;
}

async function fetchJson(url, options) {
  // With no referrer at all, some browsers also hide the origin, which the server must see.
  const response = await fetch(url, { referrerPolicy: "strict-origin", ...options }).catch(() => {
    throw new Refusal(0, { message: SERVER_STOPPED });
  });
  if (response.ok) return response.json();
  throw new Refusal(response.status, await response.json().catch(() => ({})));
}

/** Run `work`, whose writes all belong to one action of the user's. Only one work may run at a time. */
export async function asAction(action, work) {
  actionInHand = action;
  try {
    return await work();
  } finally {
    actionInHand = "";
  }
}

function postBody(url, mediaType, body) {
  return fetchJson(url, { method: "POST", headers: { "Content-Type": mediaType, "X-Action": actionInHand }, body });
}

/** Send a GET request, and return the JSON of its answer. Throw a `Refusal` if it fails. */
export function get(path, query) {
  return fetchJson(serverUrl(path, query));
}

/** Send a POST request with a JSON body, and return the JSON of its answer. Throw a `Refusal` if it fails. */
export function post(path, body = {}) {
  return postBody(serverUrl(path), "application/json", JSON.stringify(body));
}

/** Copy one of the user's files beside a Markdown file, and return the name by which a key can refer to it. */
export async function upload(beside, file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    // A folder cannot be read, and sending one would look as if the server had gone.
    throw new Refusal(422, { message: `\`${file.name}\` cannot be read; drop one file, not a folder` });
  }
  const answer = await postBody(serverUrl("api/upload", { beside, name: file.name }), "application/octet-stream", file);
  return answer.name;
}
