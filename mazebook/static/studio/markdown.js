// Types Markdown into a text area for someone who knows none. Pressing a button again takes its marks away.

function replaceRange(area, start, end, text) {
  area.focus();
  area.setSelectionRange(start, end);
  // This call is old, but it is the only way to type that the browser's own Undo can take back.
  document.execCommand("insertText", false, text);
}

/** Put a mark such as `**` on both sides of the selected words, or take it away if it is there. */
export function toggleWordMark(area, mark) {
  const { value } = area;
  let { selectionStart: start, selectionEnd: end } = area;
  // Marks must touch their words, so spaces at either end are left outside.
  while (start < end && /\s/.test(value[start])) start += 1;
  while (start < end && /\s/.test(value[end - 1])) end -= 1;
  const words = value.slice(start, end);
  const isMarked = value.slice(0, start).endsWith(mark) && value.startsWith(mark, end);
  if (isMarked) replaceRange(area, start - mark.length, end + mark.length, words);
  else replaceRange(area, start, end, mark + words + mark);
  const newStart = isMarked ? start - mark.length : start + mark.length;
  area.setSelectionRange(newStart, newStart + words.length);
}

/** Put a mark such as `- ` before each selected line, in place of any other, or take it away if all have it. */
export function toggleLineMark(area, mark) {
  const { value, selectionStart, selectionEnd } = area;
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end).split("\n");
  const newMark = lines.every((line) => line.startsWith(mark)) ? "" : mark;
  replaceRange(area, start, end, lines.map((line) => newMark + line.replace(/^(#+|-) /, "")).join("\n"));
}

/** Insert text as a paragraph of its own, after the line that the caret is in. */
export function insertParagraph(area, text) {
  const lineEnd = `${area.value}\n`.indexOf("\n", area.selectionEnd);
  replaceRange(area, lineEnd, lineEnd, lineEnd ? `\n\n${text}\n` : `${text}\n`);
}

/** Return the Markdown that shows a picture, with the words of its file name as its description. */
export function imageMarkdown(name) {
  const description = name.replace(/\.\w+$/, "").replaceAll(/[-_[\]\\*]+/g, " ");
  const target = /[ ()]/.test(name) ? `<${name}>` : name;
  return `![${description}](${target})`;
}
