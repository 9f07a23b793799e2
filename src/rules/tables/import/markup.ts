import { decodeHTMLStrict } from 'entities/decode';
import { fromPortableDice } from '../portable-dice.ts';
import { IMPORT_LIMITS } from './draft.ts';

const EMPHASIS = /(?<![\p{L}\d*_])(\*{1,3}|_{1,3}|~~|==|\|\|)(?=[^\s*_])(.*?[^\s*_])\1(?![\p{L}\d*_])/gu;
const ROLLER = /^`dice(?:[-+]|-mod)?: *(.+?)`$/;
const ROLLED_TABLE = /^(\d*)d? ?\[\[([^\]]+)\]\]/;

export function withoutEmphasis(text: string): string {
  return text.replace(EMPHASIS, '$2').replace(EMPHASIS, '$2');
}

/** The words of some Markdown, with Obsidian's rollers as our own marks. HTML tags stay text. */
export function fromMarkdown(text: string): string {
  if (text.length > IMPORT_LIMITS.cell * 6 || !/[\\`*_~=|[<&]/.test(text)) return text;
  // As entities, escaped marks and the insides of code are safe from the steps that follow.
  const protectedText = text.replace(/\\([!-/:-@[-`{-~])|`[^`]+`/g, (whole, mark?: string) =>
    asEntities(mark ?? fromCode(whole.replaceAll('\\|', '|'))),
  );
  const linked = protectedText
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/\[\[[^[\]]+?(?:\||&#124;)([^[\]]+)\]\]/g, '$1')
    .replace(/\[\[[^[\]^]*\^([^[\]]+)\]\]/g, '[[$1]]')
    .replace(/!?\[([^[\]]+)\]\((?:[^()\s]|\([^()\s]*\))+\)/g, '$1');
  return decodeHTMLStrict(withoutEmphasis(linked));
}

function asEntities(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function fromCode(code: string): string {
  const formula = ROLLER.exec(code)?.[1];
  if (!formula) return code;
  const [, count, link] = ROLLED_TABLE.exec(formula) ?? [];
  if (link) return `${Number(count) > 1 ? `${count} × ` : ''}[[${link.split('^').at(-1)}]]`;
  return `[[${fromPortableDice(formula.split('|')[0] as string)}]]`;
}

const TAG = /<\/?[a-z][^<>]*>|<!--[^<>]*-->/gi;
const BREAK = /<\/?(?:p|br|div|li|tr|td|h\d)\b[^<>]*>/gi;

/** The words of some HTML. */
export function fromHtml(html: string): string {
  return decodeHTMLStrict(html.replace(BREAK, ' ').replace(TAG, ''));
}

/** The source of a web page's tables and lists, as the text that copying them would give. */
export function fromHtmlSource(text: string): string | undefined {
  if (!/^\s*</.test(text) || !/<\/(?:table|ol|ul)>/i.test(text)) return undefined;
  const body = text
    .replace(/&(?:nbsp|[nm]dash|minus|#\d{3,});/g, (entity) => decodeHTMLStrict(entity))
    .replace(/\s+/g, ' ')
    .replace(/<(head|script|style)\b.*?(?:<\/\1>|$)/gi, '')
    .replace(/<(?:h\d|caption)\b[^<>]*>/gi, '\n\n# ')
    .replace(/<li\b[^<>]*>/gi, '\n- ')
    .replace(/<tr\b[^<>]*>/gi, '\n|')
    .replace(/<\/t[dh]>/gi, '|')
    .replace(/<\/(?:table|ol|ul|h\d|caption)>/gi, '\n\n');
  return body.replace(BREAK, ' ').replace(TAG, '');
}
