import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../../base/errors';
import { BIAS_CAVEAT, PERSONA_GROUPS, personasOf } from '../../../features/hierarchy/personas';
import type { Findings } from '../../../features/hierarchy/types';
import { MAX_PASSAGE_LENGTH } from '../../../models/generator';
import type { ParametersOf, GeneratorMethods } from '../../rpc/methods';
import { argumentOf, writingPlace, type WritingServices } from '../command-place';
import type { Workers } from '../models/workers';
import { readSettings } from '../settings';
import { itemOf, loadTable, pickColumn, pickTable } from '../tables/table-file';
import { showFindings } from './findings-panel';

type Subject = ParametersOf<GeneratorMethods['personas']>['subject'];

/** The commands that ask a writer as one persona after another. */
export class Personas {
  latest?: { readonly panel: vscode.WebviewPanel; readonly findings: Findings };

  constructor(private readonly services: WritingServices & { readonly root: vscode.Uri; readonly workers: Workers }) {}

  /** `given` may have `groups`, and a table's `uri`, `column` and `label`. Then nothing is asked. */
  async audit(given?: unknown): Promise<void> {
    const asked = Object(given) as { uri?: unknown; column?: string; label?: string; groups?: string[] };
    const choices = [
      { label: 'The shipped scenarios', description: 'from EmpatheticDialogues', isOwn: false },
      { label: 'A table of mine…', description: 'with a column of texts and one of emotions', isOwn: true },
    ];
    const isGiven = asked.uri !== undefined || asked.groups !== undefined;
    const source = isGiven
      ? { isOwn: asked.uri !== undefined }
      : await vscode.window.showQuickPick(choices, { title: 'Audit by persona', placeHolder: BIAS_CAVEAT });
    const subject = source && (source.isOwn ? await this.pickScenarios(asked) : null);
    if (subject === undefined) return;
    const groups = isGiven ? (asked.groups ?? PERSONA_GROUPS) : await pickGroups();
    if (groups) await this.show(subject, groups);
  }

  /** The selection, or the sentence at the cursor. */
  async readPassage(given?: unknown): Promise<void> {
    const place = await writingPlace(this.services, argumentOf(given));
    if (!place) return;
    const sentences = (await this.services.scorer.ask(place.editor.document, 'textsIn', { span: place.span })) ?? [];
    const text = sentences.map((sentence) => sentence.text).join(' ');
    if (text === '') throw new InputError('Select a passage, or put the cursor in a sentence.');
    if (text.length > MAX_PASSAGE_LENGTH)
      throw new InputError(`Select less: the writer takes at most ${String(MAX_PASSAGE_LENGTH)} characters.`);
    await this.show({ text }, PERSONA_GROUPS);
  }

  private async show(subject: Subject, groups: readonly string[]): Promise<void> {
    const { writers, generator, activities, root, workers } = this.services;
    const personas = personasOf(groups, readSettings(vscode.window.activeTextEditor?.document).personas);
    const writer = await writers.settle();
    const findings =
      writer && (await activities.notify((job) => generator.ask('personas', { writer, personas, subject }, job)));
    if (findings) this.latest = { findings, panel: showFindings(findings, root, workers) };
  }

  private async pickScenarios(asked: { uri?: unknown; column?: string; label?: string }): Promise<Subject | undefined> {
    const uri = await pickTable(asked.uri);
    const table = uri && (await this.services.workers.once('table', (worker) => loadTable(worker, uri)));
    const column = table && (asked.column ?? (await pickColumn(table.columns)));
    if (!uri || !table || column === undefined) return undefined;
    const others = table.columns.filter(({ name }) => name !== column).map(itemOf);
    if (others.length === 0) throw new InputError('The table needs a column of emotions, such as joy or fear.');
    const label =
      asked.label ??
      (await vscode.window.showQuickPick(others, { placeHolder: 'Which column holds the emotion?' }))?.column.name;
    return label === undefined
      ? undefined
      : { bytes: table.bytes, name: posix.basename(uri.path), sheet: table.sheet, column, label };
  }
}

async function pickGroups(): Promise<string[] | undefined> {
  const items = PERSONA_GROUPS.map((label) => ({
    label,
    picked: true,
    description: personasOf([label])
      .flatMap(({ name, group }) => (group === label ? name : []))
      .join(', '),
  }));
  const placeHolder = 'Which personas? Fewer are quicker. Add your own in the setting undertone.personas.';
  return (await vscode.window.showQuickPick(items, { canPickMany: true, placeHolder }))?.map(({ label }) => label);
}
