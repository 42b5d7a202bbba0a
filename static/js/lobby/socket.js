/** The page's one lobby socket, shared by challenges, quick match and the lobby's lists. */

import { api } from "../api.js";
import { Socket } from "../socket.js";

const PING_MS = 10_000;

/** @type {Socket | undefined} */
let socket;
/** @type {[type: string, listener: (message: any) => void][]} */
const listeners = [];

/**
 * @template {import("schemas").Message["type"] | "open"} Type
 * @param {Type} type A message type, or "open" for each new connection.
 * @param {(message: import("schemas").Message<Type>) => void} listener
 */
export function onLobby(type, listener) {
  listeners.push([type, listener]);
}

/** @param {{type: string}} message */
function dispatch(message) {
  for (const [type, listener] of listeners) if (type === message.type) listener(message);
}

export function lobbySocket() {
  socket ??= new Socket("/ws/lobby/", PING_MS, {
    onMessage: dispatch,
    onOpen: () => dispatch({ type: "open" }),
  });
  return socket;
}

/** The viewer's name, or "" for a visitor who has not played yet. */
export function playerName() {
  return document.body.dataset.player ?? "";
}

/** @param {string} name Who the server says we are, now that we have played. */
export function setPlayerName(name) {
  if (name === playerName()) return;
  document.body.dataset.player = name;
  socket?.reconnect();
  lobbySocket();
}

/** Makes a visitor a guest. */
export async function becomePlayer() {
  setPlayerName((await api("POST", "/session")).name);
}
