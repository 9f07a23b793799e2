/** Keeps text from being taken for Markdown, HTML, or Obsidian's math, tags, highlights and comments. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/[\\*_[\]|$~]|(?<!&)#|=(?==)|(?<==)=|%(?=%)|(?<=%)%|^\(/g, '\\$&')
    .replace(/[`│║]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll('<', '&lt;');
}
