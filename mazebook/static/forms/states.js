// Works out what one key's field shows, from a scope and from what `field_values` gave for that scope.

import { translateText } from "./finished_text.js";

const translateLevels = (labels) =>
  Object.fromEntries(Object.entries(labels).map(([level, label]) => [level, translateText(label)]));

export function stateOfKey(name, { keys, inherited }, reading) {
  const isSet = (keys[name] ?? "") !== "";
  const isInherited = reading.inherited.includes(name);
  const inheritedValue = isInherited ? inherited[name] : undefined;
  return {
    isSet,
    isInherited,
    /** The value as it stands in the file, or in the file that it is inherited from. */
    typed: isSet ? keys[name] : inheritedValue,
    /** The value as {items, isRamp, names}. It is null if the value is refused, and undefined if there is none. */
    read: reading.values[name],
    /** The only choices that suit the kind of puzzle, or null if all do. */
    allowed: name === "grid" ? reading.grids : null,
    /** The label of each choice, by its value, where that depends on the kind of puzzle. */
    choiceLabels: name === "difficulty" ? translateLevels(reading.levels) : {},
    /** What holds while the key is not set, where that depends on other keys. */
    usual: reading.usual[name],
    /** A sentence that says how many chapters, sections or groups have a value of their own. */
    overruled: translateText(reading.overruled[name]),
    unusedReason: reading.unused[name],
    /** A list as {rows, problems, repeats, file, note, isSample}. The groups of pupils have the class list here. */
    table: reading.tables[name === "groups" ? "pupils" : name],
    /** Each group of pupils, as {name, pupils, keys, inherited, reading, problem}. */
    classGroups: reading.classGroups,
  };
}
