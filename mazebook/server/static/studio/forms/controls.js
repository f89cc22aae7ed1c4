// The controls, by the names that spec/keys/ and the server give them.
// Each is `(key, context) => {element, show(state), panel?, open?, takeFile?}`, and calls `context.set(value)`.

import { choice, share, tables, truth } from "./choices.js";
import { gallery } from "./gallery.js";
import { classList, questions } from "./lists.js";
import { mapping } from "./mapping.js";
import { colour, lines, paragraph, range, text } from "./texts.js";

export const CONTROLS = {
  text,
  paragraph,
  lines,
  colour,
  range,
  choice,
  truth,
  share,
  tables,
  mapping,
  gallery,
  level: gallery,
  shapes: gallery,
  pairs: gallery,
  "class-list": classList,
  questions,
};
