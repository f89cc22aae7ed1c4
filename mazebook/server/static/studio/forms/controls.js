// Lists the controls by the names that the keys' declarations and the server give them.
//
// A control is a function of two things. `key` is a key as the server's `_describe_field` gives it. `context` has the
// `id` and `describedBy` for the control's input, its `form`, `set(value)` to save a value, and `showMessage(text)`.
//
// It returns {element, show(state)}, and may add a `panel` to stand below it, `open()` and `takeFile(file)`. The state
// is made by `stateOfKey` in form.js.

import { choiceControl, percentControl, timesTablesControl, truthControl } from "./choices.js";
import { galleryControl } from "./gallery.js";
import { classListControl, questionsControl } from "./lists.js";
import { mappingControl } from "./mapping.js";
import { colourControl, linesControl, paragraphControl, rangeControl, textControl } from "./texts.js";

export const CONTROLS = {
  text: textControl,
  paragraph: paragraphControl,
  lines: linesControl,
  colour: colourControl,
  range: rangeControl,
  choice: choiceControl,
  truth: truthControl,
  share: percentControl,
  tables: timesTablesControl,
  mapping: mappingControl,
  gallery: galleryControl,
  level: galleryControl,
  shapes: galleryControl,
  pairs: galleryControl,
  "class-list": classListControl,
  questions: questionsControl,
};
