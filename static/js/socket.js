/** A JSON WebSocket that notices when it has died and comes back by itself. */

import { stopWaiting, whenSiteReturns } from "./outage.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const UNANSWERED_PINGS_ALLOWED = 3;
const NO_SUCH_GAME = 4404;

/**
 * @typedef {object} SocketEvents
 * @property {(message: any) => void} onMessage
 * @property {() => void} [onOpen]
 * @property {() => void} [onLost]
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #unansweredPings = 0;
  #retry = 0;
  #heartbeat;
  #url;
  #events;
  #closed = new AbortController();
  #startAfresh = () => {
    this.#failures = 0;
    this.reconnect();
  };

  /**
   * @param {string} path
   * @param {number} pingMs How often to ping.
   * @param {SocketEvents} events
   */
  constructor(path, pingMs, events) {
    this.#url = `${location.origin.replace("http", "ws")}${path}`;
    this.#events = events;
    this.#heartbeat = setInterval(() => this.#ping(), pingMs);
    const { signal } = this.#closed;
    addEventListener("online", this.#startAfresh, { signal });
    addEventListener("offline", () => this.#lost(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.#startAfresh(), { signal });
    this.reconnect();
  }

  /**
   * @param {object} message
   * @returns {boolean} False if there is no connection, and the message was dropped.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Start afresh. A socket keeps the identity that it connected with. */
  reconnect() {
    this.#drop();
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.#events.onOpen?.();
    socket.onclose = ({ code }) => (code === NO_SUCH_GAME ? this.close() : this.#lost());
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#unansweredPings = 0;
      stopWaiting(this.#startAfresh);
      // A server at its limit accepts, refuses and hangs up. That must not reset the back-off.
      if (message.type !== "error") this.#failures = 0;
      this.#events.onMessage(message);
    };
    this.#socket = socket;
  }

  close() {
    this.#drop();
    clearInterval(this.#heartbeat);
    stopWaiting(this.#startAfresh);
    this.#closed.abort();
  }

  /** Counts pings and not seconds, because a background tab's timers are slowed down. */
  #ping() {
    if (!this.#socket) return;
    if (++this.#unansweredPings > UNANSWERED_PINGS_ALLOWED) this.#lost();
    else this.send({ type: "ping" });
  }

  /** A server that refuses is asked less and less often, and one that was down once it is back. */
  #lost() {
    this.#drop();
    whenSiteReturns(this.#startAfresh);
    this.#events.onLost?.();
    // The jitter keeps every player from coming back at the same instant after a restart.
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.reconnect(), wait * (0.5 + Math.random() / 2));
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#unansweredPings = 0;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }
}
