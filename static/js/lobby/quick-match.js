/** Waiting for an opponent. It goes on in a banner, so the board is free for the computer. */

import { onlineSetup } from "../choices.js";
import { button, el } from "../dom.js";
import { gettext } from "../i18n.js";
import { banner, removeBanner, toast, toastError } from "../notify.js";
import { stakesOfChoices } from "../stakes.js";
import { settle } from "../taps.js";
import { clockOf, inSeconds, termsOf } from "../terms.js";
import { becomePlayer, lobbySocket, onLobby } from "./socket.js";

const OFFER_COMPUTER_AFTER = 15;

export class QuickMatch {
  /** @type {object | null} */
  #setup = null;
  /** @type {HTMLElement | null} */
  #banner = null;
  #waited = el("span", { class: "num muted", "aria-hidden": "true" });
  #offer;
  #offered = false;

  /**
   * @param {import("../play/table.js").Table} table
   * @param {() => unknown} playComputer
   */
  constructor(table, playComputer) {
    const accept = () => {
      this.#offer.remove();
      playComputer();
    };
    this.#offer = button(gettext("Play the computer meanwhile"), accept, "primary small");
    table.onState(({ id }) => id && this.#offer.remove());
    onLobby("open", () => this.#ask());
    onLobby("cancelled", () => this.#stop());
    onLobby("seeking", ({ waited }) => {
      lobbySocket().send({ type: "ping" }); // or the server takes us for gone
      this.#waited.textContent = inSeconds(waited);
      if (waited < OFFER_COMPUTER_AFTER || this.#offered || table.state.id) return;
      this.#offered = true;
      this.#banner?.append(this.#offer);
      if (this.#banner) settle(this.#banner);
    });
    onLobby("matched", ({ game }) => {
      this.#stop();
      table.open(game);
    });
    onLobby("error", ({ message }) => {
      if (this.#setup) toast(message);
      this.#stop();
    });
  }

  /**
   * @param {import("../choices.js").Choices} choices The rules and clock to be matched on.
   * @param {string} title Of those rules.
   */
  async seek(choices, title) {
    const clock = clockOf(choices);
    const terms = el("span", { class: "terms muted" }, termsOf({ title, clock }));
    this.#stop();
    this.#offered = false;
    this.#waited.textContent = inSeconds(0);
    const shown = banner(
      el(
        "span",
        { class: "seeking" },
        gettext("Looking for an opponent"),
        " ",
        this.#waited,
        terms,
      ),
      button(gettext("Cancel"), () => this.cancel(), "small"),
    );
    this.#banner = shown;
    try {
      await becomePlayer();
    } catch (error) {
      this.#stop();
      return toastError(error);
    }
    if (this.#banner !== shown) return;
    this.#setup = { ...onlineSetup(choices), ...(choices.casual && { rated: false }) };
    this.#ask();
    const stakes = await stakesOfChoices(choices);
    // The opponent is not known yet, and may be a guest.
    terms.textContent = stakes?.rated
      ? `${termsOf({ title, clock })} · ${gettext("rated against an account")}`
      : termsOf({ title, clock, rated: stakes?.rated });
  }

  cancel() {
    if (this.#setup) lobbySocket().send({ type: "cancel" });
    this.#stop();
  }

  #ask() {
    if (this.#setup) lobbySocket().send({ type: "seek", ...this.#setup });
  }

  #stop() {
    this.#setup = null;
    if (this.#banner) removeBanner(this.#banner);
    this.#banner = null;
  }
}
