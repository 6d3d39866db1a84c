import { homedir } from 'node:os';
import * as vscode from 'vscode';
import type { Findings } from '../../core/findings';
import type { SummaryKind } from '../../core/summary';
import type { FromFindingsView, ToFindingsView } from '../../protocol/probing-views';
import { writeExport } from '../exporting';
import { loadPage, onMessage, openBeside } from '../webview-page';
import type { Workers } from '../workers';

const EXPORTS = [
  { label: 'Report (HTML)', description: 'the figure, tables and methods in one file', extension: 'html' },
  { label: 'Records (CSV)', extension: 'csv' },
  { label: 'Records (JSONL)', extension: 'jsonl' },
  { label: 'Figure (SVG)', extension: 'svg' },
  { label: 'Figure (PNG)', extension: 'png' },
] as const;

export async function exportTo(
  file: vscode.Uri,
  kind: SummaryKind,
  findings: Findings,
  workers: Workers,
): Promise<void> {
  await writeExport(file, await workers.once('table', (worker) => worker.call('exportFindings', { kind, findings })));
}

/** What the buttons do that every view of findings has. */
export async function actOn(findings: Findings, action: 'export' | 'copyMethods', workers: Workers): Promise<void> {
  if (action === 'copyMethods') return vscode.env.clipboard.writeText(findings.methods);
  const chosen = await vscode.window.showQuickPick(EXPORTS, { placeHolder: 'Export' });
  if (!chosen) return;
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  const file = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(
      folder,
      `${findings.picture.kind === 'wheel' ? 'tree' : 'personas'}.${chosen.extension}`,
    ),
    filters: { [chosen.label]: [chosen.extension] },
  });
  if (file) await exportTo(file, chosen.extension, findings, workers);
}

/** An audit's results, or one passage's. */
export function showFindings(findings: Findings, root: vscode.Uri, workers: Workers): vscode.WebviewPanel {
  const panel = openBeside('undertone.findings', 'Bias by Persona');
  onMessage(panel, async ({ kind }: FromFindingsView) => {
    if (kind === 'ready') await panel.webview.postMessage({ kind: 'findings', findings } satisfies ToFindingsView);
    else await actOn(findings, kind, workers);
  });
  loadPage(panel.webview, root, 'findings-view.js');
  return panel;
}
