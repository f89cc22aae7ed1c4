// What the buttons over a text area type for someone who knows no Markdown. Pressing one again takes its marks away.

function type(area, start, end, text) {
  area.focus();
  area.setSelectionRange(start, end);
  // Though old, this is the only way to type that the browser's own Undo can take back.
  document.execCommand("insertText", false, text);
}

export function markWords(area, mark) {
  const { value } = area;
  let { selectionStart: start, selectionEnd: end } = area;
  while (start < end && /\s/.test(value[start])) start += 1; // Marks must touch their words.
  while (start < end && /\s/.test(value[end - 1])) end -= 1;
  const words = value.slice(start, end);
  const isMarked = value.slice(0, start).endsWith(mark) && value.startsWith(mark, end);
  if (isMarked) type(area, start - mark.length, end + mark.length, words);
  else type(area, start, end, mark + words + mark);
  const from = start + (isMarked ? -mark.length : mark.length);
  area.setSelectionRange(from, from + words.length);
}

export function markLines(area, mark) {
  const { value, selectionStart, selectionEnd } = area;
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end).split("\n");
  const isMarked = lines.every((line) => line.startsWith(mark));
  const bare = lines.map((line) => line.replace(/^(#+|-) /, ""));
  type(area, start, end, bare.map((line) => (isMarked ? line : mark + line)).join("\n"));
}

export function insertBlock(area, text) {
  const end = `${area.value}\n`.indexOf("\n", area.selectionEnd);
  type(area, end, end, `${end ? "\n\n" : ""}${text}\n`);
}

export function imageMarkdown(name) {
  const words = name.replace(/\.\w+$/, "").replaceAll(/[-_[\]\\*]+/g, " ");
  return `![${words}](${/[ ()]/.test(name) ? `<${name}>` : name})`;
}
