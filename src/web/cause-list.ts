import { groupBy } from '../base/collections.ts';
import { manualPages } from '../engine/wording/manual.ts';
import { html, type Markup, prose } from '../render/html/markup.ts';
import { sourceView } from '../render/html/source.ts';
import { sectionsOf } from '../render/manual.ts';
import type { ManualPage } from '../report/manual.ts';
import type { Catalogue } from '../rules/kit/rule.ts';
import type { Replies } from './protocol.ts';

function causeView(page: ManualPage): Markup {
  const { id, summary, sources } = page;
  return html`<details class="cause" id="cause-${id}">
    <summary data-cause="${id}"><span class="name">${id}</span> <span>${prose(summary)}</span></summary>
    <div>
      ${sectionsOf(page).map(([heading, text]) => html`<p><b>${heading}.</b> ${prose(text)}</p>`)}
      <ul>
        ${sources.map(sourceView)}
      </ul>
      <p><button type="button" aria-live="polite" data-link="${id}" data-copy>Copy a link to this cause</button></p>
    </div>
  </details>`;
}

function familiesView(pages: readonly ManualPage[]): Markup {
  return html`${[...groupBy(pages, ({ family }) => family)].map(
    ([family, members]) =>
      html`<section>
        <h3>${family}</h3>
        ${members.map(causeView)}
      </section>`,
  )}`;
}

/** All causes by family or, for a search, those that fit with the best first. */
export async function causeList(catalogue: Catalogue, words: string): Promise<Replies['causes']> {
  if (words.trim() === '') {
    const pages = manualPages(catalogue);
    return { html: familiesView(pages).source, count: pages.length };
  }
  const hits = (await import('../engine/wording/search.ts')).searchManual(catalogue, words);
  return { html: html`<section>${hits.map(causeView)}</section>`.source, count: hits.length };
}
