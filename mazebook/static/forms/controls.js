// Lists the controls by the names that the keys' declarations and `fields.py` give them.
//
// A control is a function of two things. `key` is a key as Python's `_describe_field` gives it. `context` has the `id`
// and `describedBy` for the control's input, its `form`, `set(value)` to save a value, `choose(choice, label)` for any
// other choice, `showMessage(text)`, and `createField(key, form)` for a control that holds fields itself.
//
// It returns {element, show(state)}, with the state of `states.js`. It may add a `panel` to stand below it, `open()`,
// `takeFile(file)`, `isWanted(state)` to come first though it is not set, and `showsFaults(state)` to show its own.

import { choiceControl, percentControl, timesTablesControl, truthControl } from "./choices.js";
import { classGroupsControl } from "./class_groups.js";
import { galleryControl } from "./gallery.js";
import { classListControl, questionsControl } from "./list_controls.js";
import { mappingControl } from "./mapping.js";
import {
  colourControl,
  linesControl,
  paragraphControl,
  rangeControl,
  textControl,
  wordsOrNoneControl,
} from "./texts.js";

export const CONTROLS = {
  text: textControl,
  "words-or-none": wordsOrNoneControl,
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
  "class-groups": classGroupsControl,
  questions: questionsControl,
};
