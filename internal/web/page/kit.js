// What every view is built from, under one name. None of it knows about games.

export { h } from "preact";
export { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
export * from "./core/api.js";
export * from "./core/day.js";
export * from "./core/news.js";
export * from "./core/route.js";
export * from "./core/storage.js";
export * from "./core/words.js";
export * from "./kit/actions.js";
export * from "./kit/fields.js";
export * from "./kit/hooks.js";
export * from "./kit/icons.js";
export * from "./kit/layout.js";
export * from "./kit/taps.js";
