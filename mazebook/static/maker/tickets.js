// Lets the page stop Python in the middle of a slow maze, when the worker is deaf to messages.
//
// Shared memory would do, but needs headers that plain hosts do not send. So each piece of work has a ticket, which
// is the address of an empty blob. The page revokes it, and the worker can look it up at any time without waiting.

const SIGINT = 2;
const PAUSE_MS = 500;
const LOOKS_BETWEEN_CLOCKS = 500; // Python looks for a signal very often, and the clock is slow to read.

export const newTicket = () => URL.createObjectURL(new Blob());
export const revokeTicket = (ticket) => URL.revokeObjectURL(ticket);

export function isTicketValid(ticket) {
  const request = new XMLHttpRequest();
  request.open("GET", ticket, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** Return an interrupt buffer for Pyodide, which signals Python twice a second so that it can check its ticket. */
export function tickingSignal() {
  let looks = 0;
  let lastSignal = 0;
  return {
    get 0() {
      looks += 1;
      if (looks % LOOKS_BETWEEN_CLOCKS || performance.now() < lastSignal + PAUSE_MS) return 0;
      lastSignal = performance.now();
      return SIGINT;
    },
    set 0(_) {},
  };
}
