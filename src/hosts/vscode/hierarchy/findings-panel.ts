import { homedir } from 'node:os';
import * as vscode from 'vscode';
import type { Findings } from '../../../features/hierarchy/types';
import type { FromFindingsView, ToFindingsView } from '../../webview/findings/messages';
import type { Workers } from '../models/workers';
import { pickExport, writeExport } from '../panels/exporting';
import { loadPage, onMessage, openBeside } from '../panels/webview-page';

const EXPORTS = [
  { label: 'Report (HTML)', description: 'the figure, tables and methods in one file', extension: 'html' },
  { label: 'Records (CSV)', extension: 'csv' },
  { label: 'Records (JSONL)', extension: 'jsonl' },
  { label: 'Figure (SVG)', extension: 'svg' },
  { label: 'Figure (PNG)', extension: 'png' },
] as const;

/** What the buttons do that every view of findings has. */
export async function actOn(findings: Findings, action: 'export' | 'copyMethods', workers: Workers): Promise<void> {
  if (action === 'copyMethods') return vscode.env.clipboard.writeText(findings.methods);
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  const chosen = await pickExport(EXPORTS, folder, () => (findings.picture.kind === 'wheel' ? 'tree' : 'personas'));
  if (!chosen) return;
  const request = { kind: chosen.kind.extension, findings };
  await writeExport(chosen.file, await workers.once('table', (worker) => worker.call('exportFindings', request)));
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
