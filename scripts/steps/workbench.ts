import type { FrameLocator, Page } from 'playwright-core';

const LIST_MS = 1200;

/** Types into the palette and takes its first row. */
export async function quickOpen(page: Page, text: string): Promise<void> {
  await page.keyboard.press('F1');
  await choose(page, text);
}

/** The same in a list that is open, or about to be. */
export async function choose(page: Page, text: string): Promise<void> {
  await page.locator('.quick-input-box input').fill(text);
  await page.waitForTimeout(LIST_MS);
  await page.keyboard.press('Enter');
}

export function webviewOf(page: Page): FrameLocator {
  return page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
}

/** Matches once the book's view has a chart, and nothing left to read. */
export const BOOK_IS_READ = '#app:not(:has(.progress.busy)) .plot svg';

export async function bookIsRead(page: Page, timeout: number): Promise<void> {
  await webviewOf(page).locator(BOOK_IS_READ).waitFor({ timeout });
}
