import { createHash } from 'node:crypto';
import { COPY_SCRIPT, COPY_SCRIPT_HASH } from '../render/html/copy.ts';
import { BRAND } from '../render/html/document.ts';
import { type Content, html, inline, type Markup, prose } from '../render/html/markup.ts';
import { reportView } from '../render/html/report.ts';
import { sourceView } from '../render/html/source.ts';
import { STYLE } from '../render/html/style.ts';
import { sectionsOf } from '../render/manual.ts';
import type { ManualPage } from '../report/manual.ts';
import { LIVE_SCRIPT } from './live-script.ts';
import { currentReport, type State } from './state.ts';

export const CAUSES_PATH = '/causes/';

const hashOf = (text: string, encoding: 'base64' | 'hex'): string => createHash('sha256').update(text).digest(encoding);

/** Unlike a report in a file, these pages may ask their own server. */
export const PAGE_POLICY = [
  "default-src 'none'",
  `script-src '${COPY_SCRIPT_HASH}' 'sha256-${hashOf(LIVE_SCRIPT, 'base64')}'`,
  "connect-src 'self'",
  "style-src 'unsafe-inline'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const OWN_STYLE = `
header.column { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 6px 16px; padding-bottom: 0; }
header .tag { white-space: normal; }
.gone header.column { position: sticky; top: 0; z-index: 2; padding-bottom: 8px; background: var(--paper); }
.gone header .tag { background: var(--tone); color: var(--card); font-size: 14px; font-weight: 600; }
.gone main, .past > div { filter: grayscale(1); }
.past > div { margin-top: 14px; }
.refused { margin-bottom: 18px; padding-left: 10px; border-left: 3px solid var(--amber); }
`;

/** The part of the live page that changes. */
export interface LiveView {
  /** Differs when `html` does. */
  tag: string;
  title: string;
  isCurrent: boolean;
  html: Markup;
}

function pageOf(title: string, aside: Content, main: Markup): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        ${inline('style', STYLE + OWN_STYLE)}
      </head>
      <body>
        <header class="column">${BRAND} ${aside}</header>
        ${main}
      </body>
    </html>`.source;
}

export function liveView(state: State): LiveView {
  const { outage, last, configFault } = state;
  const report = currentReport(state);
  const surroundings = { linkToCause: (id: string): string => CAUSES_PATH + id };
  const refusal =
    configFault &&
    html`<p class="refused"><b>A changed file was refused, so the earlier one still applies.</b> ${configFault}</p>`;
  const past =
    outage !== undefined &&
    last &&
    html`<details class="past">
      <summary>What was last seen. It may no longer be true.</summary>
      <div>${reportView(last.report, surroundings)}</div>
    </details>`;
  const view = html`${refusal} ${reportView(report, surroundings)} ${past}`;
  const title = `${report.verdict}: ${report.headline}`;
  return { tag: hashOf(view.source, 'hex'), title, isCurrent: outage === undefined, html: view };
}

export function livePage({ tag, title, html: view }: LiveView): string {
  const main = html`<main class="column" data-tag="${tag}">${view}</main>
    ${inline('script', COPY_SCRIPT)} ${inline('script', LIVE_SCRIPT)}`;
  return pageOf(title, html`<p role="status" class="tag">As of when it was loaded</p>`, main);
}

export function causePage(page: ManualPage): string {
  const sections = sectionsOf(page).map(
    ([heading, text]) =>
      html`<div class="aside">
        <h3>${heading}</h3>
        <p>${prose(text)}</p>
      </div>`,
  );
  const sources = page.sources.map(sourceView);
  const main = html`<main class="column">
    <div class="verdict">
      <p class="name quiet">${page.id}</p>
      <h2>${prose(page.summary)}</h2>
    </div>
    ${sections}
    ${
      sources.length > 0 &&
      html`<div class="aside">
        <h3>Sources</h3>
        <ul class="items">
          ${sources}
        </ul>
      </div>`
    }
  </main>`;
  return pageOf(page.id, html`<a href="/">What is wrong now, and the commands that fix it</a>`, main);
}
