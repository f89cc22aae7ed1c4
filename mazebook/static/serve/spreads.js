// Works out which pages lie open together, and what they are called. A place is `{part, number}`.

/**
 * Returns every spread of a document, in order, as `{part, leaves, isBound}`. A leaf is a page with its place and side.
 * In a bound part, page 1 lies alone on the right, and each even page faces the next.
 */
export function spreadsOf(parts, areFacing) {
  return parts.flatMap((part) => {
    const isBound = areFacing && part.spreads;
    const spreads = [];
    for (const [index, page] of part.pages.entries()) {
      const side = isBound ? ["right", "left"][index % 2] : "alone";
      if (side !== "right" || index === 0) spreads.push({ part, isBound, leaves: [] });
      spreads.at(-1).leaves.push({ ...page, part: part.name, number: index + 1, side });
    }
    return spreads;
  });
}

export const keyOf = (place) => `${place.part}/${place.number}`;

/** Returns the index of the spread that holds a place. Failing that, takes the last of its part, or the very first. */
export function indexOf(spreads, place) {
  const isBefore = (spread) => spread.part.name === place?.part && spread.leaves[0].number <= place.number;
  return Math.max(0, spreads.findLastIndex(isBefore));
}

/** Returns where a page has gone after a change. It goes with its first maze, if it has one. */
export function placeAfterChange(spreads, leaf) {
  const maze = leaf.mazes?.[0];
  if (!maze) return leaf;
  const isSame = (other) => other.number === maze.number && other.pupil === maze.pupil;
  const found = spreads
    .flatMap((spread) => spread.leaves)
    .filter((other) => other.part === leaf.part && other.kind === leaf.kind && other.mazes.some(isSame));
  return found.find((other) => other.number === leaf.number) ?? found[0] ?? leaf;
}

/** Returns whether a page comes from a Markdown file, or from one group of its mazes. */
export function comesFrom(leaf, file, group) {
  if (group === undefined || group === null) return leaf.file === file || leaf.mazes.some((m) => m.file === file);
  return leaf.mazes.some((maze) => maze.file === file && maze.group === group);
}

/** Returns the name of some pages, such as "Cover", "Pages 2–3" or "Key, page 1". */
export function nameOf(part, numbers) {
  if (part === "cover") return numbers[0] > 1 ? `Cover, page ${numbers[0]}` : "Cover";
  const pages = `${numbers.length > 1 ? "Pages" : "Page"} ${numbers.join("–")}`;
  return part === "key" ? `Key, ${pages.toLowerCase()}` : pages;
}

export const numbersOf = (spread) => spread.leaves.map((leaf) => leaf.number);

/** Returns a page in words, for those who cannot see it. */
export function altOf(leaf) {
  const name = nameOf(leaf.part, [leaf.number]);
  return leaf.label && leaf.label !== name ? `${name}: ${leaf.label}` : name;
}
