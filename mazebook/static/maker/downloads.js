// Downloads Python's files, in the worker: some at once, with progress, and the others when they are first opened.

import { MakerError } from "./channel.js";

/** The folder of the disk that mirrors the site's folder of Python. */
export const PYTHON_ROOT = "/maker/";

/** Return the address of a file in Python's folder. */
export const addressOf = (path, folder) => new URL(path.split("/").map(encodeURIComponent).join("/"), folder).href;

export class Downloads {
  /** How many files could not be had when they were opened. */
  failures = 0;
  #folder;
  #early = new Map();

  constructor(folder) {
    this.#folder = folder;
  }

  /** Download files side by side. `sizes` has the bytes of each by its path, and `onProgress` hears a share of 1. */
  async fetchEarly(sizes, onProgress) {
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    let done = 0;
    const fetchOne = async ([path, size]) => {
      const response = await fetch(addressOf(path, this.#folder));
      const counter = new TransformStream({
        transform(chunk, controller) {
          done += chunk.length;
          onProgress(done / total);
          controller.enqueue(chunk);
        },
      });
      const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
      // A school's filter may answer with a page of its own.
      if (!response.ok || bytes.length !== size) throw new Error(`${path} is not what the site was built with`);
      this.#early.set(path, bytes);
    };
    await Promise.all(Object.entries(sizes).map(fetchOne)).catch((error) => {
      throw new MakerError("failed", error.message);
    });
  }

  /** Return a file's bytes, which can be had only once. Python cannot wait for a promise, so this blocks the worker. */
  take(path) {
    const bytes = this.#early.get(path) ?? this.#fetchNow(path);
    this.#early.delete(path);
    return bytes;
  }

  #fetchNow(path) {
    const request = new XMLHttpRequest();
    request.open("GET", addressOf(path, this.#folder), false);
    request.responseType = "arraybuffer";
    try {
      request.send();
      if (request.status !== 200) throw new Error(`${path} gave status ${request.status}`);
    } catch (error) {
      this.failures += 1;
      throw error;
    }
    return new Uint8Array(request.response);
  }
}
