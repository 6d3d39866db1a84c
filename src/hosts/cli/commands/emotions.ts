import type { Command } from 'commander';
import { describeQuality } from '../../../emotion';
import { createEngine } from '../models';
import { write } from '../terminal';

export function addEmotions(program: Command): void {
  const emotions = program.command('emotions').description('list the emotions, or remove a learned one');
  emotions
    .command('list', { isDefault: true })
    .description('list the built-in and the learned emotions')
    .action(async () => {
      const { catalog } = createEngine();
      const { weak } = catalog.reference();
      const lines = catalog.names.map((emotion) => {
        if (catalog.outdated.some(({ name }) => name === emotion))
          return `${emotion}\tlearned with another scorer, and fitted again when it is first used`;
        const learned = catalog.learned.find(({ name }) => name === emotion);
        if (learned) return `${emotion}\tlearned: ${describeQuality(learned.quality).join(' ')}`;
        return weak.includes(emotion) ? `${emotion}\tweak: too often wrong to rely on` : emotion;
      });
      const damaged = catalog.damaged.map((name) => `${name}\tlearned, but its file is damaged`);
      await write([...lines, ...damaged].map((line) => `${line}\n`).join(''));
    });
  emotions
    .command('remove')
    .description('uninstall a learned emotion; your own copy of its file stays')
    .argument('<name>')
    .action((name: string) => createEngine().store.emotions.remove(name));
}
