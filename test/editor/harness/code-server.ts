import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { chromiumPath } from './code-server-install';
import { spawnServer, type ServerOptions } from './code-server-process';

const PAGE_TIMEOUT_MS = 120_000;
const SUITE_TIMEOUT_MS = 30 * 60_000;
const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];
const WORKBENCH_CHATTER =
  /connection token|^Creating a socket|^\[reconnection-grace|^\[Service Worker|additional builtin extensions|\[DEP0040\]/;

export interface CodeServerOptions extends ServerOptions {
  /** The folder to open. */
  readonly workspace: string;
  /** An extension to run from its folder, without installing it. */
  readonly developmentPath?: string;
  /** In CSS pixels; 1280 by 800 by default. */
  readonly viewport?: { width: number; height: number };
  /** 2 gives sharp screenshots. */
  readonly deviceScaleFactor?: number;
}

export interface CodeServer {
  /** Blank until `open` or `runSuite`. A webview is `frameLocator('iframe.webview.ready').frameLocator('#active-frame')`. */
  readonly page: Page;
  /** Loads the workbench, restarting its extensions, and waits to see `file` (absolute, or within the workspace). */
  open(file?: string): Promise<void>;
  /** Runs a module that exports `run()` in the extension host, and returns its exit code. Needs `developmentPath`. */
  runSuite(testsPath: string): Promise<number>;
  /** Ends the browser and the server, and deletes the profile. */
  stop(): Promise<void>;
}

/**
 * Starts a real VS Code workbench with a clean profile, in headless Chromium.
 *
 * @example
 * const editor = await startCodeServer({ workspace, vsix, settings: { 'workbench.colorTheme': 'Light Modern' } });
 * try {
 *   await editor.open('novel.md');
 *   await editor.page.screenshot({ path: 'novel.png' });
 * } finally {
 *   await editor.stop();
 * }
 */
export async function startCodeServer(options: CodeServerOptions): Promise<CodeServer> {
  const executablePath = chromiumPath();
  const folder = await mkdtemp(join(tmpdir(), 'undertone-server-'));
  const cleanups: (() => void | Promise<void>)[] = [() => rm(folder, { recursive: true, force: true, maxRetries: 5 })];
  const stop = async (): Promise<void> => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  };
  try {
    const { host, kill } = await spawnServer(folder, options);
    cleanups.push(kill);
    const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
    cleanups.push(() => browser.close().catch(() => undefined));
    const { viewport = { width: 1280, height: 800 }, deviceScaleFactor } = options;
    const page = await browser.newPage({ viewport, deviceScaleFactor, locale: 'en-US' });
    page.setDefaultNavigationTimeout(PAGE_TIMEOUT_MS);

    const load = async (paths: Record<string, string | undefined>): Promise<void> => {
      const payload = Object.entries({ extensionDevelopmentPath: options.developmentPath, ...paths }).flatMap(
        ([key, path]) => (path === undefined ? [] : [[key, `vscode-remote://${host}${pathToFileURL(path).pathname}`]]),
      );
      const query = new URLSearchParams({ folder: resolve(options.workspace), payload: JSON.stringify(payload) });
      await page.goto(`http://${host}/?${query.toString()}`);
    };
    return {
      page,
      stop,
      async open(file) {
        await load({ openFile: file && resolve(options.workspace, file) });
        await page.waitForSelector(file ? '.editor-instance .view-line' : '.statusbar-item', {
          timeout: PAGE_TIMEOUT_MS,
        });
      },
      runSuite: (testsPath) => exitCodeOf(page, () => load({ extensionTestsPath: testsPath })),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function exitCodeOf(page: Page, startSuite: () => Promise<void>): Promise<number> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<number>((resolveCode, reject) => {
      const failWith = (message: string) => (): void => {
        reject(new Error(message));
      };
      timer = setTimeout(failWith('The editor suite did not finish in time.'), SUITE_TIMEOUT_MS);
      page.on('crash', failWith('The browser crashed.')).on('close', failWith('The browser closed.'));
      Promise.all([
        page.exposeFunction('codeAutomationExit', resolveCode),
        page.exposeFunction('codeAutomationLog', relay),
      ])
        .then(startSuite)
        .catch(reject);
    });
  } finally {
    clearTimeout(timer);
  }
}

/** Shows what tests and extensions write to the console. */
function relay(_level: string, parts: unknown[]): void {
  if (!WORKBENCH_CHATTER.test(String(parts[0]))) console.log(...parts);
}
