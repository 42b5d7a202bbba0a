/** What a player can do besides moving. The server's `can` and `allows` decide what is offered. */

import { gettext, pgettext } from "../i18n.js";
import { askToBlock } from "../lobby/block.js";
import { ask, toast, toastError } from "../notify.js";
import { goTo } from "../taps.js";
import { claimIn, isOnline, isOwnOffline, offerToMe, opponentOf } from "./facts.js";
import { share } from "./share.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./setup.js").Setup} Setup */
/** @typedef {import("./controls.js").Control} Control */

/** @param {string} action @returns {(state: State) => boolean} */
const can = (action) => (state) => state.can.includes(action);

/** @param {string} action @returns {(state: State) => boolean} Now, or later in this game. */
const allows = (action) => (state) => state.allows.includes(action);

/** @param {string} kind @returns {(state: State) => boolean} One on offer to us has Accept. */
const mayOffer = (kind) => (state) => can(kind)(state) && !state.offers[kind];

/** @param {State} state */
const isMine = (state) => state.seats.length > 0;

/**
 * @param {Table} table
 * @param {import("./table.js").Action} name
 * @param {string} label
 * @param {Partial<Control>} rest
 * @returns {Control}
 */
function action(table, name, label, rest) {
  return { name, label, when: can(name), run: () => table.act(name), ...rest };
}

/**
 * @param {Table} table
 * @param {Setup} setup
 * @returns {Control[]}
 */
function bar(table, setup) {
  /** @param {State} state */
  const inPlay = (state) => isMine(state) && state.status === "playing";
  return [
    action(table, "undo", gettext("Undo"), {
      icon: "undo",
      key: "u",
      repeats: true,
      when: allows("undo"),
      enabled: can("undo"),
    }),
    action(table, "redo", gettext("Redo"), {
      icon: "redo",
      key: "r",
      repeats: true,
      when: allows("redo"),
      enabled: can("redo"),
    }),
    action(table, "peek", gettext("Peek"), {
      icon: "eye",
      key: "p",
      when: allows("peek"),
      enabled: can("peek"),
    }),
    action(table, "call", gettext("Call cheat"), {
      icon: "alert",
      key: "a",
      when: allows("call"),
      enabled: can("call"),
    }),
    action(table, "takeback", gettext("Take back"), {
      icon: "undo",
      key: "t",
      when: allows("takeback"),
      enabled: mayOffer("takeback"),
    }),
    action(table, "draw", gettext("Offer draw"), {
      icon: "equal",
      key: "d",
      when: (s) => can("draw")(s) || (inPlay(s) && s.declined.includes("draw")),
      enabled: mayOffer("draw"),
    }),
    action(table, "abort", gettext("Abort"), {
      icon: "close",
      when: (s) => inPlay(s) && isOnline(s) && can("abort")(s),
    }),
    action(table, "resign", gettext("Resign"), {
      icon: "flag",
      key: "q",
      when: (state) => isOnline(state) && can("resign")(state) && !can("abort")(state),
      run: () => resign(table),
    }),
    action(table, "rematch", gettext("New game"), {
      icon: "again",
      key: "n",
      when: (state) => inPlay(state) && can("rematch")(state),
    }),
    {
      name: "review",
      label: pgettext("verb", "Review"),
      when: can("review"),
      icon: "chart",
      key: "v",
      run: () => goTo(`/games/${table.state.id}/review/`),
    },
    {
      name: "setup",
      label: (state) => (isOwnOffline(state) ? gettext("Options") : gettext("New game")),
      icon: "settings",
      key: "o",
      keyLabel: gettext("Options"),
      when: (state) =>
        state.status === "over" ||
        (state.status === "playing" && !(isMine(state) && isOnline(state))),
      expanded: () => (isOwnOffline(table.state) ? setup.isOpen : null),
      run: () => setup.show(),
    },
  ];
}

/**
 * What stands beside the status line: the one or two things most likely to be wanted now.
 * @param {Table} table
 * @param {Setup} setup
 * @returns {Control[]}
 */
function nextSteps(table, setup) {
  const cancel = async () => {
    await table.act("abort");
    if (table.state.reason) await setup.show();
  };
  return [
    {
      name: "start",
      label: pgettext("verb", "Start"),
      when: can("start"),
      primary: true,
      run: () => table.start(),
    },
    {
      name: "cancel",
      label: (state) => (isMine(state) ? gettext("Cancel invite") : gettext("Decline")),
      when: (state) => state.status === "waiting" && can("abort")(state),
      run: cancel,
    },
    {
      name: "again",
      label: (state) => (isOnline(state) ? gettext("Rematch") : gettext("New game")),
      key: "n",
      primary: true,
      when: (s) => s.status === "over" && can("rematch")(s) && !s.next && !offerToMe(s),
      enabled: mayOffer("rematch"),
      run: () => table.act("rematch"),
    },
    {
      name: "next",
      label: gettext("Next game"),
      when: (state) => state.next,
      run: () => table.open(table.state.next ?? ""),
    },
    // Accept comes last, where Rematch was, since a late tap on that one means yes.
    {
      name: "decline",
      label: gettext("Decline"),
      key: "x",
      keyLabel: gettext("Decline an offer"),
      answers: true,
      when: offerToMe,
      run: () => table.answer("decline"),
    },
    {
      name: "accept",
      label: gettext("Accept"),
      key: "y",
      keyLabel: gettext("Accept an offer"),
      primary: true,
      answers: true,
      when: offerToMe,
      run: () => {
        const kind = offerToMe(table.state);
        return kind && table.answer(kind);
      },
    },
    action(table, "claim", gettext("Claim the win"), {
      primary: true,
      when: () => claimIn(table) === 0,
    }),
  ];
}

/**
 * @param {Table} table
 * @param {string} origin
 * @returns {Control[]}
 */
function links(table, origin) {
  return [
    {
      name: "share",
      label: gettext("Share game"),
      icon: "share",
      when: (state) => state.status !== "waiting",
      run: () => share(`${origin}${location.pathname}`),
    },
    action(table, "reset_tally", gettext("Reset tally"), {
      icon: "again",
      enabled: mayOffer("reset_tally"),
    }),
    {
      name: "give-up",
      key: "q",
      label: gettext("Resign"),
      icon: "flag",
      when: (state) => !isOnline(state) && can("resign")(state),
      run: () => resign(table),
    },
    {
      name: "block",
      label: gettext("Block player"),
      // Whoever may both accept and decline an invite was challenged by name.
      when: (state) => can("block")(state) || (can("join")(state) && can("abort")(state)),
      icon: "close",
      run: () => block(opponentOf(table.state)?.name ?? ""),
    },
  ];
}

/** @param {Table} table */
async function resign(table) {
  const { id, scored } = table.state;
  const effect = scored
    ? gettext("It counts as a loss.")
    : gettext("The game ends, and is not scored.");
  const agreed = await ask(gettext("Resign this game?"), effect, gettext("Resign"));
  if (agreed && table.state.id === id) await table.act("resign");
}

/** @param {string} name */
async function block(name) {
  if (await askToBlock(name).catch(toastError)) toast(gettext("%(name)s is blocked.", { name }));
}

/**
 * @param {Table} table
 * @param {import("./controls.js").Controls} controls
 * @param {Setup} setup
 * @param {string} origin The site's address as others can reach it.
 */
export function addButtons(table, controls, setup, origin) {
  for (const control of bar(table, setup)) controls.add(control);
  for (const control of nextSteps(table, setup)) controls.add({ ...control, place: "next-steps" });
  for (const control of links(table, origin)) controls.add({ ...control, place: "links" });
}
