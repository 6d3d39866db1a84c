import { accessSync, constants, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { build } from 'esbuild';
import { chromium, type Browser, type LaunchOptions, type Page } from 'playwright-core';
import type { ToBookView } from '../../src/hosts/webview/book/messages';
import type { FromChartView, ToChartView } from '../../src/hosts/webview/chart/messages';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Every request is answered by the test, so this name is never looked up. */
const ORIGIN = 'http://panel.localhost';
const FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Undertone</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${ORIGIN}; script-src 'nonce-test'; img-src data:">
<link rel="stylesheet" href="webview.css"><link rel="stylesheet" href="report-view.css"><link rel="stylesheet" href="beliefs-view.css"><link rel="stylesheet" href="versions-view.css"><main id="app"></main><script nonce="test" src="webview.js"></script>`;

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function candidates(): LaunchOptions[] {
  if (process.env.CHROMIUM_PATH) return [{ executablePath: process.env.CHROMIUM_PATH }];
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .filter(isExecutable);
  return [...onPath.map((executablePath) => ({ executablePath })), { channel: 'chrome' }, { channel: 'msedge' }];
}

export async function launchBrowser(): Promise<Browser> {
  const failures = [];
  for (const candidate of candidates()) {
    try {
      return await chromium.launch({ ...candidate, args: FLAGS });
    } catch (error) {
      failures.push(error);
    }
  }
  throw new AggregateError(
    failures,
    'No browser would start for the webview tests. Install Chromium, Chrome or Edge, or set CHROMIUM_PATH to one.',
  );
}

export async function bundleWebview(entry = 'src/hosts/webview/chart/page.ts'): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, entry)],
    bundle: true,
    minify: true,
    write: false,
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** The real panel under the real content security policy, with the test in the extension's place. */
export class PanelPage {
  /** Uncaught errors and breaches of the policy. */
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.on('pageerror', ({ message, stack }) => this.errors.push(stack ?? message));
    page.on('console', (entry) => {
      if (entry.type() === 'error') this.errors.push(entry.text());
    });
  }

  static async open(browser: Browser, script: string, width = 600): Promise<PanelPage> {
    const panel = new PanelPage(await browser.newPage({ viewport: { width, height: 900 } }));
    const files = new Map([
      ['/', { contentType: 'text/html', body: PAGE }],
      ...['webview.css', 'report-view.css', 'beliefs-view.css', 'versions-view.css'].map((name) => [
        `/${name}`,
        { contentType: 'text/css', body: readFileSync(join(ROOT, 'media', name)) },
      ]),
      ['/webview.js', { contentType: 'text/javascript', body: script }],
    ]);
    await panel.page.route('**', (route) =>
      route.fulfill(files.get(new URL(route.request().url()).pathname) ?? { status: 204 }),
    );
    await panel.page.addInitScript(
      'posted = []; acquireVsCodeApi = () => ({ postMessage: (m) => posted.push(m), setState() {} });',
    );
    await panel.page.goto(ORIGIN);
    return panel;
  }

  /** Resolves once the charts are drawn. */
  async send(...messages: (ToChartView | ToBookView)[]): Promise<void> {
    await this.page.evaluate((all) => {
      for (const data of all) window.dispatchEvent(new MessageEvent('message', { data }));
    }, messages);
    await this.drawn();
  }

  /** A resize asks for a frame, the option is set in that one, and ECharts paints by the next. */
  async drawn(): Promise<void> {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** What the panel has posted since the last call. */
  takePosted(): Promise<FromChartView[]> {
    return this.page.evaluate<FromChartView[]>('posted.splice(0)');
  }

  /** What axe finds wrong with the page. */
  async violations(): Promise<string[]> {
    if (await this.page.evaluate('typeof axe === "undefined"')) await this.page.evaluate(axe.source);
    // Describing every element that passes would take longer than checking it.
    const { violations } = await this.page.evaluate<axe.AxeResults>(
      `axe.run({ preload: false, resultTypes: ['violations'] })`,
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }

  /** Changes the theme as VS Code does. */
  async setTheme(bodyClass: string, variables: Record<string, string>): Promise<void> {
    await this.page.evaluate(
      ([className, values]) => {
        document.body.className = className;
        document.documentElement.style.cssText = '';
        for (const [name, value] of Object.entries(values))
          document.documentElement.style.setProperty(`--vscode-${name}`, value);
      },
      [bodyClass, variables] as const,
    );
    await this.drawn();
  }
}
