/** What the game page adds to the server's shapes. */

/**
 * A game's state, or a draft's: the home page's board before there is a game. Its id is empty.
 * @typedef {Omit<Sent, "status"> & {status: Sent["status"] | "draft"}} State
 */
/** @typedef {import("schemas").State} Sent */
/** @typedef {import("schemas").Description} Rules */
/** @typedef {Partial<Rules["setup"]>} Setup */
/** @typedef {import("../board.js").Side} Side */

/** @typedef {import("schemas").Message<"state" | "presence" | "reaction" | "pong" | "error">} GameMessage */

export {};
