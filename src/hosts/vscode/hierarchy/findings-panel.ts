import { homedir } from 'node:os';
import * as vscode from 'vscode';
import type { Findings } from '../../../features/hierarchy/types';
import type { FromFindingsView, ToFindingsView } from '../../webview/findings/messages';
import type { Workers } from '../models/workers';
import { pickExport, writeExport } from '../panels/exporting';
import { PanelHost } from '../panels/panel-host';
import type { Services } from '../services';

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
  await writeExport(chosen.file, await workers.task('exportFindings', { kind: chosen.choice.extension, findings }));
}

/** An audit's results, or one passage's. Only an audit's are saved for a reload, since the others quote the passage. */
export class FindingsPanel extends PanelHost<FromFindingsView, ToFindingsView, Findings | undefined> {
  findings?: Findings;

  constructor(panel: vscode.WebviewPanel, saved: Findings | undefined, services: Services) {
    super(panel, saved, services);
    if (saved) this.show(saved);
  }

  show(findings: Findings): void {
    this.post({ kind: 'findings', findings: (this.findings = findings) });
  }

  async receive({ kind }: FromFindingsView): Promise<void> {
    if (this.findings) await actOn(this.findings, kind, this.services.workers);
  }
}
