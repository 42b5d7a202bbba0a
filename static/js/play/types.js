/** The shapes that the server sends. games/schemas.py and games/descriptions.py define them. */

/** @typedef {import("../board.js").Side} Side */
/** @typedef {import("../board.js").Cues} Cues */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {"account" | "guest" | "bot" | "computer" | "deleted"} kind
 * @property {number | null} rating
 * @property {number | null} change
 */

/**
 * @typedef {object} Setup
 * @property {string} [variant]
 * @property {number} [size]
 * @property {number} [win_length]
 * @property {Record<string, string | number>} [options]
 */

/**
 * @typedef {object} State
 * @property {string} id Empty in a draft: the home page's board, before there is a game.
 * @property {"draft" | "waiting" | "playing" | "over"} status
 * @property {number} version
 * @property {string} variant
 * @property {string} title
 * @property {number} size
 * @property {number} win_length
 * @property {Record<string, string | number>} options
 * @property {string} opponent
 * @property {string} board
 * @property {number[]} moves
 * @property {number | null} last
 * @property {number[]} legal
 * @property {Cues} cues
 * @property {Side | null} turn
 * @property {Side | null} winner
 * @property {string | null} reason
 * @property {number[] | null} line
 * @property {Side[]} seats
 * @property {Record<Side, Player | null>} players
 * @property {string[]} can
 * @property {boolean} rated
 * @property {string | null} unrated
 * @property {{initial: number, increment: number, X: number, O: number, running: Side | null} | null} clock
 * @property {number | null} countdown
 * @property {Record<string, Side>} offers
 * @property {Record<string, number>} tally
 * @property {string | null} next
 * @property {boolean} thinking
 * @property {boolean} warming_up
 * @property {boolean} ladder
 * @property {number | null} step
 * @property {{code: string | null, challenged: string | null, listed: boolean} | null} invite
 */

/** @typedef {{board: string, last: number | null, cues: Cues, line: number[] | null}} Frame */
/** @typedef {{X: boolean, O: boolean, spectators: number, claim_in: number | null}} Presence */
/** @typedef {[value: string | number, label: string][]} Menu */

/**
 * @typedef {object} Rules
 * @property {Required<Setup>} setup
 * @property {string} title
 * @property {string} about
 * @property {boolean} rated
 * @property {boolean} allows_undo
 * @property {boolean} hides_marks
 * @property {boolean} searchable
 * @property {number} steps How many strengths Adaptive has.
 * @property {Menu} sizes
 * @property {Menu} win_lengths
 * @property {{name: string, label: string, choices: Menu}[]} options
 * @property {Record<string, string>} opponents
 * @property {{board: string, legal: number[], cues: Cues}} start
 */

export {};
