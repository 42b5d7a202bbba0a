/** The server's shapes, for checking only. `make lint-js` generates them from OpenAPI. */

import type * as api from "../../.cache/openapi.js";

export type * from "../../.cache/openapi.js";

type Shape = api.components["schemas"][keyof api.components["schemas"]];

/** A socket's message, by its `type`. */
export type Message<Type extends string = string> = Extract<Shape, { type: Type }>;

/** "/games/{game_id}/join" becomes the type of `/games/${id}/join`. */
type Filled<Path> = Path extends `${infer Head}{${string}}${infer Tail}`
  ? `${Head}${string}${Filled<Tail>}`
  : Path;

type WithoutQuery<Path> = Path extends `${infer Head}?${string}` ? Head : Path;

type Same<A, B> = [A, B] extends [B, A] ? true : false;

type Call<Method extends string, Path extends string> = {
  [Known in keyof api.paths]: Same<Filled<Known>, `/api/v1${WithoutQuery<Path>}`> extends true
    ? NonNullable<api.paths[Known][Lowercase<Method> & keyof api.paths[Known]]>
    : never;
}[keyof api.paths];

type Json<Part> = Part extends { content: { "application/json": infer Value } } ? Value : undefined;

/** A path that the API does not have, with this method, is an error. */
export type KnownPath<Method extends string, Path extends string> = [Call<Method, Path>] extends [
  never,
]
  ? never
  : Path;

export type Body<Method extends string, Path extends string> =
  Call<Method, Path> extends { requestBody?: infer Part } ? Json<Part> : never;

export type Reply<Method extends string, Path extends string> =
  Call<Method, Path> extends { responses: infer All }
    ? Json<All[keyof All & (200 | 201 | 204)]>
    : never;
