import { html, type Markup } from './markup.ts';

/** A source of a manual page, as an item of a list. A rule file may give any text, such as `javascript:…`. */
export function sourceView(url: string): Markup {
  if (!/^https?:\/\/\S+$/i.test(url)) return html`<li>${url}</li>`;
  return html`<li><a href="${url}" target="_blank" rel="noreferrer">${url.replace('https://', '')}</a></li>`;
}
