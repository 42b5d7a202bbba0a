/** What a player can do besides moving. The server's `can` list decides what is on offer. */

import { askToBlock } from "../lobby/block.js";
import { ask, toast, toastError } from "../notify.js";
import { claimIn, isOnline, offerToMe, opponentOf } from "./facts.js";
import { share } from "./share.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./controls.js").Control} Control */

/** @param {string} action @returns {(state: State) => boolean} */
const can = (action) => (state) => state.can.includes(action);

/**
 * For an action that comes and goes with the turn: once offered in a game its button stays,
 * so that the others do not shift under the player's finger.
 * @param {string} name
 * @returns {Partial<Control>}
 */
function staysOnceOffered(name) {
  let offeredIn = "";
  return {
    when: (state) => {
      if (can(name)(state)) offeredIn = state.id;
      return state.status === "playing" && state.id === offeredIn;
    },
    enabled: can(name),
  };
}

/** @param {State} state */
const isMine = (state) => state.seats.length > 0;

/**
 * @param {Table} table
 * @param {string} name
 * @param {string} label
 * @param {Partial<Control>} rest
 * @returns {Control}
 */
function action(table, name, label, rest) {
  return { name, label, when: can(name), run: () => table.act(name), ...rest };
}

/**
 * @param {Table} table
 * @param {() => unknown} showSetup
 * @returns {Control[]}
 */
function bar(table, showSetup) {
  /** @param {State} state */
  const undoable = (state) => isMine(state) && !isOnline(state) && table.rules.allows_undo;
  /** @param {string} kind @returns {(state: State) => boolean} */
  const mayOffer = (kind) => (state) => can(kind)(state) && !isOffering(state, kind);
  /** @param {State} state */
  const inPlay = (state) => isMine(state) && state.status === "playing";
  return [
    action(table, "undo", "Undo", { icon: "undo", key: "u", when: undoable, enabled: can("undo") }),
    action(table, "redo", "Redo", {
      icon: "redo",
      key: "r",
      when: (state) => undoable(state) && inPlay(state),
      enabled: can("redo"),
    }),
    action(table, "peek", "Peek", { icon: "eye", key: "p", ...staysOnceOffered("peek") }),
    action(table, "call", "Call cheat", { icon: "alert", key: "a", ...staysOnceOffered("call") }),
    action(table, "takeback", "Take back", {
      icon: "undo",
      key: "t",
      when: (state) => inPlay(state) && isOnline(state) && !state.rated && table.rules.allows_undo,
      enabled: mayOffer("takeback"),
    }),
    action(table, "draw", "Offer draw", { icon: "equal", key: "d", enabled: mayOffer("draw") }),
    action(table, "abort", "Abort", { icon: "close", when: (s) => inPlay(s) && can("abort")(s) }),
    action(table, "resign", "Resign", {
      icon: "flag",
      key: "q",
      when: (state) => isOnline(state) && can("resign")(state) && !can("abort")(state),
      run: () => resign(table),
    }),
    action(table, "rematch", "New game", {
      icon: "again",
      key: "n",
      when: (state) => inPlay(state) && !isOnline(state),
    }),
    action(table, "review", "Review", {
      icon: "chart",
      key: "v",
      run: () => location.assign(`/games/${table.state.id}/review/`),
    }),
    {
      name: "setup",
      label: (state) => (isMine(state) && !isOnline(state) ? "Options" : "New game"),
      icon: "settings",
      key: "o",
      keyLabel: "Options",
      when: (state) =>
        state.status === "over" ||
        (state.status === "playing" && !(isMine(state) && isOnline(state))),
      run: showSetup,
    },
  ];
}

/**
 * What stands beside the status line: the one or two things most likely to be wanted now.
 * @param {Table} table
 * @param {() => unknown} showSetup
 * @returns {Control[]}
 */
function nextSteps(table, showSetup) {
  const cancel = () => table.act("abort").then(() => table.state.reason && showSetup());
  return [
    action(table, "start", "Start", { primary: true, run: () => table.start() }),
    {
      name: "cancel",
      label: (state) => (isMine(state) ? "Cancel invite" : "Decline"),
      when: (state) => state.status === "waiting" && can("abort")(state),
      run: cancel,
    },
    {
      name: "again",
      label: (state) => (isOnline(state) ? "Rematch" : "New game"),
      key: "n",
      primary: true,
      when: (s) => s.status === "over" && can("rematch")(s) && !s.next && !offerToMe(s),
      enabled: (state) => !isOffering(state, "rematch"),
      run: () => table.act("rematch"),
    },
    action(table, "next", "Next game", {
      when: (state) => state.next,
      run: () => table.open(table.state.next ?? ""),
    }),
    action(table, "accept", "Accept", {
      key: "y",
      keyLabel: "Accept an offer",
      primary: true,
      when: offerToMe,
      run: () => table.act(offerToMe(table.state) ?? ""),
    }),
    action(table, "decline", "Decline", {
      key: "x",
      keyLabel: "Decline an offer",
      when: offerToMe,
    }),
    action(table, "claim", "Claim the win", { primary: true, when: () => claimIn(table) === 0 }),
  ];
}

/**
 * @param {Table} table
 * @param {string} origin
 * @returns {Control[]}
 */
function links(table, origin) {
  return [
    action(table, "share", "Share game", {
      icon: "share",
      when: (state) => state.status !== "waiting",
      run: () => share(`${origin}${location.pathname}`),
    }),
    action(table, "reset_tally", "Reset tally", { icon: "again" }),
    action(table, "give-up", "Resign", {
      icon: "flag",
      when: (state) => !isOnline(state) && can("resign")(state),
      run: () => resign(table),
    }),
    action(table, "block", "Block player", {
      icon: "close",
      when: (state) => opponentOf(state) && isOnline(state),
      run: () => block(opponentOf(table.state)?.name ?? ""),
    }),
  ];
}

/** @param {State} state @param {string} kind */
function isOffering(state, kind) {
  return state.seats.includes(state.offers[kind]);
}

/** @param {Table} table */
async function resign(table) {
  if (await ask("Resign this game?", "It counts as a loss.", "Resign")) table.act("resign");
}

/** @param {string} name */
async function block(name) {
  if (await askToBlock(name).catch(toastError)) toast(`${name} is blocked.`);
}

/**
 * @param {Table} table
 * @param {import("./controls.js").Controls} controls
 * @param {() => unknown} showSetup
 * @param {string} origin The site's address as others can reach it.
 */
export function addButtons(table, controls, showSetup, origin) {
  for (const control of bar(table, showSetup)) controls.add(control);
  for (const control of nextSteps(table, showSetup))
    controls.add({ ...control, place: "next-steps" });
  for (const control of links(table, origin)) controls.add({ ...control, place: "links" });
}
