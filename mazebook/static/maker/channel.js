// Lets the page and its worker call each other's functions.

/** An error that has a `kind`, which survives the way between the page and the worker. */
export class MakerError extends Error {
  /** `kind` is "refusal", with a message for the visitor, or the name of a label: "failed", "too_old" or "broken". */
  constructor(kind, message = kind) {
    super(message);
    this.kind = kind;
  }
}

/** Answer the calls that come through a port with `handlers`. Return the function that calls the other side's. */
export function connect(port, handlers) {
  const waiting = new Map();
  let callCount = 0;

  async function answer({ id, name, values }) {
    try {
      port.postMessage({ id, result: await handlers[name](...values) });
    } catch (error) {
      port.postMessage({ id, error: { kind: error.kind ?? "broken", message: error.message } });
    }
  }

  function settle({ id, result, error }) {
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    if (error) reject(new MakerError(error.kind, error.message));
    else resolve(result);
  }

  port.addEventListener("message", ({ data }) => (data.name ? answer(data) : settle(data)));
  return (name, ...values) =>
    new Promise((resolve, reject) => {
      callCount += 1;
      waiting.set(callCount, { resolve, reject });
      port.postMessage({ id: callCount, name, values });
    });
}
