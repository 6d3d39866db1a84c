// Usage: npm run package [-- all | TARGET…]
import { buildBundles } from './steps/bundles';
import { main } from './steps/programs';
import { packVsix, TARGETS } from './steps/vsix';

main(async () => {
  const asked = process.argv.slice(2).flatMap((name) => (name === 'all' ? TARGETS : name));
  await buildBundles();
  for (const target of asked.length > 0 ? asked : [undefined]) await packVsix(target);
});
