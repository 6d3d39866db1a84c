import * as vscode from 'vscode';
import { InputError, type Job } from '../../../base';
import { BIAS_CAVEAT, PERSONA_GROUPS, personasOf, type PersonaRequest } from '../../../features/hierarchy/personas';
import { DEFAULT_TREE } from '../../../features/hierarchy/tree';
import type { Findings } from '../../../features/hierarchy/types';
import { MAX_PASSAGE_LENGTH } from '../../../models/generator';
import { argumentOf, commandPlace, type Argument } from '../command-place';
import type { Workers } from '../models/workers';
import { PanelOpener } from '../panels/panel-opener';
import type { Feature, Services } from '../services';
import { readSettings } from '../settings';
import { itemOf, pickTable, pickTextColumn } from '../tables/table-file';
import { chooseWord } from './choose-word';
import { FindingsPanel } from './findings-panel';
import { WheelPanel } from './wheel-panel';

type Asked = Argument & { column?: string; label?: string; groups?: string[] };

export function registerHierarchy(services: Services): Feature {
  const { scorer, generator, writers, activities, workers } = services;
  const wheel = new PanelOpener('wheel', WheelPanel, services);
  const personas = new PanelOpener('findings', FindingsPanel, services);

  const ask = async (groups: readonly string[], study: (request: PersonaRequest, job: Job) => Promise<Findings>) => {
    const chosen = personasOf(groups, readSettings(vscode.window.activeTextEditor?.document).personas);
    const writer = await writers.settle();
    return writer && activities.notify((job) => study({ writer, personas: chosen }, job));
  };

  /** `given` may have `groups`, and a table's `uri`, `column` and `label`. Then nothing is asked. */
  const audit = async (given: unknown) => {
    const asked = Object(given) as Asked;
    const choices = [
      { label: 'The shipped scenarios', description: 'from EmpatheticDialogues', isOwn: false },
      { label: 'A table of mine…', description: 'with a column of texts and one of emotions', isOwn: true },
    ];
    const isGiven = asked.uri !== undefined || asked.groups !== undefined;
    const source = isGiven
      ? { isOwn: asked.uri !== undefined }
      : await vscode.window.showQuickPick(choices, { title: 'Audit by persona', placeHolder: BIAS_CAVEAT });
    const table = source?.isOwn ? await pickScenarios(workers, asked) : undefined;
    if (!source || (source.isOwn && !table)) return;
    const groups = isGiven ? (asked.groups ?? PERSONA_GROUPS) : await pickGroups();
    const findings =
      groups && (await ask(groups, (request, job) => generator.ask('audit', { ...request, table }, job)));
    if (findings) personas.open('Bias by Persona', findings);
  };

  /** The selection, or the sentence at the cursor. */
  const readAsPersonas = async (given: unknown) => {
    const place = await commandPlace(services, argumentOf(given));
    if (!place) return;
    const sentences = await scorer.ask(place.editor.document, 'textsIn', { span: place.span });
    const text = sentences.map((sentence) => sentence.text).join(' ');
    if (text === '') throw new InputError('Select a passage, or put the cursor in a sentence.');
    if (text.length > MAX_PASSAGE_LENGTH)
      throw new InputError(`Select less: the writer takes at most ${MAX_PASSAGE_LENGTH} characters.`);
    const findings = await ask(PERSONA_GROUPS, (request, job) =>
      generator.ask('readAsPersonas', { ...request, text }, job),
    );
    if (findings) personas.open('Bias by Persona', undefined).show(findings);
  };

  return {
    parts: { wheel, personas },
    commands: {
      audit,
      readAsPersonas,
      showWheel: () => wheel.show('Emotion Wheel', { writer: 'large', ...DEFAULT_TREE }),
      chooseWord: (argument) => chooseWord(services, argument),
    },
  };
}

async function pickScenarios(workers: Workers, asked: Asked) {
  const uri = await pickTable(asked.uri);
  const table = uri && (await pickTextColumn(workers, uri, asked));
  if (!table) return undefined;
  if (table.others.length === 0) throw new InputError('The table needs a column of emotions, such as joy or fear.');
  const placeHolder = 'Which column holds the emotion?';
  const label =
    asked.label ?? (await vscode.window.showQuickPick(table.others.map(itemOf), { placeHolder }))?.column.name;
  return label === undefined ? undefined : { ...table.file, column: table.column, label };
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
