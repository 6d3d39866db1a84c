import * as vscode from 'vscode';
import { counted, InputError } from '../../../base';
import { aliasChanges } from '../../../documents/project/changes';
import { PROJECT_FILE } from '../../../documents/project/project-file';
import { UNKNOWN, type Character } from '../../../features/book/types';
import type { Projects } from '../documents/projects';
import { isFolder, parentOf } from '../documents/workspace-disk';
import { pickFromView, withoutIcons } from '../notifications';
import type { BookPanel } from './book-panel';

interface Correction {
  readonly name: string;
  /** Who that name stands for: another character, `UNKNOWN`, or the name itself. */
  readonly character: string;
}

/** The command Correct a Character's Name. Its argument may be a `Correction`. */
export async function correctNames(panel: BookPanel, projects: Projects, given?: unknown): Promise<void> {
  const { files } = panel.book;
  if (files.isUntitled) throw new InputError(`Save the file first: names are kept in ${PROJECT_FILE}, beside it.`);
  const { characters } = await panel.book.ask('report', { view: panel.view });
  const { name, character } = isCorrection(given) ? given : ((await pickCorrection(characters)) ?? {});
  if (name === undefined || character === undefined) return;
  const folder = (await isFolder(files.target)) ? files.target : parentOf(files.target);
  await projects.edit(folder, (project) => aliasChanges(project.characters, name, character));
  panel.refresh.start();
}

function isCorrection(given: unknown): given is Correction {
  const { name, character } = Object(given) as Record<string, unknown>;
  return typeof name === 'string' && typeof character === 'string';
}

async function pickCorrection(characters: readonly Character[]): Promise<Correction | undefined> {
  const item = (name: string, description = '', label = withoutIcons(name)) => ({
    name,
    label,
    description: withoutIcons(description),
  });
  const known = characters.filter(({ name }) => name !== UNKNOWN);
  const own = known.map(({ name, sentences }) => item(name, counted(sentences, 'sentence')));
  const others = characters.flatMap(({ name, aliases }) => aliases.map((alias) => item(alias, `counted as ${name}`)));
  if (own.length + others.length === 0) throw new InputError('No character was found in this book.');
  const offers = known.flatMap(({ name: character, doubtful }) =>
    doubtful.map((name) => ({
      ...item(name, 'merge them', `$(merge) ${withoutIcons(`“${name}” is ${character}`)}`),
      character,
    })),
  );
  const wrong = await pickFromView([...offers, ...own, ...others], { placeHolder: 'Which name needs correcting?' });
  if (!wrong) return undefined;
  const offer = offers.find((each) => each === wrong);
  if (offer) return offer;
  const { name, label } = wrong;
  const right = await pickFromView(
    [
      ...own.filter((each) => each !== wrong),
      item('', '', '$(edit) Someone of another name…'),
      ...(others.includes(wrong) ? [item(name, '', '$(person) A character of their own')] : []),
      item(UNKNOWN, '', '$(question) Nobody, or several people'),
    ],
    { placeHolder: `Who is “${label}”?` },
  );
  const character =
    right?.name === ''
      ? (await vscode.window.showInputBox({ ignoreFocusOut: true, prompt: `The name for “${label}”` }))?.trim()
      : right?.name;
  return character ? { name, character } : undefined;
}
